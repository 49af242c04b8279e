from datetime import timedelta

import numpy as np

from homesense.domain.clock import utc_now
from homesense.domain.house import Mode
from homesense.sentinels import duty, topics
from homesense.sentinels.duty import Light
from homesense.sentinels.messages import Button, Chime, Orders
from homesense.sentinels.trigger import clips_in
from tests.sentinels.house import FULL, KITCHEN, PATIENCE, PAUSED, hiss, remark, talk, until


def audio_packets(neighbour):
    neighbour.catch_up()
    return [packet for packet in neighbour.on(topics.up(KITCHEN.id)) if len(packet) > 100]


def test_no_audio_leaves_until_the_engine_says_so(house):
    neighbour, engine, device = house.neighbour(), house.engine(None), house.device(listening=False)
    until(lambda: engine.hub.online(KITCHEN.id))
    device.hear(remark())
    assert device.orders is None
    engine.hub.order(KITCHEN.id, FULL)
    assert device.wait_until_listening(PATIENCE)
    assert device.flush(PATIENCE)
    assert not audio_packets(neighbour)


def test_a_pause_drops_the_open_clip_and_all_that_follows(house):
    engine, device = house.engine(), house.device()
    device.hear(np.concatenate([hiss(1), talk(2)]))
    until(lambda: engine.partials)
    orders = Orders(Mode.FULL, paused=True, until=utc_now() - timedelta(seconds=1))
    engine.hub.order(KITCHEN.id, orders)
    until(lambda: device.orders == orders)
    neighbour = house.neighbour()
    device.hear(remark())
    assert not device.wait_until_listening(0.5), "the end of a pause is the engine's to declare"
    assert not audio_packets(neighbour)
    engine.hub.order(KITCHEN.id, FULL)
    assert device.wait_until_listening(PATIENCE)
    device.hear(talk(1, seed=5)[2400:])
    assert device.flush(PATIENCE)
    assert [clip.samples.tobytes() for clip in engine.clips] == [talk(1, seed=5)[2400:].tobytes()]
    assert device.lost_seconds == 0


def test_what_was_captured_during_a_missed_pause_is_never_sent(house):
    engine, device = house.engine(), house.device()
    house.mosquitto.stop()
    until(lambda: not engine.hub.connected)
    engine.hub.order(KITCHEN.id, PAUSED)
    device.hear(remark())
    engine.hub.order(KITCHEN.id, FULL)
    house.mosquitto.start()
    neighbour = house.neighbour()
    assert device.flush(PATIENCE)
    assert not engine.clips
    assert not audio_packets(neighbour)


def test_light_and_chime_come_before_any_more_listening(house):
    seen = []
    engine = house.engine(None)
    device = house.device(
        listening=False,
        on_light=lambda light: seen.append(light),  # noqa: PLW0108
        on_chime=lambda chime: seen.append((chime, device.listening)),
    )
    until(lambda: seen)
    for orders, count in [
        (Orders(Mode.SAFETY_ONLY), 3),
        (FULL, 5),
        (PAUSED, 6),
        (FULL, 8),
        (Orders(Mode.OFF), 9),
    ]:
        engine.hub.order(KITCHEN.id, orders)
        until(lambda count=count: len(seen) == count)
    assert seen == [
        Light.WAITING,
        *(Light.SAFETY_ONLY, (Chime.RESUMED, False)),
        *(Light.LISTENING, (Chime.RESUMED, True)),
        Light.PAUSED,
        *(Light.LISTENING, (Chime.RESUMED, False)),
        Light.OFF,
    ]


def test_a_paused_sentinel_stays_paused_while_the_engine_restarts(house):
    first, device = house.engine(PAUSED), house.device(listening=False)
    until(lambda: device.orders == PAUSED)
    first.hub.stop()
    second = house.engine(None)
    until(lambda: second.hub.online(KITCHEN.id))
    assert not device.listening
    second.hub.order(KITCHEN.id, FULL)
    assert device.wait_until_listening(PATIENCE)
    device.hear(remark())
    assert device.flush(PATIENCE)
    assert np.array_equal(second.clips[0].samples, clips_in(remark())[0][1])


def test_buttons_outlast_an_outage_but_a_stale_resume_or_call_does_not(house, monkeypatch):
    monkeypatch.setattr(duty, "_STALE_SECONDS", 0)
    engine, device = house.engine(), house.device()
    house.mosquitto.stop()
    until(lambda: not engine.hub.connected)
    for button in (Button.PAUSE, Button.RESUME, Button.CALL, Button.HELP):
        device.press(button)
        assert not device.listening
    house.mosquitto.start()
    assert device.flush(PATIENCE)
    assert [button for _, button in engine.presses] == [Button.PAUSE, Button.HELP]


def test_a_plain_message_can_only_pause_and_a_retained_one_nothing(house):
    neighbour = house.neighbour()
    neighbour.say(topics.PAUSE, "pause", retain=True)
    neighbour.catch_up()
    engine, device = house.engine(PAUSED), house.device(listening=False)
    until(lambda: device.orders == PAUSED)
    assert not engine.pauses
    neighbour.say(topics.PAUSE, "resume")
    until(lambda: engine.pauses)
    assert not engine.presses
    assert not device.listening
