import json

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, SoundEvent
from homesense.domain.house import Mode
from homesense.sentinels import boot, hub, inbox, topics
from homesense.sentinels import device as device_module
from homesense.sentinels.messages import Button, Orders
from homesense.sentinels.sealing import HELLO
from tests.sentinels.house import FULL, KITCHEN, PATIENCE, PAUSED, Engine, hiss, remark, talk, until

LEVEL, SOUND, THERE = (topics.state("home", KITCHEN.id, name) for name in ("level", "sound", "availability"))
ENGINE_THERE = topics.availability("home")


def report(device):
    """Returns once the engine has a fresh status."""
    device.press(Button.HELP)
    assert device.flush(PATIENCE)


def test_a_sentinel_is_a_device_and_is_again_after_the_broker_forgets(house):
    engine, device = house.engine(), house.device()
    device.hear(hiss(1, level=-50))
    engine.hub.publish_sound(KITCHEN.id, SoundEvent.DOOR)
    until(lambda: house.retained().get(LEVEL) == b"-51")
    before = house.retained()
    config = json.loads(before[topics.discovery(KITCHEN.id)])
    assert config["device"]["suggested_area"] == "Kitchen"
    assert config["components"]["last_sound"]["options"] == list(SoundEvent)
    assert {name: before[entity["state_topic"]] for name, entity in config["components"].items()} == {
        "sound_level": b"-51",
        "last_sound": b"door",
        "connectivity": b"online",
        "lost_audio": b"0",
    }
    assert [before[each["topic"]] for each in config["components"]["sound_level"]["availability"]] == [b"online"] * 2

    house.mosquitto.stop()
    until(lambda: engine.changes[-1] == (False, False))
    house.mosquitto.start()
    until(lambda: house.retained() == before)
    device.hear(remark())
    assert device.flush(PATIENCE)
    assert engine.clips

    device.stop()
    until(lambda: house.retained()[THERE] == b"offline")
    engine.hub.stop()
    until(lambda: house.retained()[ENGINE_THERE] == b"offline")


def test_the_level_does_not_follow_a_raised_voice(house):
    neighbour, _, device = house.neighbour(), house.engine(), house.device()
    device.hear(hiss(1, level=-50))
    until(lambda: neighbour.latest.get(LEVEL) == b"-51")
    device.hear(talk(2, level=-10))
    report(device)
    report(device)
    neighbour.catch_up()
    assert neighbour.on(LEVEL) == [b"None", b"-51"]


def test_levels_and_sounds_show_only_in_full_mode(house):
    neighbour, engine, device = house.neighbour(), house.engine(Orders(Mode.SAFETY_ONLY)), house.device()
    device.hear(remark())
    engine.hub.publish_sound(KITCHEN.id, SoundEvent.WATER)
    report(device)
    neighbour.catch_up()
    assert set(neighbour.on(LEVEL) + neighbour.on(SOUND)) == {b"None"}
    engine.hub.order(KITCHEN.id, FULL)
    engine.hub.publish_sound(KITCHEN.id, SoundEvent.DOG)
    until(lambda: neighbour.latest[SOUND] == b"dog")
    engine.hub.order(KITCHEN.id, PAUSED)
    engine.hub.publish_sound(KITCHEN.id, SoundEvent.DOOR)
    until(lambda: neighbour.latest[SOUND] == b"None")
    assert b"door" not in neighbour.on(SOUND)


def test_a_removed_sentinel_is_turned_off_and_unlisted(house):
    engine, device = house.engine(), house.device()
    until(lambda: THERE in house.retained())
    engine.hub.remove(KITCHEN.id)
    until(lambda: list(house.retained()) == [ENGINE_THERE])
    until(lambda: not device.listening)


def test_a_sentinel_removed_with_the_broker_away_is_unlisted_after_a_restart(house, monkeypatch):
    monkeypatch.setattr(hub, "LEFTOVER_SECONDS", 0)
    engine = house.engine()
    until(lambda: topics.discovery(KITCHEN.id) in house.retained())
    engine.hub.stop()
    engine.hub.remove(KITCHEN.id)
    house.engine(sentinels=())
    until(lambda: list(house.retained()) == [ENGINE_THERE])


def test_a_late_will_is_corrected(house):
    neighbour, _ = house.neighbour(), house.engine()
    until(lambda: neighbour.on(ENGINE_THERE))
    neighbour.say(ENGINE_THERE, "offline", retain=True)
    until(lambda: neighbour.on(ENGINE_THERE) == [b"online", b"offline", b"online"])


def test_an_absent_broker_is_a_problem_that_mends(house, monkeypatch):
    monkeypatch.setattr(hub, "UNREACHABLE_SECONDS", 0)
    house.mosquitto.stop()
    engine = Engine(house.broker)
    engine.hub.start()
    house.callback(engine.hub.stop)
    until(lambda: "refused" in engine.hub.problems()[0].detail)
    assert engine.problems() == [("broker_unreachable", "")]
    house.mosquitto.start()
    until(lambda: not engine.problems())


def test_of_two_sentinels_with_one_key_the_newcomer_is_turned_off(house):
    engine, elder, newcomer = house.engine(), house.device(), house.device(listening=False)
    until(lambda: engine.problems() == [("sentinel_clash", KITCHEN.name)])
    until(lambda: newcomer.orders == Orders(Mode.OFF))
    neighbour = house.neighbour()
    newcomer.press(Button.RESUME)
    for device in (newcomer, elder):
        device.hear(remark())
        assert device.flush(PATIENCE)
    assert (len(engine.clips), engine.presses) == (1, [])
    assert not any(packet.startswith(HELLO) for packet in neighbour.on(topics.up(KITCHEN.id)))
    assert "already connected" not in house.mosquitto.log
    elder.stop()
    assert newcomer.wait_until_listening(PATIENCE)
    assert engine.problems() == []


def test_two_engines_with_one_id_both_say_so(house):
    engines = [house.engine(), house.engine()]
    until(lambda: all(engine.problems() == [("engine_clash", "")] for engine in engines))
    device = house.device()
    device.hear(remark())
    assert device.flush(PATIENCE)
    assert sum(len(engine.clips) for engine in engines) == 1
    assert "already connected" not in house.mosquitto.log


def test_a_dead_microphone_is_deaf_until_it_hears_again(house):
    engine, device = house.engine(), house.device()
    until(lambda: engine.hub.hearing(KITCHEN.id))
    device.hear(np.full(121 * SAMPLE_RATE, 0.01, np.float32))
    report(device)
    assert engine.problems() == [("sentinel_deaf", KITCHEN.name)]
    assert engine.hub.online(KITCHEN.id)
    assert not engine.hub.hearing(KITCHEN.id)
    device.hear(hiss(1))
    report(device)
    assert engine.problems() == []


def test_a_source_that_runs_dry_is_deaf(house, monkeypatch):
    monkeypatch.setattr(device_module, "DEAF_SECONDS", 1e-9)
    engine, _ = house.engine(), house.device(continuous=True)
    until(lambda: engine.problems() == [("sentinel_deaf", KITCHEN.name)])


def test_a_sentinel_that_vanishes_mid_clip_goes_offline_and_its_clip_expires(house, monkeypatch):
    engine, device = house.engine(), house.device()
    device.hear(np.concatenate([hiss(1), talk(2)]))
    until(lambda: engine.partials)
    (running,) = engine.hub._posts[KITCHEN.id].alive(0)  # noqa: SLF001 - only its memory shows the expiry
    assert running.inbox
    device._line.stop()  # noqa: SLF001 - as when the power is cut, it says no goodbye
    monkeypatch.setattr(inbox, "EXPIRY_SECONDS", 0)
    monkeypatch.setattr(boot, "OFFLINE_SECONDS", 0)
    until(lambda: engine.changes[-1] == (True, False) and not running.inbox)
    assert not engine.clips
