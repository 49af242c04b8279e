"""People's files: transcripts, labels, recordings and their names, the configuration, and backups."""

import argparse
import io
import json
import shutil
import wave
import zipfile
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

from benchmarks.bad_inputs import spoiling
from benchmarks.bad_inputs.judging import Parser
from homesense.ask.desk import Desk, Request
from homesense.cli.options import add_config, config_from
from homesense.domain.clock import day_of, utc_now
from homesense.domain.reading import Dimension, Reading, reading_document
from homesense.hearing.decode import decode
from homesense.hearing.file_times import time_in
from homesense.pipeline.typed import file_dialogue
from homesense.privacy.house import open_house
from homesense.reading.labels import labelled_in
from homesense.reading.transcripts import dialogues_in
from homesense.report.evidence import evidence_in
from homesense.report.household import report_of
from homesense.report.page import page_of
from homesense.report.words import wording_for
from homesense.store import events, residents
from homesense.store.backups import back_up, restore
from homesense.store.folder import Kind

READING = Reading("none", dict.fromkeys(Dimension, 0.5))
_ZONE = ZoneInfo("Europe/Athens")
_TURNS = [{"speaker": "Ana", "text": "You forgot again.", "laughter": False}, {"speaker": "Ben", "text": "Sorry."}]
_RECORD = {"id": "a1", "language": "en_GB", "start": "2026-03-02T18:30:00+01:00", "room": "Hall", "turns": _TURNS}
_LABELLED = _RECORD | {"labels": {"tension": 2, "repair": True, "incidents": ["quarrel"]}}
_DATED = (
    "[02/13/2026, 6:30:05 pm] Ana: You forgot again.\n[02/13/2026, 6:31:00 pm] Ben: <Media omitted>\nBen: Sorry.",
    "2026-03-02 18:30 - Ana: Καλημέρα\n2026-03-02 18:31 - Ben: Γεια σου",  # noqa: RUF001
    "# Supper\nDate: 2026-03-02\n\nDate: 2.3.2026\n- **Ana** (laughing): One thing:\n  the bins.\n- Ben: Fine.",
)
_TYPED = (*_DATED, "Ana: Hello.\nBen: Hello.\n\n---\n\n1. Ana [00:01:02.5 --> 00:01:04]: Bye.\n2) Ben: Bye.")
_CORPUS = "== a1 en couple | W0 J0 D0 T2 | repair | quarrel | -\nA: You forgot. {criticism}\nB: Sorry. {apology laugh}"
_NAMES = (
    *("2026-03-02T18-30-05.250+01-00.wav", "rooms/Hall/2026/03/02/183005.flac", "260302_1830.mp3", "1772476205123.ogg"),
    *("Recording 2 March 2026 at 6.30 pm.m4a", "03-02-2026 18h30m05 UTC-5.wav", "Mar 2, 2026 18.30 (1).wav"),
)
_CONFIG = """data = "~/homesense"
host = "127.0.0.1"
port = 8737
tls = false
models = { words = "small", profile = "auto" }
ollama = { model = "qwen3.5:4b", url = "http://127.0.0.1:11434" }

[broker]
host = "localhost"
port = 8883
username = "homesense"
password = "made up"
tls = true
ca = "~/ca.pem"
"""


def parsers(folder: Path) -> list[Parser]:
    """The parsers, which write only in a folder."""
    path = folder / "given"

    def from_file(take: Callable[[Path], object]) -> Callable[[bytes], object]:
        def saved(content: bytes) -> object:
            path.write_bytes(content)
            return take(path)

        return saved

    recording, backup = _recording(), _backup(folder)
    return [
        Parser("transcripts", 12_000, partial(_text, _TYPED, _RECORD), from_file(_read)),
        Parser("transcripts, filed and reported", 500, partial(_text, _DATED, _RECORD), from_file(_file)),
        Parser("labels", 4_000, partial(_text, [_CORPUS], _LABELLED), from_file(labelled_in)),
        Parser("file names", 12_000, lambda random: spoiling.text(random, _NAMES, 4096), _place),
        Parser("recordings", 1_000, lambda random: spoiling.data(random, recording), from_file(_play)),
        Parser("configuration", 3_000, partial(_text, [_CONFIG], None), from_file(_configure)),
        Parser("backups", 1_000, partial(_spoiled_backup, backup), from_file(_restore)),
    ]


def _text(samples: Sequence[str], record: object, random: Random) -> bytes:
    if record is None or random.randrange(2):
        return spoiling.encoded(random, spoiling.text(random, samples))
    return spoiling.encoded(random, f"{json.dumps(record)}\n{spoiling.document(random, record)}")


def _read(path: Path) -> None:
    for dialogue in dialogues_in(path, _ZONE):
        json.dumps(reading_document(READING, dialogue.id), ensure_ascii=False).encode()


def _file(path: Path) -> None:
    """What `read --data` stores must not break `report` or `ask`."""
    dialogues = dialogues_in(path, _ZONE)
    shutil.rmtree(store := path.with_name("store"), ignore_errors=True)
    with open_house(store, Kind.FILES, utc_now) as house:
        for dialogue in dialogues[:3]:
            file_dialogue(house.store, dialogue, READING)
        if latest := events.latest(house.store.record):
            evidence = evidence_in(house.store.record, day_of(latest, _ZONE), _ZONE)
            page_of(report_of(evidence, wording_for(("en",)), None)).encode()
        for asker in list(residents.everyone(house.store.record))[:1]:
            Desk(house).ask(Request("When did we last talk?", asker))


def _place(name: str) -> None:
    for month_first in (False, True):
        if start := time_in(name, month_first=month_first):
            (start.replace(tzinfo=start.tzinfo or _ZONE) + timedelta(days=1)).astimezone(_ZONE)


def _recording() -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((2, 2, 22_050, 0, "NONE", ""))
        file.writeframes(Random(0).randbytes(20_000))  # noqa: S311
    return content.getvalue()


def _play(path: Path) -> None:
    assert sum(map(len, islice(decode(path), 100))) < 2**20, "a small file became minutes of sound"


def _configure(path: Path) -> None:
    add_config(parser := argparse.ArgumentParser())
    config = config_from(parser.parse_args(["--config", str(path)]))
    # What the system does with each before it looks anything up or opens it.
    for host in (config.host, config.broker.host):
        assert b"\0" not in host.encode("idna")
    assert "\0" not in f"{config.data}{config.broker.ca}"


def _backup(folder: Path) -> bytes:
    with open_house(folder / "household", Kind.HOUSEHOLD, utc_now) as house:
        house.modes.room_named("Hall")
        house.pause.begin(5)
    back_up(folder / "household", folder / "backup.zip")
    return (folder / "backup.zip").read_bytes()


def _spoiled_backup(backup: bytes, random: Random) -> bytes:
    """Either the archive is damaged, or it is whole and one of its files is."""
    if random.randrange(2):
        return spoiling.data(random, backup)
    with zipfile.ZipFile(io.BytesIO(backup)) as source, zipfile.ZipFile(content := io.BytesIO(), "w") as spoiled:
        victim = random.choice(source.namelist())
        for name in source.namelist():
            member = source.read(name)
            if name == victim and name.endswith(".json"):
                member = spoiling.encoded(random, spoiling.document(random, json.loads(member)))
            elif name == victim:
                member = spoiling.data(random, member)
            spoiled.writestr(zipfile.ZipInfo(name), member)
    return content.getvalue()


def _restore(path: Path) -> None:
    shutil.rmtree(store := path.with_name("restored"), ignore_errors=True)
    restore(path, store, replace=False)
    with open_house(store, Kind.HOUSEHOLD, utc_now) as house:
        house.pause.check()
        residents.everyone(house.store.record)
