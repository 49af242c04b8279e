from dataclasses import replace
from datetime import UTC, datetime, timedelta
from math import inf, nan
from zoneinfo import ZoneInfo

import pytest

from homesense.ambience.bounds import Refusal, Situation, gate
from homesense.ambience.devices import Device, Dial, Setting, commands_for
from homesense.domain.ambience import Nudge, Occupant, Scene
from homesense.domain.decisions import Action
from tests.ambience.household import nudging

NOW = datetime(2026, 3, 2, 18, tzinfo=UTC)
LAMP = Device("light.lamp", dials={Dial.BRIGHTNESS: Setting(60), Dial.COLOUR: Setting(3000)})
SCENE, CALM = Scene(NOW, "kitchen", (Occupant("ana"),)), Situation(NOW, True, {"ana": True}, [LAMP])


def ago(minutes):
    return NOW - timedelta(minutes=minutes)


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"allowed": False}, Refusal.OFF),
        ({"people": {}}, Refusal.NO_CONSENT),
        ({"people": {"ana": True, "ben": False}}, Refusal.NO_CONSENT),
        ({"others": True}, Refusal.NO_CONSENT),
        ({"people": {"ana": True, "ben": True}}, Refusal.STALE),
        ({"now": ago(-2)}, Refusal.STALE),
        ({"now": ago(600)}, Refusal.STALE),
        ({"quiet": True}, Refusal.QUIET_HOURS),
        ({"changes": [(ago(60), Nudge.WARM)] * 12}, Refusal.DAILY_LIMIT),
        ({"changes": [(ago(3), Nudge.WARM)]}, Refusal.TOO_SOON),
        ({"changes": [(ago(10), Nudge.BRIGHT)]}, Refusal.TOO_SOON),
        ({"devices": [LAMP, Device("light.other", touched=ago(29))]}, Refusal.SET_BY_HAND),
        ({"devices": [replace(LAMP, available=False)]}, Refusal.NO_DEVICE),
        ({"devices": [replace(LAMP, on=False)]}, Refusal.NO_DEVICE),
    ],
)
def test_each_bound_alone_stops_a_nudge(change, refusal):
    assert gate(nudging(), SCENE, CALM)[0].value == 45
    assert gate(nudging(), SCENE, replace(CALM, **change)) is refusal


@pytest.mark.parametrize("change", [{"nudge": None}, {"nudge": "strobe"}, {"action": Action.WAIT}])
def test_only_a_known_nudge_is_taken(change):
    assert gate(replace(nudging(), **change), SCENE, CALM) is Refusal.NOTHING_PROPOSED


def test_a_decision_is_stale_in_the_hour_that_comes_twice():
    first = datetime(2026, 10, 25, 3, 30, tzinfo=ZoneInfo("Europe/Athens"))
    assert gate(nudging(), replace(SCENE, at=first), replace(CALM, now=first.replace(fold=1))) is Refusal.STALE


@pytest.mark.parametrize(
    ("nudge", "entity", "dial", "setting", "value"),
    [
        (Nudge.DIM, "light.a", Dial.BRIGHTNESS, Setting(20), 10),
        (Nudge.DIM, "light.a", Dial.BRIGHTNESS, Setting(5), None),
        (Nudge.DIM, "light.a", Dial.BRIGHTNESS, Setting(30, origin=60), None),
        (Nudge.DIM, "light.a", Dial.BRIGHTNESS, Setting(nan), None),
        (Nudge.DIM, "fan.a", Dial.BRIGHTNESS, Setting(60), None),
        (Nudge.WARM, "light.a", Dial.COLOUR, Setting(2900, lowest=2700), 2700),
        (Nudge.COOL, "light.a", Dial.COLOUR, Setting(2900, origin=inf), None),
        (Nudge.QUIETER, "media_player.a", Dial.VOLUME, Setting(40), 32),
        (Nudge.WARMER, "climate.a", Dial.TARGET, Setting(25.5, notch=0.5), 26),
        (Nudge.WARMER, "climate.a", Dial.TARGET, Setting(25.5, notch=1), None),
        (Nudge.WARMER, "climate.a", Dial.TARGET, Setting(12), None),
        (Nudge.BREEZE, "fan.a", Dial.SPEED, Setting(0, notch=25), 25),
        (Nudge.BREEZE, "fan.a", Dial.SPEED, Setting(0, notch=100), None),
    ],
)
def test_a_step_is_small_and_stops_short(nudge, entity, dial, setting, value):
    commands = commands_for(nudge, [Device(entity, dials={dial: setting})])
    assert [each.value for each in commands] == ([] if value is None else [value])


def test_a_sound_is_the_households_own_and_soft_and_interrupts_nothing():
    radio = Device("media_player.a", on=False, plays=True, dials={Dial.VOLUME: Setting(80)})
    (command,) = commands_for(Nudge.CALM, [radio, replace(radio, entity="media_player.b")], "rain")
    assert (command.value, command.media) == (20, "rain")
    assert not commands_for(Nudge.CALM, [radio])
    assert not commands_for(Nudge.CALM, [replace(radio, dials={})], "rain")
    assert not commands_for(Nudge.CALM, [radio, Device("media_player.tv")], "rain")
