import json
import re
from datetime import timedelta
from itertools import pairwise

import pytest

from homesense.domain.talk import Turn
from homesense.dynamics.exchanges import exchange_of
from homesense.store import exchanges
from tests.app.callers import BEN, NOBODY
from tests.app.home import FORGET

WARM, TENSE = "I love this.", "It is your fault."


def record(home, at, text, language="en"):
    turns = [
        Turn(
            at + timedelta(seconds=4 * n),
            at + timedelta(seconds=4 * n + 3),
            "study",
            home.ids[who],
            text,
            language,
        )
        for n, who in enumerate(("Ana", "Ben"))
    ]
    exchange = exchange_of(turns)
    exchanges.add(home.house.store, exchange, with_words=True)
    exchanges.put_reading(home.record, exchange.id, home.puppets.read(exchange.dialogue))


@pytest.fixture
def lit(home):
    for number in range(9):
        record(home, home.now - timedelta(days=1 + number % 3, minutes=number * 10), (TENSE, WARM)[number > 0])
    home.restart()
    return home


def tension(home):
    return home.state["week"]["lamps"]["tension"]["value"]


def quarrel(home):
    for voice in ("Ana", "Ben") * 3:
        home.say(voice, f"That is your fault, says {voice} loudly.", seconds=4.5)
    home.settle()
    home.keep_house()


def test_indices_are_rounded_and_counts_stop_at_what_is_needed(lit):
    lamps = lit.state["week"]["lamps"]
    assert (lamps["warmth"]["value"], lamps["tension"]["value"]) == (0.75, 0.1)
    assert (lamps["warmth"]["exchanges"], lamps["warmth"]["days"]) == (8, 3)


def test_a_quarrel_shows_in_nothing_until_the_day_is_over(lit):
    before, report = lit.state, lit.ask(NOBODY, "GET", "report")
    quarrel(lit)
    assert lit.ask(NOBODY, "GET", "report") == report
    assert lit.count("exchanges") == 10
    assert lit.state == before
    lit.restart()
    lit.wait(hours=5, minutes=50)
    lit.keep_house()
    assert lit.state == before
    lit.wait(minutes=10)
    lit.keep_house()
    assert tension(lit) > 0.1


def test_moving_the_time_zone_cannot_cut_the_day_finer(lit):
    zones = ["Etc/GMT+12", "Etc/GMT-14", "Asia/Tokyo", "Etc/GMT-12", "America/Lima", "UTC"]
    changes, last = [], lit.state["week"]["last_day"]
    for hour in range(96):
        lit.wait(hours=1)
        for zone in zones[hour % 3 :: 3]:
            lit.ask(NOBODY, "PATCH", "settings", {"time_zone": zone})
            lit.keep_house()
            if last != (last := lit.state["week"]["last_day"]):
                changes.append(lit.now)
    assert 3 <= len(changes) <= 5
    assert all(later - earlier >= timedelta(hours=12) for earlier, later in pairwise(changes))


def test_the_day_waits_for_its_last_talk(lit):
    lit.wait(hours=5, minutes=59)
    lit.chat("fault")
    lit.wait(minutes=1)
    lit.keep_house()
    assert lit.state["week"]["last_day"] == "2026-03-01"
    lit.settle()
    lit.keep_house()
    assert (lit.state["week"]["last_day"], tension(lit)) == ("2026-03-02", 0.15)


def test_forget_that_takes_its_talk_out_of_the_lamps(lit):
    lit.wait(hours=5, minutes=58)
    quarrel(lit)
    assert tension(lit) > 0.1
    lit.command("Ana", FORGET)
    assert tension(lit) == 0.1


def test_forget_me_puts_the_lamps_out(lit):
    lit.ask(BEN, "DELETE", "residents/me")
    assert {lamp["state"] for lamp in lit.state["week"]["lamps"].values()} == {"grey"}


def test_the_state_neither_names_nor_scores_a_person(lit):
    lit.ask(BEN, "POST", "rooms/bedroom/claim", {"mine": True})
    state = lit.state
    shown = json.dumps([state, lit.ask(NOBODY, "GET", "report")])
    assert not [each for each in (*lit.ids, *lit.ids.values()) if re.search(rf"\b{each}\b", shown)]
    # Whatever is added here is shown to everyone, so it has to be added to these lists on purpose.
    assert state.keys() == {
        "ready",
        "broker",
        "backlog",
        "pause",
        "settings",
        "rooms",
        "week",
        "models",
        "problems",
        "voice",
        "care",
        "safety_pause",
        "cameras",
        "ambience",
    }
    assert (state["care"], state["cameras"]) == ({"emergency": None}, [])
    assert state["safety_pause"].keys() == {"on", "listening", "agreed", "needed"}
    assert state["voice"] == {"quiet_hours": None, "carry_questions": False, "residents": []}
    figures = {"lamps", "coverage", "habits", "connection"}
    assert state["week"].keys() == {"first_day", "last_day", "report_until", "needs", *figures}
    lamp = state["week"]["lamps"]["tension"]
    assert lamp.keys() == {"state", "value", "reason", "exchanges", "days", "baseline", "trend"}


def test_a_busy_greek_week_leaves_the_state_small_and_wordless(home):
    with home.record.transaction(), home.house.store.words.transaction():
        for number in range(2000):
            at = home.now - timedelta(hours=19, minutes=4 * number)
            record(home, at, "Σ' αγαπώ, love, θα φέρω εγώ το αμυγδαλωτό. " * 5, "el")
    home.restart()
    state = json.dumps(home.state, ensure_ascii=False)
    assert home.state["week"]["lamps"]["warmth"]["value"] == 0.85
    assert len(state) < 2000
    assert state.isascii()
    assert home.holding("αμυγδαλωτό") == {"private/words.db"}
