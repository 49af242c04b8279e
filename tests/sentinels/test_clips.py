import random
import threading
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from homesense.domain.audio import SAMPLE_RATE
from homesense.domain.clock import utc_now
from homesense.domain.house import Broker
from homesense.sentinels import topics
from homesense.sentinels.messages import Button, Chime
from homesense.sentinels.trigger import clips_in
from tests.mosquitto import Mosquitto
from tests.sentinels.house import KITCHEN, PATIENCE, hiss, remark, talk, until


def assert_same(clips, audio):
    expected = [samples.tobytes() for _, samples in clips_in(audio)]
    assert expected
    assert sorted(clip.samples.tobytes() for clip in clips) == sorted(expected)


def test_a_clip_arrives_bit_for_bit_in_small_packets(house):
    neighbour, engine, device = house.neighbour(), house.engine(), house.device()
    audio = remark(2)
    for block in np.array_split(audio, 37):
        device.hear(block)
    assert device.flush(PATIENCE)
    assert_same(engine.clips, audio)
    assert (engine.clips[0].source, engine.clips[0].room) == (KITCHEN.id, "kitchen")
    neighbour.catch_up()
    assert max(map(len, neighbour.on(topics.up(KITCHEN.id)))) < 1024


def test_a_clip_is_shown_while_it_grows(house):
    engine, device = house.engine(), house.device()
    device.hear(np.concatenate([hiss(1), talk(3)]))
    until(lambda: engine.partials and engine.partials[-1].seconds > 2.5)
    assert not engine.clips
    assert device.flush(PATIENCE)
    (clip,) = engine.clips
    for early in engine.partials:
        assert (early.id, early.start) == (clip.id, clip.start)
        assert np.array_equal(early.samples, clip.samples[: len(early.samples)])


def test_everything_arrives_once_over_a_bad_network(house):
    chance = random.Random(7)
    ends, late = {}, {}

    def carry(kind):
        def relay(topic, payload):
            if not topic.endswith(kind) or chance.random() < 0.1:
                return
            if chance.random() < 0.1 and kind not in late:
                late[kind] = payload
                return
            for _ in range(1 + (chance.random() < 0.1)):
                ends[kind].say(topic, payload)
            if kind in late and chance.random() < 0.5:
                ends[kind].say(topic, late.pop(kind))

        return relay

    with Mosquitto() as far:
        ends["/up"] = house.neighbour(carry("/down"))
        ends["/down"] = house.neighbour(carry("/up"), far.port)
        engine, device = house.engine(), house.device(broker=Broker("127.0.0.1", far.port))
        audio = np.concatenate([remark(seconds, seed) for seed, seconds in enumerate([1, 6, 0.3, 2, 3, 1])])
        device.hear(audio)
        for _ in range(5):
            device.press(Button.HELP)
            engine.hub.chime(KITCHEN.id, Chime.CONFIRMED)
        assert device.flush(PATIENCE)
        until(lambda: device.chimes.count(Chime.CONFIRMED) == 5)
        house.close()
    assert_same(engine.clips, audio)
    assert engine.presses == [(KITCHEN.id, Button.HELP)] * 5
    assert device.chimes.count(Chime.CONFIRMED) == 5
    assert device.lost_seconds == 0


def test_a_clip_is_acknowledged_only_once_it_is_stored(house, caplog):
    engine, device = house.engine(), house.device()
    offers, may_store = [], threading.Event()

    def store(clip):
        offers.append(clip)
        if len(offers) == 1:
            raise OSError("the words of a resident")
        may_store.wait(PATIENCE)

    engine.store = store
    device.hear(remark())
    until(lambda: len(offers) == 2)
    assert not device.flush(0.2)
    may_store.set()
    assert device.flush(PATIENCE)
    assert [(clip.id, clip.start) for clip in offers] == [(offers[0].id, offers[0].start)] * 2
    assert "OSError" in caplog.text
    assert "the words" not in caplog.text


def test_clips_that_cannot_be_stored_hold_up_no_later_one(house):
    engine, device = house.engine(), house.device()
    offered, kept = set(), []
    engine.store = lambda clip: offered.add(clip.id) or 1 / 0
    for _ in range(6):
        device.hear(remark())
        device.flush(0)
    until(lambda: len(offered) == 6 and device.lost_seconds)
    engine.store = kept.append
    assert device.flush(PATIENCE)
    assert len(kept) >= 3


def test_a_clip_keeps_its_id_and_time_across_restarts_of_engine_and_broker(house):
    first, device = house.engine(), house.device()
    offers = []
    first.store = lambda clip: offers.append(clip) or 1 / 0
    device.hear(remark())
    until(lambda: offers)
    first.hub.stop()
    house.mosquitto.restart()
    second = house.engine()
    assert device.flush(PATIENCE)
    assert_same(second.clips, remark())
    assert second.clips[0].id == offers[0].id
    assert abs(second.clips[0].start - offers[0].start) < timedelta(seconds=1)


def test_a_rebooted_sentinel_reuses_no_id_and_is_no_clash(house):
    engine = house.engine()
    for _ in range(6):
        device = house.device()
        device.hear(remark())
        assert device.flush(PATIENCE)
        device.stop()
    assert len({clip.id for clip in engine.clips}) == 6
    assert engine.problems() == []


@pytest.mark.parametrize("year", [1970, 2036])
def test_only_the_engines_clock_dates_a_clip(house, year):
    shift = datetime(year, 6, 1, tzinfo=UTC) - utc_now()
    engine, device = house.engine(clock=lambda: utc_now() + shift), house.device()
    audio, age = remark(), timedelta(days=7)
    ended = utc_now() + shift - age
    device.hear(audio, age=age.total_seconds())
    assert device.flush(PATIENCE)
    began = ended - timedelta(seconds=len(audio) / SAMPLE_RATE - clips_in(audio)[0][0])
    assert abs(engine.clips[0].start - began) < timedelta(seconds=1)


def test_a_clip_of_ten_days_ago_is_refused_and_counted_lost(house):
    engine, device = house.engine(), house.device()
    device.hear(remark(), age=10 * 86_400)
    assert device.flush(PATIENCE)
    assert not engine.clips
    assert device.lost_seconds > 1


def test_audio_from_different_times_is_never_one_clip(house):
    engine, device = house.engine(), house.device()
    device.hear(np.concatenate([hiss(1), talk(1)]), age=3600)
    device.hear(talk(1), age=60)
    assert device.flush(PATIENCE)
    first, second = sorted(clip.start for clip in engine.clips)
    assert second - first > timedelta(minutes=58)


def test_an_outage_loses_only_what_outgrows_the_ring_and_says_so(house):
    engine, device = house.engine(), house.device(ring_seconds=3)
    house.mosquitto.stop()
    until(lambda: not engine.hub.connected)
    device.hear(np.concatenate([remark(seed=1), remark(seed=2)]))
    house.mosquitto.start()
    assert device.flush(PATIENCE)
    (clip,) = engine.clips
    assert np.array_equal(clip.samples, clips_in(np.concatenate([remark(seed=1), remark(seed=2)]))[1][1])
    neighbour = house.neighbour()
    until(lambda: neighbour.latest.get(topics.state("home", KITCHEN.id, "lost")) == b"3")
