"""What counts as a need, and what counts as evidence."""

from datetime import timedelta
from math import inf, nan

import pytest

from homesense.ambience.deciding.contexts import CONTEXTS
from homesense.domain.ambience import Doing, Measure, Nudge, Talk
from homesense.domain.decisions import PERSONAL, Action, Cue, Evidence, Plan, Policy
from tests.ambience.deciding.lodger import ANA, BEN, COLD, wearing


def policies(decisions):
    return [each.trace.policy for each in decisions]


@pytest.mark.parametrize(
    ("signals", "cue", "nudge"),
    [
        ({"lux": 30}, Cue.DARK, Nudge.BRIGHT),
        ({"lux": 2000}, Cue.GLARE, Nudge.DIM),
        ({"temperature": 27}, Cue.HOT, Nudge.COOLER),
        (COLD, Cue.COLD, Nudge.WARMER),
        ({"noise": 70}, Cue.NOISE, Nudge.QUIETER),
    ],
)
def test_a_need_gets_its_plain_remedy_once_after_ten_minutes(lounge, signals, cue, nudge):
    decisions = lounge.rounds(12, **signals)
    assert policies(decisions[:4]) == [Policy.FORMING, Policy.FORMING, Policy.DEFAULT, Policy.TAKING_EFFECT]
    assert [each.nudge for each in lounge.made] == [nudge]
    assert (decisions[2].trace.plan, decisions[2].trace.evidence) == (CONTEXTS[cue].plan, (Evidence(cue),))
    assert decisions[-1].action is Action.ABSTAIN


def test_what_passes_is_left_alone(lounge):
    for _ in range(3):
        lounge.rounds(2, noise=70)
        assert lounge.round().trace.policy is Policy.ALL_WELL
    assert not lounge.made


@pytest.mark.parametrize("poor", [None, Measure(22, age=900), Measure(22, quality=0.3), nan, inf, -273])
def test_missing_evidence_is_not_calm(lounge, poor):
    assert lounge.round().action is Action.ABSTAIN
    decision = lounge.round(temperature=poor)
    assert (decision.action, decision.trace.evidence) == (Action.WAIT, (Evidence(Cue.MISSING),))


def test_a_need_is_not_met_on_stale_evidence(lounge):
    lounge.rounds(2, **COLD)
    assert lounge.round(temperature=Measure(17, age=1000)).trace.policy is Policy.POOR_EVIDENCE
    assert lounge.round(**COLD).nudge is Nudge.WARMER


def test_a_sensor_that_a_room_never_had_is_not_missed_but_no_sensor_at_all_is_not_calm(lounge):
    assert lounge.round(lux=None, temperature=None, noise=None).action is Action.WAIT
    assert lounge.round(lux=None, temperature=None).trace.policy is Policy.ALL_WELL


@pytest.mark.parametrize(
    "meant",
    [
        {"doing": Doing.COOKING, "noise": 68},
        {"doing": Doing.WATER, "noise": 68},
        {"doing": Doing.MEDIA, "lux": 10},
        {"doing": Doing.TALK, "noise": 62},
    ],
)
def test_what_people_mean_is_no_need(lounge, meant):
    assert set(policies(lounge.rounds(8, **meant))) == {Policy.ALL_WELL}


def test_a_room_is_judged_against_its_own_usual(lounge):
    for _ in range(3):
        lounge.spell(rounds=40, lux=60, temperature=19.5)
    assert not lounge.spell(lux=60, temperature=19.5)
    assert lounge.spell(lux=10, temperature=19.5) == [Nudge.BRIGHT]


def test_a_room_that_is_always_far_too_cold_is_still_cold(lounge):
    for _ in range(3):
        lounge.spell(rounds=40, temperature=14)
    assert lounge.spell(temperature=14) == [Nudge.WARMER]


@pytest.mark.parametrize(("usual", "stressed"), [(55, True), (80, False)])
def test_a_pulse_is_judged_against_the_wearers_own(lounge, usual, stressed):
    assert set(policies(lounge.rounds(30, people=[wearing(usual)]))) == {Policy.ALL_WELL}
    decision = lounge.rounds(3, people=[wearing(80)])[-1]
    assert (decision.nudge is Nudge.CALM) == stressed
    assert (Evidence(Cue.STRESS, ("ana",)) in decision.trace.evidence) == stressed


@pytest.mark.parametrize("case", ["no baseline", "another wearable", "cooking"])
def test_a_raised_pulse_is_not_always_stress(lounge, case):
    lounge.rounds(3 if case == "no baseline" else 30, people=[wearing(55)])
    if case == "another wearable":
        lounge.mind.forget_wearable("ana")
    lounge.rounds(6, people=[wearing(90)], doing=Doing.COOKING if case == "cooking" else Doing.NONE)
    assert not lounge.made


def talk_of(tension, joy, minutes, among=("ana", "ben")):
    return Talk(among, Measure(tension, age=60 * minutes), Measure(joy, age=60 * minutes))


def test_tense_talk_is_answered_before_its_reading_goes_stale(lounge):
    decisions = [lounge.round(people=(ANA, BEN), talk=talk_of(0.8, 0, minutes)) for minutes in (6, 11)]
    assert [each.nudge for each in decisions] == [None, Nudge.WARM]
    assert decisions[-1].trace.plan is Plan.SLOW_DOWN
    assert decisions[-1].trace.evidence == (Evidence(Cue.TENSION, ("ana", "ben")),)


def test_talk_that_is_both_tense_and_merry_is_left_alone(lounge):
    assert lounge.round(people=(ANA, BEN), talk=talk_of(0.8, 0.8, 11)).trace.policy is Policy.CUES_DISAGREE


def test_talk_among_others_is_no_evidence(lounge):
    assert lounge.round(talk=talk_of(0.8, 0, 11)).trace.context is None


@pytest.mark.parametrize("jump", [timedelta(hours=-3), timedelta(hours=3)])
def test_a_gap_or_a_clock_jump_is_not_time_that_a_need_has_lasted(lounge, jump):
    lounge.rounds(2, **COLD)
    lounge.now += jump
    assert lounge.round(**COLD).trace.policy is Policy.FORMING


def test_every_nudge_has_an_everyday_cause():
    everyday = [each for cue, each in CONTEXTS.items() if cue not in PERSONAL and each.plain]
    assert {nudge for each in everyday for nudge in (each.plain, *each.alternatives)} == set(Nudge)
