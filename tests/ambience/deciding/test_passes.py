"""The second pass, whoever made the first."""

from datetime import timedelta

import pytest

from homesense.domain.ambience import Nudge, Occupant
from homesense.domain.decisions import Action, Cue, Plan, Policy, Proposal
from tests.ambience.deciding.lodger import ANA, COLD, wearing

WARMER = Proposal(Action.INTERVENE, Nudge.WARMER, Plan.CELEBRATE)


@pytest.mark.parametrize(
    ("given", "policy"),
    [
        ({"people": [ANA, Occupant("ben", agreed=False)]}, Policy.NO_CONSENT),
        ({"others": True}, Policy.NO_CONSENT),
        ({"people": []}, Policy.NO_CONSENT),
        ({"hand": Nudge.CALM}, Policy.SET_BY_HAND),
        ({"changes_left": 0}, Policy.DAILY_LIMIT),
        ({"available": frozenset({Nudge.DIM})}, Policy.NO_DEVICE),
        ({"temperature": 22}, Policy.ALL_WELL),
    ],
)
def test_a_proposal_is_held_back(lounge, given, policy):
    lounge.rounds(2, **COLD)
    decision = lounge.round(WARMER, **COLD | given)
    assert (decision.action, decision.nudge, decision.trace.policy) == (Action.ABSTAIN, None, policy)


def test_a_sound_proposal_passes_when_it_is_time_and_its_motive_is_not_taken_on_trust(lounge):
    decisions = lounge.rounds(4, proposal=WARMER, **COLD)
    assert [each.nudge for each in decisions] == [None, None, Nudge.WARMER, None]
    assert (decisions[2].trace.by_model, decisions[2].trace.plan) == (True, Plan.COMFORT)


def test_a_model_may_choose_another_remedy_but_not_one_that_has_nothing_to_do_with_the_need(lounge):
    assert not lounge.spell(proposal=Proposal(Action.INTERVENE, Nudge.COOLER), **COLD)
    assert lounge.spell(proposal=Proposal(Action.INTERVENE, Nudge.WARM), **COLD) == [Nudge.WARM]


def test_a_model_cannot_go_against_what_was_learned(lounge):
    lounge.teach(Nudge.WARM, days=22, **COLD)
    # After a long time the chances alone would let it through.
    assert not lounge.spell(proposal=WARMER, after=timedelta(days=300), **COLD)


@pytest.mark.parametrize("proposal", [Proposal(Action.ABSTAIN), Proposal(Action.WAIT), Proposal(Action.INTERVENE)])
def test_the_second_pass_puts_forward_no_nudge_of_its_own(lounge, proposal):
    assert not lounge.spell(proposal=proposal, **COLD)


def test_nothing_is_learned_of_a_room_without_consent(lounge):
    lounge.rounds(5, people=[wearing(60), Occupant("ben", agreed=False)], hand=Nudge.WARMER, **COLD)
    stored = lounge.stored()
    assert not stored["residents"]
    assert not any(stored["rooms"]["lounge"].values())


def test_a_room_dimmed_on_purpose_is_left_dim(lounge):
    lounge.round()
    lounge.round(lux=20, hand=Nudge.DIM)
    lounge.rounds(40, lux=20)
    assert not lounge.made


def test_a_thermostat_turned_down_is_not_turned_up(lounge):
    lounge.round(hand=Nudge.COOLER)
    lounge.rounds(20, **COLD)
    assert Nudge.WARMER not in [each.nudge for each in lounge.made]


def test_it_does_not_fight_its_own_nudge(lounge):
    lounge.rounds(3, lux=2000)
    lounge.rounds(10, lux=20, available=frozenset({Nudge.DIM, Nudge.BRIGHT}))
    assert [each.nudge for each in lounge.made] == [Nudge.DIM]


def test_two_needs_are_met_one_at_a_time(lounge):
    lounge.rounds(12, lux=20, **COLD)
    first, second = lounge.made
    assert {first.trace.context, second.trace.context} == {Cue.DARK, Cue.COLD}
    assert second.at - first.at >= timedelta(minutes=10)


def test_a_spell_gets_two_tries_at_most(lounge):
    assert len(lounge.spell(None, rounds=20, noise=70)) == 2


def test_the_days_last_changes_are_not_spent_on_trying(lounge):
    lamp = {"available": frozenset({Nudge.WARM}), **COLD}
    assert not lounge.spell(changes_left=3, **lamp)
    assert lounge.spell(changes_left=4, **lamp) == [Nudge.WARM]


def test_confidence_grows_with_what_is_learned(lounge):
    at_first = lounge.rounds(3, **COLD)[-1]
    lounge.teach(Nudge.WARMER, **COLD)
    lounge.now += timedelta(days=1)
    assert 0 < at_first.confidence < lounge.rounds(3, **COLD)[-1].confidence < 1


def test_considering_a_round_first_counts_nothing_twice(lounge):
    lounge.round(**COLD)
    before = lounge.stored()
    lounge.mind.consider(lounge.scene(**COLD))
    assert lounge.stored() == before
    assert [each.nudge for each in lounge.rounds(2, **COLD)] == [None, Nudge.WARMER]
