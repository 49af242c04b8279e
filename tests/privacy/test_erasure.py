import sqlite3
from contextlib import closing

from homesense.store.database import Database
from tests.app.callers import ANA, BEN, login

CLEO = login("Cleo")


def keep(home, caller, days):
    home.ask(caller, "PATCH", "residents/me", {"keep_words_days": days})


def kept(home, topic, **how):
    lines = home.chat(topic, **how)
    home.settle()
    return lines


def test_words_are_only_in_their_own_file(home):
    kept(home, "marzipan")
    assert home.holding("marzipan") == {"private/words.db-wal"}
    home.restart()
    assert home.holding("marzipan") == {"private/words.db"}


def test_words_go_after_thirty_days_and_the_reading_stays(home):
    lines = kept(home, "marzipan")
    home.wait(days=29, hours=23)
    home.keep_house()
    assert home.words() == lines
    home.wait(hours=1)
    home.keep_house()
    assert home.words() == [None, None]
    assert home.exchanges()[0]["reading"]
    assert not home.holding("marzipan")


def test_an_exchange_takes_the_shortest_choice(home):
    home.join("Cleo")
    for caller, days in ((ANA, 365), (BEN, 2), (CLEO, 100)):
        keep(home, caller, days)
    kept(home, "marzipan")
    lines = kept(home, "holiday", people=("Ana", "Cleo"))
    home.wait(days=99)
    home.keep_house()
    assert home.words() == [None, None, *lines]


def test_a_shorter_choice_erases_at_once(home):
    kept(home, "marzipan")
    home.wait(days=3)
    keep(home, BEN, 2)
    assert not home.holding("marzipan")


def test_with_no_days_words_never_touch_the_file(home):
    keep(home, BEN, 0)
    kept(home, "marzipan")
    assert home.exchanges()[0]["reading"]
    assert not home.holding("marzipan")


def test_forget_me_leaves_no_byte_of_voice_name_or_words(home):
    home.join("Cleopatra")
    voice = home.puppets.vector("Cleopatra").tobytes()[:32]
    others = []
    for number in range(8):  # Enough to move rows between pages.
        kept(home, f"marzipan {number} " + "and so on " * 60, people=("Ana", "Cleopatra"))
        others += kept(home, f"holiday {number}")
    home.restart()
    home.chat("marzipan", people=("Ana", "Cleopatra"))
    home.hear()
    traces = (voice, "marzipan", "Cleopatra", home.ids["Cleopatra"])
    assert all(map(home.holding, traces))
    home.ask(login("Cleopatra"), "DELETE", "residents/me")
    assert not any(map(home.holding, traces))
    assert home.pipeline.spool.entries() == []
    assert home.words() == others


def test_a_crash_before_the_wiping_is_made_good(home, monkeypatch):
    kept(home, "marzipan")
    with monkeypatch.context() as crashing:
        crashing.setattr(Database, "scrub", lambda *_, **__: 1 / 0)
        assert home.status(BEN, "DELETE", "residents/me") == 500
    assert home.holding("marzipan")
    home.keep_house()
    assert not home.holding("marzipan")
    assert not home.holding(home.puppets.vector("Ben").tobytes()[:32])


def test_wiping_that_a_reader_holds_up_is_reported_and_tried_again(home):
    kept(home, "marzipan")
    home.record.run("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(home.folder / "record.db", isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM residents").fetchall()
        status, answer = home.call(BEN, "DELETE", "residents/me")
    assert (status, answer["error"]["code"]) == (500, "store")
    home.keep_house()
    assert not home.holding(home.puppets.vector("Ben").tobytes()[:32])


def test_talk_that_goes_unread_because_someone_left_counts_as_unheard(home):
    home.join("Cleo")
    home.chat("marzipan")
    home.hear()
    home.ask(CLEO, "DELETE", "residents/me")
    home.settle()
    assert (home.words(), home.count("losses")) == ([], 2)
