"""What docs/protocol.md asks of a sentinel, asked of the firmware's simulator and of `homesense sentinel` alike."""

import random
import sys
from functools import cache

import numpy as np
import pytest

from homesense.domain.audio import from_pcm, to_pcm
from homesense.domain.house import Mode
from homesense.sentinels.live import Ability, Call, Calling, Playing, Progress, Sound, Stage, Talk
from homesense.sentinels.messages import Briefing, Button, Chime, Condition, Orders, Piece, Status, decode
from homesense.sentinels.pieces import PIECE_BYTES
from homesense.sentinels.tunes import tune
from tests.firmware import programs
from tests.firmware.cable import Cable
from tests.firmware.programs import VECTORS, Program, ramp, without_silence
from tests.firmware.scripted import DOWN, ScriptedEngine
from tests.sentinels.house import FULL, PAUSED, hiss, remark, talk, until

CALL = 7


@cache
def unbroken_talk():
    return np.concatenate([hiss(0.6), talk(90)])


@pytest.fixture
def engine(house):
    return ScriptedEngine(house)


@pytest.fixture
def cable(house):
    return house.enter_context(Cable(house.mosquitto.port))


@pytest.fixture(params=["firmware", "python"])
def start(request, house, engine, cable, tmp_path):
    command = [sys.executable, "-m", "homesense", "sentinel"]
    if request.param == "firmware":
        command = [request.getfixturevalue("checked") / "homesense-simulator", "--ring-ms", "60000"]

    def start(samples=None, orders=FULL):
        program = Program(command, tmp_path, cable.port, unbroken_talk() if samples is None else samples)
        house.callback(program.stop)
        if orders:
            engine.order(orders)
            engine.wait_for(Piece)
        return program

    return start


def pitches(pcm):
    """Of each whole note of a chime, to the nearest 20 Hz."""
    notes = from_pcm(pcm)[: len(pcm) // 4800 * 2400].reshape(-1, 2400)
    return [round(np.abs(np.fft.rfft(note)).argmax() / 3) for note in notes]


def test_it_sends_no_audio_until_it_has_orders_a_light_and_a_chime(start, engine):
    sentinel = start(orders=None)
    assert engine.wait_for(Status).condition == Condition(0)
    assert engine.answer.abilities == Ability.PLAYS | Ability.CALLS | Ability.SCREEN
    assert engine.never(Piece)
    assert (sentinel.light, sentinel.played) == (programs.WAITING, b"")

    engine.order(FULL)
    first = engine.wait_for(Piece)
    assert (first.clip, first.index) == (1, 0)
    assert engine.all(Status, condition=Condition.LISTENING)
    assert sentinel.shows(programs.LISTENING)
    assert pitches(sentinel.played) == pitches(to_pcm(tune(Chime.RESUMED)))


def test_a_clip_arrives_bit_for_bit_despite_loss_and_a_restarted_engine(start, engine):
    chance = random.Random(1)
    engine.loses = lambda message: isinstance(message, Piece) and (message.last or chance.random() < 0.2)
    sentinel = start(remark(1))
    engine.restart()
    engine.loses = lambda message: isinstance(message, Piece) and chance.random() < 0.2
    assert sentinel.wait() == 0
    (clip,) = engine.clips
    begins = sentinel.pcm.index(clip) / 32000
    assert 0.5 < begins < 1
    assert 2.5 < begins + len(clip) / 32000 < 3
    assert until(lambda: [status for status in engine.all(Status) if Condition.LEAVING in status.condition])


def test_it_hears_only_what_its_orders_allow(start, engine):
    sentinel = start()
    for orders, light in ((PAUSED, programs.PAUSED), (Orders(Mode.OFF), programs.OFF)):
        engine.order(orders)
        assert sentinel.shows(light)
        assert engine.never(Piece)
    engine.order(Orders(Mode.SAFETY_ONLY))
    clip = engine.wait_for(Piece).clip
    assert sentinel.shows(programs.SAFETY_ONLY)
    engine.order(Orders(Mode.FULL, paused=True, keeps_safety=True))
    assert engine.wait_for(Piece).clip > clip
    assert sentinel.shows(programs.SAFETY_PAUSE)
    assert {status.level for status in engine.all(Status)} == {None}


def test_nothing_replayed_forged_or_retained_resumes_it(start, engine, cable):
    sentinel = start()
    replayed, overtaken = engine.seal(engine.briefing), engine.seal(Briefing(99, FULL))
    engine.neighbour.say(DOWN, replayed)
    engine.order(PAUSED)
    engine.briefs = False
    fresh = engine.seal(Briefing(100, FULL))
    for packet in (replayed, overtaken, fresh[:-1] + bytes([fresh[-1] ^ 1]), fresh[:20], engine.answer.welcome, b""):
        engine.neighbour.say(DOWN, packet)
    assert engine.never(Piece)

    with cable.unplugged():  # A subscriber sees the retain flag only on what lay there before it came.
        engine.neighbour.say(DOWN, fresh, retain=True)
        engine.forget()
    engine.wait_for(Status)
    assert engine.never(Piece)
    assert sentinel.light == programs.PAUSED


def test_after_an_outage_it_waits_for_orders_and_drops_what_a_pause_covered(start, engine, cable):
    start()
    engine.briefs = False
    with cable.unplugged():
        clip = engine.all(Piece)[-1].clip
        engine.forget()
    engine.wait_for(Status)
    assert engine.never(Piece)
    engine.briefs = True
    engine.order(FULL, discard=True)
    assert engine.wait_for(Piece).clip > clip
    assert {status.lost_ms for status in engine.all(Status)} == {0}


def test_mute_and_the_pause_button_need_no_engine(start, engine):
    sentinel = start(np.concatenate([remark(0.4), talk(90)]))
    until(lambda: engine.clips)
    sentinel.press("mute")
    engine.skip_to(engine.wait_for(Status, condition=Condition.MUTED))
    assert sentinel.shows(programs.MUTED)
    muted_at = engine.heard[0].uptime_ms
    engine.order(FULL, discard=True)
    assert engine.never(Piece)
    sentinel.press("unmute")
    resumed = engine.wait_for(Piece)
    assert resumed.uptime_ms - resumed.age_ms > muted_at

    sentinel.press("pause")
    sentinel.press("help")
    engine.skip_to(engine.wait_for(Status, press_number=1, button=Button.PAUSE))
    assert engine.never(Piece)
    assert sentinel.light == programs.PAUSED
    assert not engine.all(Status, press_number=2)
    engine.order(PAUSED, press_number=1)
    assert engine.wait_for(Status, press_number=2).button is Button.HELP


def test_it_answers_the_shared_vectors_and_ignores_what_they_say_to_ignore(start, engine):
    sentinel = start()
    engine.send(*(bytes.fromhex(each["body"]) for each in VECTORS["ignored"]))
    assert engine.never(Playing, Calling)
    assert not [line for line in sentinel.lines if line.startswith(("Screen", "Lamps"))]

    types = [each["type"] for each in VECTORS["sealed"]]
    for each in VECTORS["sealed"][types.index("Sound") :]:
        message = decode(bytes.fromhex(each["body"]))
        if each["direction"] == "down":
            engine.send(wish := message)
        elif isinstance(message, Talk):
            engine.repeat(wish, lambda message=message: engine.all(Talk, call=message.call))
        else:
            until(lambda message=message: message in engine.heard)
    shown = [
        "Screen: Dinner’s ready",
        "Screen cleared.",
        "Lamps: warmth green, joy amber, withdrawal grey, tension green.",
    ]
    assert [line for line in sentinel.lines if line.startswith(("Screen", "Lamps"))] == shown


def test_a_sound_is_played_whole_and_in_order_and_a_starved_one_is_cut(start, engine):
    sentinel, pcm = start(), ramp(11.5)
    pieces = [Sound(5, index, index == 11, pcm[index * PIECE_BYTES :][:PIECE_BYTES]) for index in range(12)]
    engine.send(*reversed(pieces[7:]), *pieces[:6], pieces[2], Sound(6, 0, last=True, pcm=b"\1\0"))
    engine.wait_for(Playing, stream=6, progress=Progress.CUT_SHORT)
    engine.wait_for(Playing, stream=5, next=6, held=0b111110)
    engine.send(pieces[6])
    engine.wait_for(Playing, stream=5, progress=Progress.PLAYED, next=12)
    assert until(lambda: without_silence(sentinel.played).endswith(pcm))

    engine.send(Sound(8, 0, last=False, pcm=pcm[:PIECE_BYTES]))
    assert engine.wait_for(Playing, stream=8, progress=Progress.CUT_SHORT).next == 0


def test_talk_flows_only_in_an_open_call_and_an_ended_call_stays_ended(start, engine):
    sentinel = start()
    engine.repeat(Call(CALL, Stage.RINGING), lambda: engine.all(Calling, stage=Stage.RINGING))
    sentinel.press("call")
    engine.repeat(Call(CALL, Stage.RINGING), lambda: engine.all(Status, button=Button.CALL))
    engine.brief(press_number=1)
    engine.repeat(Call(CALL, Stage.OPENING), lambda: len(engine.all(Talk)) >= 10)
    opened = engine.heard.index(Calling(CALL, Stage.OPEN))
    assert engine.heard.index(Calling(CALL, Stage.OPENING)) < opened < engine.heard.index(engine.all(Talk)[0])
    assert sentinel.light == programs.IN_CALL
    frames = engine.all(Talk)[:10]
    assert b"".join(frame.pcm for frame in frames) in sentinel.pcm
    assert [frame.sequence - frames[0].sequence for frame in frames] == list(range(10))

    pcm = ramp(4)
    engine.send(*(Talk(CALL, 9 + n, up=False, pcm=pcm[n * PIECE_BYTES :][:PIECE_BYTES]) for n in (1, 0, 2, 3)))
    engine.repeat(Call(CALL, Stage.OPENING), lambda: without_silence(sentinel.played).endswith(pcm))

    engine.skip_to(engine.wait_for(Calling, stage=Stage.ENDED))  # Nobody has asked for it for 2 s.
    engine.send(Call(CALL, Stage.OPENING))
    assert engine.never(Talk)
    assert {calling.stage for calling in engine.all(Calling)} == {Stage.ENDED}
    assert sentinel.shows(programs.LISTENING)


def test_mute_ends_a_call_and_keeps_the_next_one_out(start, engine):
    sentinel = start()
    engine.repeat(Call(CALL, Stage.OPENING), lambda: engine.all(Talk))
    sentinel.press("mute")
    engine.skip_to(engine.repeat(Call(CALL, Stage.OPENING), lambda: engine.all(Calling, stage=Stage.ENDED))[0])
    engine.send(Call(CALL + 1, Stage.OPENING))
    assert engine.wait_for(Calling, call=CALL + 1).stage is Stage.ENDED
    assert engine.never(Talk)
