import argparse
import contextlib
import ctypes.util
import itertools
import os
import signal
import subprocess
import sys
import wave
from datetime import timedelta

import numpy as np
import pytest

from homesense.cli import sentinel
from homesense.domain.audio import SAMPLE_RATE, to_pcm
from homesense.domain.clock import utc_now
from homesense.domain.errors import InputError
from homesense.sentinels.live import Ability
from homesense.sentinels.messages import Button
from homesense.sentinels.sounding import Ending
from homesense.sentinels.trigger import clips_in
from tests.mosquitto import Mosquitto, free_port
from tests.sentinels.house import KITCHEN, PATIENCE, PAUSED, House, hiss, remark, talk, until

PROGRAM = """
import argparse, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits "ignore".
from homesense.cli import sentinel
parser = argparse.ArgumentParser()
sentinel.add_arguments(parser)
code = sentinel.run(parser.parse_args())
assert not {"torch", "faster_whisper", "transformers"} & set(sys.modules)
sys.exit(code)
"""
SOUND_CARD = """
pcm.default {
    type asym
    playback.pcm { type file; slave.pcm { type null }; file "FOLDER/speaker" }
    capture.pcm { type file; slave.pcm { type null }; file "/dev/null"; infile "FOLDER/microphone" }
}
"""


@pytest.fixture
def house(monkeypatch):
    monkeypatch.delenv(sentinel.KEY_VARIABLE, raising=False)
    # The developer's own speaker should not chime.
    monkeypatch.setattr(sentinel.sound_card, "has_speaker", lambda _: False)
    with Mosquitto() as mosquitto, House(mosquitto) as house:
        yield house


def run(house, *arguments):
    parser = argparse.ArgumentParser()
    sentinel.add_arguments(parser)
    broker = ["--broker", "127.0.0.1", "--port", house.broker.port]
    return sentinel.run(parser.parse_args(map(str, [*broker, *arguments])))


def launch(house, folder, *arguments):
    """The command as a process whose only sound card records from one file and plays to another."""
    (folder / "alsa.conf").write_text(SOUND_CARD.replace("FOLDER", str(folder)))
    (folder / "microphone").touch()
    output = folder / "output"
    environment = os.environ | {
        sentinel.KEY_VARIABLE: house.key,
        "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
    }
    command = [
        sys.executable,
        "-c",
        PROGRAM,
        "--broker",
        "127.0.0.1",
        "--port",
        str(house.broker.port),
        *arguments,
    ]
    with output.open("w") as file:
        process = subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=file, stderr=file)
    house.callback(process.stdin.close)
    house.callback(process.wait)
    house.callback(process.kill)
    return process, output


def write(path, audio):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(audio))
    return path


def test_a_file_is_sent_fast_as_if_it_had_just_ended(house, tmp_path, capsys):
    engine, audio = house.engine(), np.concatenate([remark(), hiss(60), remark(seed=2)])
    (tmp_path / "key").write_text(house.key + "\n")
    assert run(house, "--key-file", tmp_path / "key", "--file", write(tmp_path / "a.wav", audio), "--fast") == 0
    clips = sorted(engine.clips, key=lambda clip: clip.start)
    assert [clip.samples.tobytes() for clip in clips] == [samples.tobytes() for _, samples in clips_in(audio)]
    assert clips[1].start - clips[0].start > timedelta(seconds=60)
    assert clips[1].end <= utc_now()
    said = capsys.readouterr().out
    assert "Listening." in said
    assert house.key not in said


def test_a_file_plays_in_real_time(house, tmp_path):
    engine, audio = house.engine(), np.concatenate([hiss(0.2), talk(0.8)])
    assert run(house, "--key", house.key, "--file", write(tmp_path / "a.wav", audio)) == 0
    assert np.array_equal(engine.clips[0].samples, audio)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--file", "absent.wav"], "absent.wav: no such file"),
        (["--fast"], "needs --file"),
        (["--rtsp", "http://me:secret@127.0.0.1/"], "starts with rtsp://"),
        (["--microphone", "no such microphone"], "cannot be opened|PortAudio"),
        (["--speaker", "no such speaker"], "no such device"),
        (["--play-to", "absent/played.wav"], "played.wav: no such file"),
        (["--port", "0"], "port from 1"),
        (["--ca", "absent.pem"], "absent.pem: no such file"),
        (["--key", "hs1-abc"], "mistyped"),
    ],
)
def test_bad_input_gets_one_line(house, arguments, cause):
    with pytest.raises(InputError, match=cause) as caught:
        run(house, "--key", house.key, *arguments)
    assert "\n" not in str(caught.value)
    assert "secret" not in str(caught.value)


def test_a_missing_key_says_where_to_put_it(house):
    with pytest.raises(InputError, match=sentinel.KEY_VARIABLE):
        run(house)


def test_an_absent_camera_is_tried_again_without_showing_its_password(house, tmp_path):
    engine = house.engine()
    process, output = launch(house, tmp_path, "--rtsp", f"rtsp://me:hunter2@127.0.0.1:{free_port()}/live")
    until(lambda: "Trying again" in output.read_text())
    engine.hub.order(KITCHEN.id, PAUSED)
    until(lambda: "Paused." in output.read_text())
    process.send_signal(signal.SIGTERM)
    assert process.wait(PATIENCE) == 0
    assert "hunter2" not in output.read_text()
    until(lambda: not engine.hub.online(KITCHEN.id))


def test_it_plays_into_a_file_shows_a_notice_and_has_buttons(house, tmp_path):
    engine, played, sound = house.engine(), tmp_path / "played.wav", talk(0.5)
    silence = write(tmp_path / "a.wav", hiss(60))
    process, output = launch(house, tmp_path, "--file", silence, "--play-to", played, "--screen", "--buttons")
    until(lambda: engine.hub.hearing(KITCHEN.id))
    assert engine.hub.speakers.play(KITCHEN.id, sound).result(PATIENCE) is Ending.PLAYED
    engine.hub.speakers.show(KITCHEN.id, "Tea\x1b[2J is ready", 5)
    until(lambda: "Screen: Tea [2J is ready" in output.read_text())
    process.stdin.write(b"help\nshout\nmute\n")
    process.stdin.flush()
    until(lambda: engine.presses == [(KITCHEN.id, Button.HELP)] and "Muted." in output.read_text())
    until(lambda: not engine.hub.speakers.able(Ability.CALLS))
    process.send_signal(signal.SIGTERM)
    assert process.wait(PATIENCE) == 0
    assert "No such button" in output.read_text()
    with wave.open(str(played)) as file:
        assert to_pcm(sound)[:960] in file.readframes(file.getnframes())


@pytest.mark.skipif(sys.platform != "linux" or not ctypes.util.find_library("portaudio"), reason="needs ALSA")
def test_a_microphone_is_heard_after_a_chime_until_ctrl_c(house, tmp_path):
    os.mkfifo(tmp_path / "microphone")
    pipe = os.open(tmp_path / "microphone", os.O_RDWR | os.O_NONBLOCK)
    house.callback(os.close, pipe)
    engine = house.engine()
    process, output = launch(house, tmp_path)
    blocks = itertools.cycle(np.concatenate([hiss(3), talk(1)]).reshape(-1, 1000))

    def speak_until(condition):
        with contextlib.suppress(BlockingIOError):
            os.write(pipe, next(blocks).tobytes())
        return condition()

    until(lambda: speak_until(lambda: engine.clips))
    process.send_signal(signal.SIGINT)
    until(lambda: speak_until(lambda: process.poll() is not None))
    assert process.returncode == 0
    assert output.read_text().endswith("Stopped.\n")
    assert (tmp_path / "speaker").stat().st_size
