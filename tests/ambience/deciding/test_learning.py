"""How preferences are learned, kept, corrected and forgotten."""

import json
from dataclasses import replace
from datetime import timedelta
from math import nan

import pytest

from homesense.ambience.deciding import Mind
from homesense.domain.ambience import Doing, Nudge
from homesense.domain.clock import Period
from homesense.domain.decisions import Cue, Policy
from homesense.domain.preferences import Maturity, Memory, Verdict
from tests.ambience.deciding.lodger import ANA, BEN, COLD, Lounge, wearing

NOISY = {"noise": 70}


def test_a_wish_is_found_by_trying_and_then_comes_first(lounge):
    days = lounge.teach(Nudge.WARM, **COLD)
    assert days[0][0] is Nudge.WARMER
    assert days[-3:] == [[Nudge.WARM]] * 3
    assert lounge.made[-1].trace.policy is Policy.PREFERRED
    assert lounge.preference(Cue.COLD, Nudge.WARM).leaning > 0.9
    assert lounge.preference(Cue.COLD, Nudge.WARMER).leaning < -0.9


def test_a_remedy_that_was_never_tried_is_not_shown_as_unwelcome(lounge):
    lounge.teach(Nudge.WARMER, **COLD)
    assert lounge.preference(Cue.COLD, Nudge.WARM) is None


def test_someone_who_wants_nothing_is_soon_left_alone(lounge):
    assert sum(map(len, lounge.teach(None, days=14, **COLD))) <= 3
    assert lounge.rounds(3, **COLD)[-1].trace.policy is Policy.UNWELCOME


def test_learned_takes_twenty_answers_and_five_days(lounge):
    def maturity():
        return lounge.preference(Cue.COLD, Nudge.WARMER).maturity

    assert (maturity(), lounge.preference(Cue.COLD, Nudge.WARMER).leaning) == (Maturity.DEFAULT, 0)
    lounge.teach(Nudge.WARMER, days=19, **COLD)
    lounge.answer(Verdict.UP)  # The same nudge again.
    assert maturity() is Maturity.PROVISIONAL
    lounge.teach(Nudge.WARMER, days=1, **COLD)
    assert maturity() is Maturity.LEARNED
    lounge.teach(None, days=2, **COLD)
    assert maturity() is Maturity.PROVISIONAL


def test_many_answers_in_a_few_days_are_still_provisional(lounge):
    for _ in range(24):
        lounge.spell(Nudge.WARMER, after=timedelta(hours=1), **COLD)
    assert lounge.stored()["residents"]["ana"]["answers"] >= 20
    assert lounge.preference(Cue.COLD, Nudge.WARMER).maturity is Maturity.PROVISIONAL


def test_a_reversal_is_followed_within_a_week_however_old_the_wish(lounge):
    lounge.teach(Nudge.QUIETER, days=60, **NOISY)
    assert lounge.teach(Nudge.CALM, days=7, **NOISY)[-1] == [Nudge.CALM]


def test_a_mood_stops_the_nudges_and_wipes_nothing(lounge):
    causes = {Nudge.WARMER: COLD, Nudge.QUIETER: NOISY, Nudge.DIM: {"lux": 2000}}
    for _ in range(6):
        for wish, cause in causes.items():
            lounge.spell(wish, after=timedelta(days=1), **cause)
    lounge.now += timedelta(days=1)
    refused = [lounge.spell(None, after=timedelta(minutes=30), **cause) for cause in causes.values()]
    assert refused == [[Nudge.WARMER], [Nudge.QUIETER], []]
    assert lounge.round(lux=2000).trace.policy is Policy.REFUSED_LATELY
    assert [lounge.spell(**cause) for cause in causes.values()] == [[wish] for wish in causes]
    assert lounge.preference(Cue.COLD, Nudge.WARMER).leaning > 0.8


@pytest.mark.parametrize("days", [1, 9])
def test_a_late_answer_counts_for_its_own_nudge_after_a_restart(lounge, days):
    lounge.spell(**COLD)
    lounge.spell(after=timedelta(days=days), **NOISY)
    lounge.restart()
    lounge.answer(Verdict.UP, made=lounge.made[0])
    assert lounge.preference(Cue.COLD, Nudge.WARMER).leaning > 0.7
    assert lounge.preference(Cue.NOISE, Nudge.QUIETER).maturity is Maturity.DEFAULT


def test_silence_teaches_nothing_and_the_latest_answer_stands(lounge):
    lounge.spell(**COLD)
    assert lounge.preference(Cue.COLD, Nudge.WARMER).maturity is Maturity.DEFAULT
    lounge.answer(Verdict.TAKEN)
    lounge.answer(Verdict.NOT_THAT)
    assert lounge.preference(Cue.COLD, Nudge.WARMER).leaning < -0.7


def test_an_undoing_with_no_author_counts_less_in_company_and_not_at_all_once_someone_owns_it():
    alone, together = Lounge(), Lounge()
    for lounge, people in ((alone, [ANA]), (together, [ANA, BEN])):
        lounge.spell(people=people, **COLD)
        lounge.answer(Verdict.UNDONE, None)
    leaning = together.preference(Cue.COLD, Nudge.WARMER).leaning
    assert alone.preference(Cue.COLD, Nudge.WARMER).leaning < leaning < 0
    assert alone.stored()["residents"]["ana"]["answers"] == 0
    together.answer(Verdict.DOWN, "ben")
    assert together.preference(Cue.COLD, Nudge.WARMER).leaning == 0


def test_two_people_who_differ_are_each_served_alone_and_left_alone_together(lounge):
    lounge.teach(Nudge.WARMER, **COLD)
    lounge.teach(Nudge.WARM, who="ben", **COLD)
    assert lounge.spell(people=[ANA], **COLD) == [Nudge.WARMER]
    assert lounge.spell(people=[BEN], **COLD) == [Nudge.WARM]
    assert not lounge.spell(people=[ANA, BEN], **COLD)
    assert lounge.round(people=[ANA, BEN], **COLD).trace.policy is Policy.WISHES_DIFFER


def test_the_evening_may_have_its_own_wish(lounge):
    lounge.now += timedelta(hours=8)
    for _ in range(10):
        by_day = lounge.spell(Nudge.WARMER, after=timedelta(hours=16), **COLD)
        in_the_evening = lounge.spell(Nudge.WARM, after=timedelta(hours=8), **COLD)
    assert (by_day, in_the_evening) == ([Nudge.WARMER], [Nudge.WARM])


def test_a_habit_of_the_hand_becomes_a_preference(lounge):
    assert not lounge.spell(doing=Doing.MEDIA)
    for _ in range(2):
        lounge.now += timedelta(days=1)
        lounge.round(doing=Doing.MEDIA, hand=Nudge.DIM)
    assert lounge.spell(doing=Doing.MEDIA) == [Nudge.DIM]


def test_a_stated_liking_comes_first_until_it_is_rejected_on_three_days(lounge):
    lounge.teach(Nudge.QUIETER, days=3, **NOISY)
    lounge.mind.correct("ana", Cue.NOISE, Nudge.BREEZE, 1, lounge.now)
    lounge.restart()
    assert lounge.preference(Cue.NOISE, Nudge.BREEZE).maturity is Maturity.STATED
    assert [day[0] for day in lounge.teach(Nudge.QUIETER, days=4, **NOISY)] == [Nudge.BREEZE] * 3 + [Nudge.QUIETER]


def test_a_stated_dislike_is_never_offered_even_if_a_housemate_loves_it(lounge):
    lounge.teach(Nudge.WARMER, who="ben", **COLD)
    lounge.mind.correct("ana", Cue.COLD, Nudge.WARMER, -0.2, lounge.now)
    assert Nudge.WARMER not in lounge.spell(people=[ANA, BEN], after=timedelta(days=400), **COLD)


def test_unlearning_one_context_leaves_the_others(lounge):
    lounge.teach(Nudge.WARM, **COLD)
    lounge.teach(Nudge.CALM, **NOISY)
    lounge.mind.correct("ana", Cue.COLD, Nudge.WARM, None, lounge.now)
    assert (lounge.spell(**COLD), lounge.spell(**NOISY)) == ([Nudge.WARMER], [Nudge.CALM])


@pytest.mark.parametrize(("context", "leaning"), [(Cue.LIKED, 1), (Cue.COLD, 2), (Cue.COLD, nan)])
def test_a_senseless_correction_is_refused(lounge, context, leaning):
    with pytest.raises(ValueError, match="from -1 to 1"):
        lounge.mind.correct("ana", context, Nudge.WARM, leaning, lounge.now)


def test_a_reset_leaves_no_sign_of_a_person(lounge):
    lounge.rounds(30, people=[wearing(55), BEN])
    lounge.spell(Nudge.WARMER, people=[wearing(55), BEN], **COLD)
    lounge.mind.reset("ana")
    assert "ana" not in json.dumps(lounge.stored())
    assert lounge.mind.learned("ana") == Mind().learned("ana")
    assert lounge.stored()["residents"]["ben"]["recent"]


def test_forgetting_a_period_takes_back_what_it_taught(lounge):
    lounge.spell(Nudge.WARMER, **COLD)
    lounge.spell(Nudge.QUIETER, **NOISY)
    lounge.mind.forget("lounge", Period(lounge.now - timedelta(hours=1), lounge.now))
    assert lounge.preference(Cue.NOISE, Nudge.QUIETER).maturity is Maturity.DEFAULT
    assert lounge.preference(Cue.COLD, Nudge.WARMER).leaning > 0
    assert lounge.round(**NOISY).trace.policy is Policy.FORMING


def test_a_housemate_keeps_nothing_of_a_wearers_stress_but_their_objection_counts(lounge):
    lounge.rounds(60, people=[wearing(55)])
    for _ in range(5):
        lounge.spell(Nudge.CALM, rounds=3, people=[wearing(90)])
    days = [lounge.spell(None, "ben", people=[wearing(90), BEN]) for _ in range(5)]
    assert (days[0], days[-1]) == ([Nudge.CALM], [])
    stored = lounge.stored()
    assert "stress" not in json.dumps([stored["residents"]["ben"], stored["rooms"]])
    assert "ben" not in json.dumps(stored["residents"]["ana"])
    assert lounge.spell(people=[wearing(90)]) == [Nudge.CALM]


def test_a_restart_changes_no_decision_and_repeats_no_refused_nudge(lounge):
    lounge.teach(Nudge.WARM, **COLD)
    before = lounge.mind.learned("ana")
    lounge.restart()
    assert lounge.mind.learned("ana") == before
    assert lounge.spell(None, **COLD) == [Nudge.WARM]
    lounge.restart()
    assert Nudge.WARM not in lounge.spell(after=timedelta(minutes=30), **COLD)


@pytest.mark.parametrize("damage", [{"recent": 3}, {"settled": {"cold": {"wishes": [1]}}}, {"usual": {"a": [1, 0, 0]}}])
def test_one_damaged_memory_costs_only_itself(lounge, damage):
    lounge.teach(Nudge.WARM, **COLD)
    part = lounge.stored()["residents"]["ana"]
    lounge.mind = Mind(Memory({"ana": part, "ben": part | damage}, {"lounge": {}}))
    assert (lounge.spell(**COLD), lounge.spell(people=[BEN], **COLD)) == ([Nudge.WARM], [Nudge.WARMER])


def test_memory_stays_small_over_years_and_under_a_flood(lounge):
    sizes = []
    for _ in range(3):
        for _ in range(52):
            lounge.spell(Nudge.WARMER, after=timedelta(weeks=1), rounds=3, **COLD)
        sizes.append(len(json.dumps(lounge.stored())))
    assert max(sizes) < 1.1 * sizes[0]
    for number in range(150):
        lounge.answer(Verdict.UP, made=replace(lounge.made[-1], id=f"flood{number}"))
    assert len(lounge.stored()["residents"]["ana"]["recent"]) == 100
