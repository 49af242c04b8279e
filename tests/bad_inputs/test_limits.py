"""The limits in docs/limits.md, and the inputs that generated ones seldom hit."""

import gzip
import io
import json
import sys
import wave
import zipfile
from contextlib import ExitStack
from datetime import UTC

import aiohttp
import pytest

from homesense.api import server
from homesense.ask.desk import Desk, Request
from homesense.cli import main
from homesense.domain.errors import InputError
from homesense.domain.reading import Line, Reading
from homesense.hearing.decode import decode
from homesense.pipeline.typed import file_dialogue
from homesense.privacy.modes import MOST_ROOMS
from homesense.reading.transcripts import dialogues_in
from homesense.store.backups import back_up, restore
from tests.app.callers import ADMIN, ANA, NOBODY
from tests.voice.clients import Socket

TURNS = [{"speaker": "Ana", "text": "Hello."}, {"speaker": "Ben", "text": "Hello."}]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["read", "/dev/zero"], "larger than 32 MiB"),
        (["evaluate", "/dev/zero"], "larger than 32 MiB"),
        (["doctor", "--config", "/dev/zero"], "larger than 1 MiB"),
        (["report", "--data", "data", "--prompt", "/dev/zero"], "larger than 1 MiB"),
        (["restore", "/dev/zero", "--data", "data"], "not a HomeSense backup"),
    ],
)
def test_an_endless_file_is_refused(words, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(words) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "content", "cause"),
    [
        ("read", "Ana: Hello\n" + "\n" * 1_000_000, "more than 1,000,000 lines"),
        ("read", "Ana: " + "o" * 100_001, "a turn of more than 100,000"),
        ("read", json.dumps({"turns": TURNS, "language": "en" + "_" * 99 + "!"}), "two-letter code"),
        ("read", "".join(f"2026-03-02 18:30 - Guest{n}: Hello\n" for n in range(2001)), "2,000 speakers"),
        ("read", json.dumps({"start": "2026-03-02", "turns": TURNS * 12_501}), "more than 50,000"),
        ("doctor", "port = " + "[" * 5000, "nested too deeply"),
        ("doctor", 'host = "a..b"', "host: expected a host"),
        ("doctor", '[broker]\nca = "~no such user/ca.pem"', "broker.ca: expected a path"),
        ("doctor", '[broker]\nca = "\\u0000"', "broker.ca: expected a path"),
    ],
    ids=lambda each: each[:20],
)
def test_a_file_past_a_limit_is_refused_and_leaves_no_store(command, content, cause, capsys, tmp_path):
    (path := tmp_path / "given").write_text(content)
    assert main([command, *["--config"] * (command == "doctor"), str(path), "--data", str(tmp_path / "data")]) == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "data").exists()


def test_a_transcript_may_open_with_a_banner(tmp_path):
    (path := tmp_path / "given").write_text(f"{'#' * 80}\n{'/' * 80}\nAna: Hello.\nBen: Hello.")
    assert [len(each.lines) for each in dialogues_in(path, UTC)] == [2]


def test_what_an_export_leaves_in_json_is_not_read_as_words(tmp_path):
    turns = [{"speaker": "Ana\0", "text": "\x1b[32mHello.\x1b[0m\0", "laughter": each} for each in (1, "TRUE", "no")]
    (path := tmp_path / "given").write_text(json.dumps({"turns": turns}))
    assert dialogues_in(path, UTC)[0].lines == tuple(Line("Ana", "Hello.", each) for each in (True, True, False))


def test_a_name_beyond_the_terminals_encoding_stops_nothing(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), "ascii"))
    monkeypatch.setattr("homesense.cli.backup.run", lambda _: sys.stdout.write("Zoë") and 0)
    assert main(["backup", "file", "--data", "data"]) == 0
    assert written.getvalue() == b"Zo?"


@pytest.mark.parametrize(("year", "filed"), [("0001", False), ("1965", True), ("9999", False)])
def test_a_placeholder_for_a_date_is_not_filed(home, tmp_path, year, filed):
    (path := tmp_path / "given").write_text(json.dumps({"start": f"{year}-01-01T00:00:00", "turns": TURNS}))
    assert file_dialogue(home.house.store, *dialogues_in(path, UTC), Reading("none", {})) is filed


def test_a_header_cannot_stretch_a_recording(tmp_path):
    with wave.open(str(path := tmp_path / "slow.wav"), "wb") as file:
        file.setparams((1, 2, 1, 0, "NONE", ""))
        file.writeframes(bytes(200))
    with pytest.raises(InputError, match="sample rate"):
        list(decode(path))


def test_a_day_that_no_month_has_is_refused(home):
    assert Desk(home.house).ask(Request("Did we argue on the 45th?", home.ids["Ana"])).reason == "date"


def test_a_house_whose_door_has_opened_can_be_backed_up(home, tmp_path):
    home.wait(minutes=1)
    home.ask(NOBODY, "POST", "house-events", {"kind": "door", "room": "kitchen"})
    assert home.count("house_events") == 1
    back_up(home.folder, backup := tmp_path / "backup.zip")
    restore(backup, tmp_path / "new", replace=False)
    with zipfile.ZipFile(backup, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("prompt.txt", bytes(2**21))
    with pytest.raises(InputError, match="larger than 1 MiB"):
        restore(backup, tmp_path / "newer", replace=False)


@pytest.mark.parametrize(
    ("body", "headers", "message"),
    [
        (b" " * 70_000, {}, "The body is larger than 64 KiB"),
        (gzip.compress(b" " * 70_000), {"Content-Encoding": "gzip"}, "The body is larger than 64 KiB"),
        (gzip.compress(b'{"odd": 1}'), {"Content-Encoding": "gzip"}, "odd: not a known key"),
        (b"{}", {"Content-Encoding": "gzip"}, "The body is not in the encoding that its headers name"),
        (b"[" * 33 + b"]" * 33, {}, "The body is nested more than 32 deep"),
        ({"\ud800": 1}, {}, "The body holds text that is not Unicode"),
        ({"a\n" * 5000: 1}, {}, "a?" * 30 + "…: not a known key"),
    ],
    ids=range(7),
)
def test_a_bad_body_is_told_why(home, body, headers, message):
    assert home.call(ANA | headers, "POST", "pause", body)[1]["error"]["message"] == message


def test_what_is_no_language_is_not_quoted_back(home):
    answer = home.call(ADMIN, "PATCH", "settings", {"languages": ["en" * 5000]})[1]
    assert answer["error"]["message"] == "languages.0: expected a code such as en"


def test_rooms_are_limited(home):
    for number in range(MOST_ROOMS - 3):
        home.house.modes.room_named(f"Room {number}")
    assert home.status(ADMIN, "POST", "sentinels", {"name": "Last", "room": "Hall"}) == 409
    assert home.status(ADMIN, "POST", "sentinels", {"name": "Last", "room": "Study"}) == 200


def test_too_many_streams_of_one_kind_keep_out_no_other(home, monkeypatch):
    monkeypatch.setattr(server, "MOST_STREAMS", 2)
    with ExitStack() as stack:
        for path in ("events", "events", "voice/link"):
            stack.enter_context(Socket(home, path, NOBODY))
        with pytest.raises(aiohttp.WSServerHandshakeError, match="409"):
            stack.enter_context(Socket(home, "events", NOBODY))
