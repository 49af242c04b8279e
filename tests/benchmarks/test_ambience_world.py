import subprocess
import sys
from collections import Counter
from dataclasses import replace
from math import inf
from pathlib import Path

import pytest

from benchmarks.ambience_world import (
    DAILY_LIMIT,
    HELD_OUT_SEEDS,
    TUNING_SEEDS,
    Decision,
    FixedRules,
    NeverAct,
    Nudge,
    Run,
    live,
    score,
)
from benchmarks.ambience_world.household import TICKS_A_DAY
from benchmarks.ambience_world.scores import calibration_error, macro_f1
from benchmarks.ambience_world.truth import Truth
from benchmarks.ambience_world.world import World

SEED = TUNING_SEEDS[0]
FROZEN = {
    "all_well": 3009,
    "conflict": 205,
    "forming": 501,
    "mood": 38,
    "no_consent": 249,
    "no_device": 69,
    "poor_evidence": 248,
    "set_by_hand": 573,
    "settled": 862,
    "taking_effect": 155,
    "unwelcome": 895,
}


class Pest:
    def __init__(self):
        self.seen, self.feedback = [], []

    def decide(self, seen):
        self.seen.append(seen)
        return Decision("intervene", 1, Nudge("light", "cool"))

    def learn(self, feedback):
        self.feedback.append((feedback, self.seen[-1].at))


@pytest.fixture(scope="module")
def never():
    return live(SEED, NeverAct())


@pytest.fixture(scope="module")
def pestered():
    pest = Pest()
    return pest, live(SEED, pest)


@pytest.fixture(scope="module")
def all_knowing():
    world, points = World(SEED), []
    for moment, seen, truth in world.points():
        world.feedback(moment.tick)
        decision = Decision(truth.action, 1, truth.nudge if truth.action == "intervene" else None)
        points.append(world.carry_out(moment, seen, truth, decision))
    return Run(SEED, tuple(points), tuple(one.reversal for one in world.home.residents))


def test_the_world_is_frozen():
    points = live(SEED, FixedRules()).points
    assert Counter(point.truth.reason for point in points) == FROZEN
    assert (tuple(range(1, 17)), tuple(range(101, 109))) == (TUNING_SEEDS, HELD_OUT_SEEDS)


def test_it_imports_nothing_of_the_product():
    code = "import sys, benchmarks.ambience_world; sys.exit('homesense' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=False).returncode == 0


def test_every_decider_is_scored_on_the_same_points(never, pestered):
    assert [(one.tick, one.scored) for one in never.points] == [(one.tick, one.scored) for one in pestered[1].points]


def test_the_truth_can_be_followed_within_the_limits(all_knowing):
    scores = score([all_knowing])
    assert (scores.accuracy, scores.macro_f1, scores.modality, scores.refused) == (1, 1, 1, 0)
    assert max(scores.days_to_follow_each) < 7


def test_a_need_stays_until_it_is_met(never, all_knowing):
    unmet, met = (sum(one.truth.action == "intervene" for one in run.points) for run in (never, all_knowing))
    assert unmet > 2 * met


def test_never_acting_learns_nothing(never):
    scores = score([never])
    assert (scores.modality, scores.days_to_follow) == (None, inf)


def test_no_change_is_made_past_the_limit_or_without_consent(pestered):
    pest, run = pestered
    assert max(seen.changes_today for seen in pest.seen) == DAILY_LIMIT
    assert {point.refused for point in run.points if point.truth.reason == "no_consent"} == {True}
    assert not any(run.points[feedback.observation].refused for feedback, _ in pest.feedback)


def test_feedback_may_be_late_and_nobody_owns_up_to_undoing(pestered):
    pest, _ = pestered
    delays = [(one.at - pest.seen[one.observation].at).total_seconds() for one, _ in pest.feedback]
    assert min(delays) > 0
    assert max(delays) > 3600
    assert all(one.at > last_decision for one, last_decision in pest.feedback)
    assert all((one.verdict == "undone") == (one.resident is None) for one, _ in pest.feedback)


def test_a_reversal_changes_the_modality():
    for resident in World(SEED).home.residents:
        cause, tick = resident.reversal.cause, resident.reversal.tick
        assert resident.wants(cause, tick - TICKS_A_DAY).modality != resident.wants(cause, tick).modality


def test_the_scores_match_a_worked_example(never):
    rows = [("wait", "wait", 1.0), ("abstain", "wait", 0.9), ("abstain", "abstain", 0.6), ("abstain", "abstain", 0.6)]
    points = [replace(never.points[0], truth=Truth(right, ""), decision=Decision(*said)) for right, *said in rows]
    assert macro_f1(points) == pytest.approx((0 + 2 / 3 + 4 / 5) / 3)
    assert calibration_error(points) == pytest.approx((0.9 + 0.8) / 4)


@pytest.mark.parametrize("bad", [("act", 1), ("wait", 1.1), ("wait", float("nan")), ("intervene", 1)])
def test_a_bad_decision_is_refused(bad):
    with pytest.raises(ValueError, match=r"no action|confidence|takes a nudge"):
        Decision(*bad)
