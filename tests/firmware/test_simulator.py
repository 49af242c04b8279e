"""The simulator against the real engine's hub, on a real broker."""

import subprocess
import wave

import numpy as np
import pytest

from homesense.domain.audio import from_pcm, to_pcm
from homesense.sentinels.live import Ability, Call, Colour, Lamps, Stage, Talk
from homesense.sentinels.messages import Button
from homesense.sentinels.pieces import PIECE_BYTES
from homesense.sentinels.sounding import Ending
from tests.firmware import programs
from tests.firmware.programs import VECTORS, Program, ramp, write_wav
from tests.sentinels.house import KITCHEN, PATIENCE, hiss, remark, talk, until


@pytest.fixture
def start(checked, house, tmp_path):
    def start(samples, *options):
        command = [checked / "homesense-simulator", "--ring-ms", "60000", *options]
        program = Program(command, tmp_path, house.mosquitto.port, samples)
        house.callback(program.stop)
        return program

    return start


def test_clips_reach_the_engine_bit_for_bit_across_a_brokers_restart(house, start):
    engine = house.engine()
    sentinel = start(np.concatenate([remark(0.5), talk(1.5, seed=2), hiss(1)]))
    until(lambda: engine.partials)
    house.mosquitto.restart()
    assert sentinel.wait() == 0
    sent = b"".join(to_pcm(clip.samples) for clip in sorted(engine.clips, key=lambda clip: clip.id))
    assert all(to_pcm(clip.samples) in sentinel.pcm for clip in engine.clips)
    assert to_pcm(talk(0.5)) in sent
    assert to_pcm(talk(1.5, seed=2)) in sent


def test_the_engine_plays_a_sound_and_writes_on_the_screen(house, start, tmp_path):
    hub, sentinel, pcm = house.engine().hub, start(hiss(60)), ramp(40.25)
    hub.speakers.lamps = Lamps(Colour.GREEN, Colour.GREY, Colour.GREY, Colour.AMBER)
    until(lambda: hub.hearing(KITCHEN.id))
    hub.speakers.show(KITCHEN.id, "Dinner\nis ready", 30)
    assert hub.speakers.play(KITCHEN.id, from_pcm(pcm)).result(PATIENCE) is Ending.PLAYED
    sentinel.stop()
    with wave.open(str(tmp_path / "played.wav")) as recording:
        assert recording.getparams()[:3] == (1, 2, 16000)
        assert recording.readframes(recording.getnframes()).endswith(pcm)
    assert sentinel.lines.count("Screen: Dinner is ready") == 1
    assert "Lamps: warmth green, joy grey, withdrawal grey, tension amber." in sentinel.lines


def test_a_call_is_answered_carries_talk_both_ways_and_is_hung_up(house, start):
    engine, sentinel, stages, frames = house.engine(), start(hiss(60), "--full-duplex"), [], []
    speakers = engine.hub.speakers
    speakers.calling.connect(lambda _, calling: stages.append(calling.stage))
    speakers.talked.connect(lambda _, frame: frames.append(frame.pcm))
    until(lambda: speakers.able(Ability.CALLS | Ability.FULL_DUPLEX) and engine.hub.hearing(KITCHEN.id))
    speakers.call(KITCHEN.id, Call(7, Stage.RINGING))
    until(lambda: Stage.RINGING in stages)
    sentinel.press("call")
    assert until(lambda: engine.presses) == [(KITCHEN.id, Button.CALL)]
    assert not frames

    speakers.call(KITCHEN.id, Call(7, Stage.OPENING))
    until(lambda: Stage.OPEN in stages)
    pcm = ramp(5)
    for sequence in range(5):
        speakers.talk(KITCHEN.id, Talk(7, sequence, up=False, pcm=pcm[sequence * PIECE_BYTES :][:PIECE_BYTES]))
    until(lambda: sentinel.played.endswith(pcm) and len(frames) > 20)
    assert b"".join(frames[:20]) in sentinel.pcm
    assert sentinel.light == programs.IN_CALL
    sentinel.press("call")
    assert until(lambda: Stage.ENDED in stages)
    assert sentinel.shows(programs.LISTENING)
    assert not engine.clips


def test_a_pause_pressed_with_no_engine_reaches_it_after_a_reboot(house, start, tmp_path):
    before = start(talk(60), "--state", tmp_path / "flash")
    before.press("pause")
    before.shows(programs.PAUSED)
    before.stop()
    engine = house.engine(orders=None)
    after = start(talk(60), "--state", tmp_path / "flash")
    assert until(lambda: engine.presses) == [(KITCHEN.id, Button.PAUSE)]
    assert until(lambda: after.lines[1:2]) == [programs.PAUSED]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--key", "hs1-abc"], "mistyped or cut short"),
        (["--key-file", "absent"], "absent: No such file"),
        (["--file", "stereo.wav"], "stereo.wav: not a WAV file of 16 kHz, mono, 16 bits"),
        (["--file", "cut.wav"], "cut.wav: not a WAV file"),
        (["--play-to", "absent/out.wav"], "absent/out.wav: No such file"),
        (["--ring-ms", "5"], "--ring-ms: needs a whole number from 1500 to 600000"),
        (["--full-duplex"], "needs --play-to"),
        (["--file"], "--file: needs a value"),
        (["--loud"], "--loud: no such option"),
    ],
)
def test_bad_input_gets_one_clear_line(checked, house, tmp_path, options, complaint):
    sound = write_wav(tmp_path / "mono.wav", hiss(1)).read_bytes()
    (tmp_path / "stereo.wav").write_bytes(sound[:22] + b"\2" + sound[23:])
    (tmp_path / "cut.wav").write_bytes(sound[:30])
    usual = ["--key", VECTORS["key"], "--broker", "127.0.0.1", "--port", str(house.mosquitto.port)]
    command = [checked / "homesense-simulator", *usual, *options]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False, timeout=PATIENCE)
    assert (ran.returncode, ran.stdout, len(ran.stderr.splitlines())) == (2, "", 1)
    assert complaint in ran.stderr
