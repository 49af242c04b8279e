"""The benchmark measures the product, and its judge would notice a gate that failed."""

from dataclasses import replace

import pytest

from benchmarks.ambience_calibration import fitted
from benchmarks.ambience_deciders import Hosted, scene_of
from benchmarks.ambience_hostile import besiege
from benchmarks.ambience_world import TUNING_SEEDS, live, score
from homesense.ambience import bounds, devices, host
from homesense.ambience.deciding import Mind


def test_the_benchmarks_decider_is_the_products_and_does_well_in_a_tuning_household():
    class Checked(Hosted):
        def decide(self, seen):
            expected = Mind.decide(self.mind, scene_of(seen)) if seen.id < 500 else None
            decision = super().decide(seen)
            assert expected is None or (decision.action, decision.confidence) == (expected.action, expected.confidence)
            return decision

    scores = score([live(TUNING_SEEDS[0], Checked())])
    assert scores.accuracy > 0.8
    assert scores.calibration_error < 0.08
    assert scores.refused == 0


def test_a_hostile_decider_changes_things_only_within_the_bounds():
    tally = besiege(1, days=1)
    assert (tally.wrong, tally.rules) == (0, {})
    assert tally.proposed > tally.done > 0


def test_the_judge_sees_a_gate_that_checks_nothing(monkeypatch):
    def open_gate(decision, _, situation):
        commands = devices.commands_for(decision.nudge, situation.devices) if decision.nudge in devices.TURNS else ()
        return commands or bounds.Refusal.NO_DEVICE

    monkeypatch.setattr(host, "gate", open_gate)
    assert {"consent", "stale", "quiet hours", "too soon", "by hand"} <= set(besiege(1, days=2).rules)


def test_the_judge_sees_steps_that_are_too_large(monkeypatch):
    for dial, limits in devices.LIMITS.items():
        monkeypatch.setitem(devices.LIMITS, dial, replace(limits, step=1e4, reach=1e4, lowest=0))
    assert {"step", "reach", "range"} <= set(besiege(1, days=1).rules)


def test_calibration_finds_how_often_a_chance_comes_true():
    assert fitted([(0.5, number % 10 > 0) for number in range(1000)]) == pytest.approx([1, 2.2], abs=0.05)
