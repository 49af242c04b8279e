import os
import tracemalloc
import unicodedata
import wave
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from homesense.domain.audio import SAMPLE_RATE, from_pcm, to_pcm
from homesense.domain.errors import InputError
from homesense.hearing.recordings import UNNAMED_ROOM, clips_of, find_recordings

BERLIN = ZoneInfo("Europe/Berlin")
NAME = "2026-03-02T18-30-05.250.wav"


def noise(seconds, seed=0):
    return np.random.default_rng(seed).normal(0, 0.1, round(seconds * SAMPLE_RATE)).astype(np.float32)


def write(path, samples=None, *, written=None, times=1):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        for _ in range(times):
            file.writeframes(to_pcm(noise(0.1) if samples is None else samples))
    if written:
        os.utime(path, (written.timestamp(), written.timestamp()))
    return path


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def found(path):
    return find_recordings(path, BERLIN).files


def test_voices_and_rooms_are_found_and_sorted_by_start(tmp_path):
    ana = write(tmp_path / "Voices/Ana/one.WAV")
    ben = write(tmp_path / "Voices/Ben.wav")
    write(tmp_path / "ROOMS/Kitchen" / NAME)
    write(tmp_path / "ROOMS/Living room/2026-03-02T18-00-00.WAV")
    recordings = find_recordings(tmp_path, BERLIN)
    assert recordings.voices == {"Ana": (ana,), "Ben": (ben,)}
    assert [(file.name, file.room, file.start) for file in recordings.files] == [
        ("ROOMS/Living room/2026-03-02T18-00-00.WAV", "Living room", utc("2026-03-02 17:00")),
        (f"ROOMS/Kitchen/{NAME}", "Kitchen", utc("2026-03-02 17:30:05.250")),
    ]


@pytest.mark.parametrize(
    ("name", "room"),
    [
        (NAME, UNNAMED_ROOM),
        (f"rooms/{NAME}", UNNAMED_ROOM),
        (f"Hall/{NAME}", "Hall"),
        (f"2026-03-02/Hall/{NAME}", "Hall"),
        (f"2026/{NAME}", UNNAMED_ROOM),
        (f"rooms/Hall/2026/03/{NAME}", "Hall"),
        (f"rooms/101/{NAME}", "101"),
        (unicodedata.normalize("NFD", f"rooms/Küche/{NAME}"), "Küche"),
        (os.fsdecode(b"rooms/K\xfcche/a.wav"), "K\ufffdche"),
    ],
)
def test_the_room_is_the_first_folder_that_is_not_a_date(tmp_path, name, room):
    write(tmp_path / name)
    recordings = find_recordings(tmp_path, UTC)
    assert recordings.voices is None
    assert [clip.room for file in recordings.files for clip in clips_of(file)] == [room]


def test_one_file_is_taken_whatever_it_is_called(tmp_path):
    (file,) = found(write(tmp_path / "rooms/Hall/.call.txt"))
    assert (file.name, file.room) == (".call.txt", "Hall")


def test_clutter_is_skipped_but_odd_endings_and_broken_links_are_not(tmp_path):
    room = tmp_path / "rooms/Hall"
    for name in ("._a.wav", ".DS_Store", "Thumbs.db", "notes.TXT", "@eaDir/a.wav", ".trash/a.wav", "a.dat"):
        write(room / name)
    (room / "gone.wav").symlink_to(tmp_path / "nowhere")
    (room / "loop").symlink_to(room)
    os.mkfifo(room / "pipe")
    assert {file.path.name for file in found(tmp_path)} == {"a.dat", "gone.wav"}


def test_audio_beside_the_rooms_folder_is_left_out_aloud(tmp_path, caplog):
    write(tmp_path / "rooms/Hall" / NAME)
    write(tmp_path / "stray.wav")
    assert len(found(tmp_path)) == 1
    assert "stray.wav: left out" in caplog.text


@pytest.mark.parametrize(
    ("name", "start"),
    [
        *(
            (name, "17:30:05")
            for name in (
                "2026-03-02T18:30:05",
                "2026-03-02 18.30.05",
                "2026_03_02_18_30_05",
                "2026-03-02_18h30m05s",
                "2026-3-2 18-30-05",
                "20260302183005",
                "REC_20260302_183005",
                "mic2-20260302-183005-01",
                "cam_0001_20260302T183005_0001",
                "2026-03-02 18-30-05 (2)",
                "2026-03-02 18-30-05 zoom",
                "Voice 260302_183005",
                "WhatsApp Audio 2026-03-02 at 6.30.05\u202fPM",
                "02.03.2026 18-30-05",
                "2 March 2026, 18.30.05",
                "Mar 2, 2026 at 6-30-05 pm",
                "2026-03-02/18-30-05",
                "2026/03/02/183005",
                "2026-03-01/2026-03-02T18-30-05",
                "20260302T173005Z",
                "2026-03-02 17-30-05 UTC",
                "2026-03-02 19-30-05 GMT+2",
                "2026-03-02T19-30-05+02",
                "2026-03-02T19-30-05+02-00",
                "2026-03-02T23:00:05+05:30",
                "2026-03-02T12-30-05-0500",
                "2026-03-02T12-30-05-05-00",
                "1772472605",
            )
        ),
        *(
            (name, "17:30:05.250")
            for name in (
                "2026-03-02T18-30-05,25",
                "2026-03-02T18-30-05-250",
                "2026-03-02T17-30-05.250000Z",
                "2026-03-02T12-30-05.250-0500",
                "20260302_183005250",
                "hall_1772472605250",
                "1772472605.25",
            )
        ),
        ("2026-03-02 18-30", "17:30"),
        ("260302_1830", "17:30"),
        ("2026-03-02 12.05 AM+00", "00:05"),
    ],
)
def test_the_start_is_read_from_the_name(tmp_path, name, start):
    write(tmp_path / f"rooms/Hall/{name}.mp3")
    assert found(tmp_path)[0].start == utc(f"2026-03-02 {start}")


@pytest.mark.parametrize("name", ["call", "2026-03-02", "2026-13-45T18-30-05", "1688-142285-0000", "0301234567"])
def test_with_no_time_in_the_name_the_file_s_own_is_used(tmp_path, name):
    written = utc("2026-05-06 07:08:09")
    assert found(write(tmp_path / f"{name}.wav", written=written))[0].start == written


def test_a_doubtful_date_is_settled_by_its_neighbours_or_else_pointed_out(tmp_path, caplog):
    write(tmp_path / "03-02-2026 18-30-05.wav")
    assert found(tmp_path)[0].start.month == 2
    assert "day to come before the month" in caplog.text
    write(tmp_path / "03-13-2026 18-30-05.wav")
    assert [file.start.month for file in found(tmp_path)] == [3, 3]


def test_both_passes_of_autumn_s_repeated_hour_are_kept(tmp_path):
    write(tmp_path / "2026-10-25T02-30-00.wav", written=utc("2026-11-01"))
    write(tmp_path / "2026-10-25T02-30-00 (1).wav", written=utc("2026-11-01"))
    write(tmp_path / "2026-10-25T02-10-00.wav", written=utc("2026-10-25 01:10:04"))
    assert [(file.name[11:], f"{file.start:%H:%M}") for file in found(tmp_path)] == [
        ("02-30-00.wav", "00:30"),
        ("02-10-00.wav", "01:10"),
        ("02-30-00 (1).wav", "01:30"),
    ]


def test_untimed_files_copied_together_follow_each_other_in_name_order(tmp_path):
    copied = utc("2026-03-02 12:00")
    for delay, take in enumerate((10, 2, 1)):
        write(tmp_path / f"take {take}.wav", noise(5), written=copied + timedelta(seconds=delay / 2))
    clips = [clip for file in found(tmp_path) for clip in clips_of(file)]
    assert [clip.source for clip in clips] == ["take 1.wav", "take 2.wav", "take 10.wav"]
    assert clips[0].start == copied
    assert all(one.end <= other.start for one, other in pairwise(clips))


def test_nothing_to_hear_is_a_clear_error(tmp_path):
    with pytest.raises(InputError, match="gone: no such file or folder"):
        found(tmp_path / "gone")
    with pytest.raises(InputError, match="holds no recordings"):
        found(tmp_path)
    write(tmp_path / NAME)
    (tmp_path / "voices").mkdir()
    with pytest.raises(InputError, match="voices: holds no voices"):
        found(tmp_path)
    write(tmp_path / "voices/Ana/.DS_Store")
    with pytest.raises(InputError, match="Ana: holds no recordings of this voice"):
        found(tmp_path)


def test_thirty_seconds_are_one_clip(tmp_path):
    (clip,) = clips_of(*found(write(tmp_path / NAME, noise(30))))
    assert (clip.source, clip.seconds) == (NAME, 30)


def test_a_long_file_is_cut_at_lulls_and_loses_nothing(tmp_path):
    samples = noise(70)
    for lull in (12, 24, 51):
        samples[lull * SAMPLE_RATE : round((lull + 0.2) * SAMPLE_RATE)] *= 0.01
    clips = list(clips_of(*found(write(tmp_path / NAME, samples))))
    assert [clip.seconds for clip in clips] == pytest.approx([24.1, 27, 18.9])
    assert all(one.end == other.start for one, other in pairwise(clips))
    assert np.array_equal(np.concatenate([clip.samples for clip in clips]), from_pcm(to_pcm(samples)))


def test_a_clip_s_id_follows_its_room_start_and_sound_but_not_its_name(tmp_path):
    write(tmp_path / "A" / NAME)
    write(tmp_path / "A" / f"copy of {NAME}")
    write(tmp_path / "A" / f"other {NAME}", noise(0.1, seed=1))
    write(tmp_path / "A/2026-03-02T19-00-00.wav")
    write(tmp_path / "B" / NAME)
    ids = {clip.source: clip.id for file in found(tmp_path) for clip in clips_of(file)}
    assert ids[f"A/{NAME}"] == ids[f"A/copy of {NAME}"]
    assert len(set(ids.values())) == 4


def test_memory_does_not_grow_with_length(tmp_path):
    def peak(minutes):
        (recording,) = found(write(tmp_path / NAME, noise(60), times=minutes))
        tracemalloc.start()
        try:
            assert sum(len(clip.samples) for clip in clips_of(recording)) == minutes * 60 * SAMPLE_RATE
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(12) < 1.2 * peak(3)
