"""A store that is damaged or cannot be written to, under a real engine."""

import sqlite3
from contextlib import closing

import pytest

from homesense.app.safekeeping import Safekeeping
from homesense.domain.errors import DamagedError
from homesense.store import owners
from tests.app.callers import ADMIN, ANA, BEN, NOBODY
from tests.app.home import FORGET, STOP, full_disk

SPARE = "private/spares/record.db"


def keeper(home):
    found = (getattr(each.problems, "__self__", None) for each in home.engine.features)
    return next(each for each in found if isinstance(each, Safekeeping))


def problems(home):
    return {(each["kind"], each["subject"]) for each in home.state["problems"] if each["kind"].startswith("stor")}


def spoil(path, *, start=0):
    content = path.read_bytes()
    path.write_bytes(content[:start] + b"\xa5" * (len(content) - start))
    return path.read_bytes()


def set_aside(home, name):
    return [each.read_bytes() for each in home.folder.glob(f"private/spares/damaged-*-{name}")]


@pytest.fixture
def lived(home):
    home.chat("marzipan")
    home.settle()
    keeper(home).tend(copying=True)
    return home


@pytest.mark.parametrize("start", [0, 4096])
def test_a_damaged_record_is_set_aside_and_the_last_good_copy_offered(lived, start):
    spoilt = []
    lived.restart(lambda: spoilt.append(spoil(lived.folder / "record.db", start=start)))
    assert problems(lived) == {("store_damaged", "record.db")}
    assert set_aside(lived, "record.db") == spoilt
    assert lived.words()[0] == "What about the marzipan then?"
    lived.command("Ben", STOP)
    assert lived.paused


def test_the_offer_stands_until_an_admin_accepts(lived):
    lived.restart(lambda: spoil(lived.folder / "record.db"))
    lived.restart()
    assert lived.status(ANA, "POST", "store/accept") == 403
    assert problems(lived)
    lived.ask(ADMIN, "POST", "store/accept")
    lived.restart()
    assert not problems(lived)
    assert not set_aside(lived, "record.db")


def test_choices_made_since_the_copy_stand(lived):
    lived.consent(BEN, False)
    hall = lived.add_sentinel("Hall")["id"]
    lived.join("Cleo")
    keeper(lived).tend(copying=True)
    lived.restart(lambda: (lived.folder / "record.db").write_bytes(b""))
    assert not lived.ask(BEN, "GET", "residents/me")["consents"]["reflection"]
    assert hall in {each["id"] for each in lived.ask(NOBODY, "GET", "sentinels")["sentinels"]}
    assert (lived.count("voiceprints"), lived.count("exchanges")) == (3, 1)


def test_with_no_good_copy_the_sentinels_and_residents_remain(lived):
    lived.restart(lambda: [spoil(lived.folder / each) for each in ("record.db", SPARE)])
    assert problems(lived) == {("store_lost", "record.db")}
    assert (lived.count("sentinels"), lived.count("residents"), lived.count("exchanges")) == (3, 2, 0)


def test_damaged_words_cost_only_the_words(lived):
    lived.restart(lambda: spoil(lived.folder / "private/words.db"))
    assert problems(lived) == {("store_lost", "words.db")}
    assert lived.words() == [None, None]


def test_damage_that_shows_only_later_has_the_store_opened_again(lived):
    page = lived.record.run("SELECT rootpage FROM sqlite_master WHERE name = 'turns'")[0][0]

    def spoil_turns():
        with (lived.folder / "record.db").open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(b"\xa5" * 4096)

    lived.restart(spoil_turns)
    (lived.folder / SPARE).rename(lived.folder / "kept")
    asked = []
    lived.house.store.must_reopen.connect(lambda: asked.append(True))
    with pytest.raises(DamagedError):
        keeper(lived).tend(copying=True)
    assert asked
    assert not (lived.folder / SPARE).exists()
    lived.restart(lambda: (lived.folder / "kept").rename(lived.folder / SPARE))
    assert problems(lived) == {("store_damaged", "record.db")}
    assert len(lived.words()) == 2


def test_no_spare_outlives_forget_me(lived):
    lived.restart(lambda: spoil(lived.folder / "record.db", start=4096 * 30))
    (lived.folder / "private/spares/notes.db").unlink()
    owners.add(lived.house.store.notes, ben := lived.ids["Ben"])
    keeper(lived).tend(copying=True)
    assert {SPARE, "private/spares/notes.db", "private/spares/essentials.json"} <= lived.holding(ben)
    lived.ask(BEN, "DELETE", "residents/me")
    assert not lived.holding(ben)


def test_no_spare_outlives_forget_that(lived):
    lived.command("Ana", FORGET)
    lived.restart(lambda: spoil(lived.folder / "record.db"))
    assert (lived.count("exchanges"), lived.count("residents")) == (0, 2)


def test_a_start_on_a_full_disk_changes_nothing_and_still_pauses(lived):
    lived.__exit__()
    before = (lived.folder / "record.db").read_bytes()
    with full_disk():
        lived.__enter__()
        assert problems(lived) == {("storage_failing", "")}
        assert lived.count("sentinels") == 3
        assert lived.ask(NOBODY, "POST", "pause")["pause"]["paused"]
    assert (lived.folder / "record.db").read_bytes() == before
    lived.restart()
    assert (problems(lived), len(lived.words()), lived.paused) == (set(), 2, True)


def test_a_disk_that_fills_and_empties_opens_and_closes_a_repair(lived):
    with full_disk():
        assert lived.status(BEN, "PATCH", "residents/me", {"name": "Benedict"}) == 500
        assert problems(lived) == {("storage_failing", "")}
    keeper(lived).tend(copying=False)
    assert not problems(lived)


def test_one_newer_file_keeps_the_others_from_being_touched(lived):
    lived.__exit__()
    with closing(sqlite3.connect(lived.folder / "notes.db")) as notes:
        notes.execute("PRAGMA user_version = 999")
    spoilt = spoil(lived.folder / "record.db")
    with pytest.raises(Exception, match="newer HomeSense"):
        lived.__enter__()
    assert (lived.folder / "record.db").read_bytes() == spoilt
