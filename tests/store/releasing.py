"""Write a small fictional store in today's format, and what the API says of it.

python -m tests.store.releasing NAME
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, timedelta
from pathlib import Path
from unittest.mock import patch

from homesense.ask import days
from homesense.domain.alerts import Stir
from homesense.domain.companion import Aim, Draft, Remark
from homesense.domain.memory import Sighting, Stay, Trace
from homesense.domain.voice import LoggedCall
from homesense.store import ignored, illustrations, packs, profiles, reach, remarks, traces, wellbeing
from tests.ambience.household import Household
from tests.app.callers import ADMIN, ANA, BEN, NOBODY
from tests.app.puppets import Puppets
from tests.care.alerts.circle import CONCERN, DORA, Stepped
from tests.report.months import fill

RELEASED = Path(__file__).with_name("released")
DATABASES = {"record": "record.db", "notes": "notes.db", "words": "private/words.db"}
PLAIN_FILES = ("pause.json", "forgotten")
OWN = ("export", "day", "care/trends", "reminders", "companion/profile", "ambience")
ASKED = ("sentinels", "care", "care/alerts", "cameras", "ambience", *(f"residents/me/{each}" for each in OWN))


def answers(home, paths=ASKED):
    """What Ana is told."""
    kept = {key: home.state[key] for key in ("pause", "settings", "rooms", "week")}
    return {"state": kept} | {path: home.ask(ANA, "GET", path) for path in paths if path != "state"}


def _live(home):
    home.furnish()
    home.join("Cleo")
    home.add_ward("Kit", BEN)
    home.ask(BEN, "DELETE", f"residents/{home.add_ward('Gus', BEN)}")
    home.ask(ADMIN, "PATCH", "settings", {"languages": ["en", "el"]})
    home.ask(ANA, "POST", "rooms/bedroom/claim", {"mine": True})
    home.ask(ANA, "PATCH", "residents/me/voice", {"cloud_speech": True})
    # Long enough ago for that day's clips to be packed.
    home.say("Ana", "Where did the time go, I wonder, and where did I put it?")
    home.settle()
    home.wait(days=50)
    fill(home.house.store, home.now, UTC, days=3, talks_a_day=2, sound_days=0)
    home.chat("marzipan")
    home.settle()
    home.ask(NOBODY, "POST", "house-events", {"kind": "door", "room": "kitchen"})
    home.assistant.sensors["lux"] = 20
    home.place(Ana="kitchen")
    home.wear(ANA, "sensor.ana_pulse")
    for _ in range(5):
        home.round()
    home.answer("up")
    _care(home)
    _notes(home, home.ids["Ana"])
    _housekeeping(home, home.ids["Ana"])
    home.ask(BEN, "POST", "pause", {"minutes": 90})


def _care(home):
    circle = Stepped(home)
    circle.choose("Ana", share_words=True)
    circle.send(CONCERN, text="My ankle is swollen.")
    circle.send()
    circle.news(seconds=5)
    circle.acknowledge(DORA, circle.alerts()[0]["id"])
    circle.alerting.save()


def _notes(home, ana):
    def ask(method, path, body):
        return home.ask(ANA, method, f"residents/me/{path}", body)

    soon = {"kind": "daily", "time": f"{home.now + timedelta(minutes=30):%H:%M}"}
    tablets = ask("POST", "reminders", {"text": "Take my tablets", "when": soon, "medicine": True})
    ask("POST", f"reminders/{tablets['id']}/tick", {"done": True})
    ask("POST", "reminders", {"text": "Πότισε τις γλάστρες", "when": {"kind": "room", "room": "kitchen"}})
    ask("PATCH", "reminder-sharing", {"share": True})
    memory = ask("POST", "memories", {"text": "We swam in the bay every summer"})
    ask("POST", "things", {"thing": "my glasses", "place": "in the hall drawer"})
    ask("POST", "cameras", {"entity_id": "camera.kitchen", "name": "Kitchen", "room": "kitchen"})
    ask("PATCH", "companion", {"share_drafts": True})
    ask("PATCH", "companion/profile", {"revision": 0, "biography": "Ana taught music.", "interests": ["roses"]})
    ask("POST", "companion/personas", {"name": "Rose", "manner": "Cheerful"})
    # These come only from a language model.
    notes = home.house.store.notes
    remarks.add(notes, ana, Remark("r1", "t1", home.now, None, "I grew up by the sea."), to_note=False)
    remarks.add(notes, ana, Remark("r2", "t1", home.now, None, "What was it like?", Aim.ENCOURAGE), to_note=False)
    remarks.link(notes, ana, "r1", memory["id"])
    profiles.add_draft(notes, ana, "r1", Draft("d1", "Ana grew up by the sea.", home.now, shared=True))
    illustrations.want(notes, ana, memory["id"], "children swimming", home.now)
    traces.add_sighting(home.house.store.words, ana, Sighting("kitchen", home.now, "reading", {"glasses": "table"}))


def _housekeeping(home, ana):
    """What a running engine's own timers and calls would have left."""
    record, before = home.record, home.now - timedelta(minutes=20)
    for caller in (ANA, BEN):
        for moment in home.ask(caller, "GET", "residents/me/incidents")["incidents"]:
            home.ask(caller, "POST", f"residents/me/incidents/{moment['id']}", {"verdict": "relabel", "kind": "worry"})
    ignored.add(record, "Newsreader", home.puppets.voiceprint("v1", "Newsreader"))
    reach.put_call(record, LoggedCall("c1", ana, home.ids["Ben"], None, browser=False, start=before, end=before))
    wellbeing.put_stir(record, ana, wellbeing.quarter_of(before), Stir.ACTIVE)
    traces.add_stay(home.house.store.words, ana, Stay(before, home.now, Trace.HEARD, "kitchen"), timedelta())
    for _ in range(3):
        days.add_next(record, home.house.settings.zone, home.now.date())
    assert packs.pack_next(record, home.now)
    home.keep_house()


def _dump(path):
    with closing(sqlite3.connect(path)) as file:
        version = file.execute("PRAGMA user_version").fetchone()[0]
        return "\n".join([*file.iterdump(), f"PRAGMA user_version = {version};\n"])


def main(name):
    (into := RELEASED / name).mkdir()
    puppets = Puppets()
    with (
        tempfile.TemporaryDirectory() as scratch,
        patch("faster_whisper.vad.get_vad_model", lambda: puppets.speech_odds),
    ):
        with Household(folder := Path(scratch, "data"), puppets) as home:
            _live(home)
            home.restart()
            told = {"now": home.now.isoformat(), "answers": answers(home)}
        (into / "told.json").write_text(json.dumps(told, ensure_ascii=False, indent=1) + "\n")
        for each, path in DATABASES.items():
            (into / f"{each}.sql").write_text(_dump(folder / path))
        for each in PLAIN_FILES:
            (into / each).write_bytes((folder / each).read_bytes())


if __name__ == "__main__":
    main(sys.argv[1])
