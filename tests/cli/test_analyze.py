import importlib.util
import json
import shutil
import struct
import subprocess
import sys
import wave
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
import pytest

from homesense.app import files
from homesense.cli import main
from homesense.domain.audio import SAMPLE_RATE, to_pcm
from homesense.sentinels.trigger import clips_in
from homesense.simulate.scenes import House, converse
from homesense.simulate.voices import speak

EVENING = datetime.fromisoformat("2026-03-02T18:30:00")
KEYS, SOUP = "Has anybody seen my keys this morning?", "There is some soup left in the fridge."
SAMPLES = [
    "The little red boat sailed slowly past the lighthouse.",
    "A family of ducks marched across the wet grass.",
]
TALK = [
    ("cori", "Kitchen", "Thank you so much for cooking tonight, it was lovely."),
    ("john", "Kitchen", "You are very welcome, I know that you had a long day."),
    ("cori", "Living room", "Come and sit with me, and we can watch a film together."),
    ("john", "Living room", "I would really like that, let me get the blanket."),
]


@pytest.fixture(scope="module", autouse=True)
def _models_load_once():
    loaded, load = [], files.load_senses

    def once(*args, **options):
        loaded[:] = loaded or [load(*args, **options)]
        return loaded[0]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "load_senses", once)
        yield


@pytest.fixture
def analyze(capfd):
    def run(*args):
        assert main(["analyze", *map(str, args), "--json", "--words-model", "base", "--voices-model", "ge2e"]) == 0
        return json.loads(capfd.readouterr().out)

    return run


def write(path, samples):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(samples))
    return path


def record(folder, lines, minutes=0):
    for room, recording in House(11).record(converse(lines, 1)).items():
        for offset, samples in clips_in(recording):
            start = EVENING + timedelta(minutes=minutes, seconds=offset)
            write(
                folder / "rooms" / room / f"{start.isoformat(timespec='milliseconds').replace(':', '-')}.wav",
                samples,
            )


def enrol(folder):
    for name, voice in (("Zoë Anna", "cori"), ("Ben", "john")):
        for index, text in enumerate([*SAMPLES, KEYS, SOUP]):
            write(folder / "voices" / name / f"{index}.WAV", speak(text, voice))


@pytest.mark.parametrize(("content", "cause"), [(b"", "empty"), (b"<!DOCTYPE html><html>Not found</html>", "web page")])
def test_a_file_that_is_not_audio_gets_one_line(tmp_path, content, cause):
    (path := tmp_path / "Küche 1.wav").write_bytes(content)
    done = subprocess.run(
        [sys.executable, "-m", "homesense", "analyze", path, "--json"],
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert "Küche 1.wav" in line
    assert cause in line


@pytest.mark.parametrize("options", [["--language", "klingon"], ["--timezone", "Mars/Olympus"], ["--name", "!"]])
def test_a_bad_option_gets_one_line(tmp_path, capsys, options):
    assert main(["analyze", str(write(tmp_path / "a.wav", np.zeros(SAMPLE_RATE))), *options]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1


@pytest.mark.models
def test_a_real_call_comes_out_as_two_speakers_with_a_reading(analyze):
    found = analyze(Path(importlib.util.find_spec("pyannote.audio").origin).parent / "sample" / "sample.wav")
    [exchange] = found["exchanges"]
    assert exchange["participants"] == ["Speaker 1", "Speaker 2"]
    assert exchange["reading"]["tension"] < 0.5
    assert "Chicago" in " ".join(turn["text"] for turn in found["turns"])
    assert {lamp["state"] for lamp in found["lamps"].values()} == {"grey"}


@pytest.mark.models
def test_every_format_and_damaged_file_gives_the_same_words(tmp_path, analyze):
    clean = write(tmp_path / "clean.wav", np.pad(speak(SOUP, "cori"), SAMPLE_RATE // 2))
    (room := tmp_path / "house" / "rooms" / "Salle à manger").mkdir(parents=True)
    paths = (room / f"{EVENING + timedelta(hours=hour):%Y-%m-%dT%H-%M-%S} take" for hour in range(20))
    for ending, options in [
        (".WAV", "-ar 22050 -c:a pcm_u8"),
        (".wav", "-ar 96000 -ac 6 -c:a pcm_s24le"),
        (".wav", "-ar 48000 -af pan=stereo|c0=0*c0|c1=c0"),
        (".wav", "-af volume=-50dB -c:a pcm_f32le"),
        (".flac", "-ar 44100"),
        (".MP3", "-ar 44100 -ac 2"),
        (".m4a", ""),
        (".opus", ""),
    ]:
        subprocess.run(
            [
                shutil.which("ffmpeg"),
                "-v",
                "error",
                "-i",
                clean,
                *options.split(),
                next(paths).with_suffix(ending),
            ],
            check=True,
        )
    content = clean.read_bytes()
    for damaged in (content[:40] + struct.pack("<I", size) + content[44:-1] for size in (0, 0xFFFFFFFF)):
        next(paths).with_suffix(".wav").write_bytes(damaged)
    found = analyze(tmp_path / "house")
    assert [turn["text"].lower().rstrip(".") for turn in found["turns"]] == [SOUP.lower().rstrip(".")] * 10
    assert found["exchanges"] == []


@pytest.mark.models
def test_an_evening_in_three_rooms(tmp_path, analyze):
    enrol(tmp_path)
    record(tmp_path, TALK)
    quarrel = [("ljspeech", "Living room", "You never listen to a single word I say, and I am sick of it.")]
    record(
        tmp_path,
        [*quarrel, ("bryce", "Living room", "Maybe that is because all you ever do is complain.")],
        10,
    )
    record(tmp_path, [("cori", "Study", "Kokora, stop for two hours."), ("john", "Study", SOUP)], 20)
    record(tmp_path, TALK[:2], 130)
    record(tmp_path, [("john", "Kitchen", KEYS)], 150)
    (tmp_path / "rooms" / "Kitchen" / "2026-03-02T19-00-00.wav").write_text("<html></html>")

    found = analyze(tmp_path, "--timezone", "Europe/Athens", "--data", tmp_path / ".store")

    [exchange] = found["exchanges"]
    assert (exchange["participants"], exchange["rooms"]) == (["Zoë Anna", "Ben"], ["Kitchen", "Living room"])
    assert exchange["start"].startswith("2026-03-02T18:30:0")
    assert exchange["start"].endswith("+02:00")
    assert exchange["reading"]["warmth"] > exchange["reading"]["tension"]
    talk, television, alone = found["turns"][:4], found["turns"][4:-1], found["turns"][-1]
    assert [turn["speaker"] for turn in talk] == ["Zoë Anna", "Ben"] * 2
    assert {(turn["speaker"], turn["text"]) for turn in television} == {(None, None)}
    assert (alone["speaker"], "keys" in alone["text"]) == ("Ben", True)
    [pause] = found["pauses"]
    assert datetime.fromisoformat(pause["end"]) - datetime.fromisoformat(pause["start"]) == timedelta(hours=2)
    assert {"heard", "duplicate", "paused", "unreadable"} <= {clip["outcome"] for clip in found["clips"]}


@pytest.mark.models
def test_running_again_into_a_store_counts_nothing_twice(tmp_path, analyze):
    record(tmp_path / "house", TALK)
    first, second = (analyze(tmp_path / "house", "--data", tmp_path / "store") for _ in range(2))
    assert first["lamps"]["warmth"]["exchanges"] == 1
    assert (second["turns"], second["lamps"]) == (first["turns"], first["lamps"])
    enrol(tmp_path / "house")
    named = analyze(tmp_path / "house", "--data", tmp_path / "store")
    assert named["exchanges"][0]["participants"] == ["Zoë Anna", "Ben"]
    assert named["lamps"]["warmth"]["exchanges"] == 1
