import sqlite3
from contextlib import closing

import pytest

from homesense.domain.errors import StoreError
from homesense.store import facts, folder
from homesense.store.files import secret_in, write_durably
from homesense.store.folder import Kind, open_store


def make(place, kind=Kind.HOUSEHOLD):
    with open_store(place, kind) as store:
        return facts.get(store.record, "kind")


@pytest.mark.parametrize(
    ("made", "opened", "reason"),
    [(Kind.HOUSEHOLD, Kind.FILES, "residents' consent"), (Kind.FILES, Kind.HOUSEHOLD, "imported files")],
)
def test_a_store_of_the_other_kind_is_refused_untouched(tmp_path, made, opened, reason):
    make(tmp_path, made)
    before = (tmp_path / "record.db").read_bytes()
    with pytest.raises(StoreError, match=reason):
        make(tmp_path, opened)
    assert (tmp_path / "record.db").read_bytes() == before


def test_it_is_refused_even_if_the_first_look_fails(tmp_path, monkeypatch):
    make(tmp_path)
    monkeypatch.setattr(folder, "look_at", lambda *_: None)
    with pytest.raises(StoreError, match="residents' consent"):
        make(tmp_path, Kind.FILES)
    assert make(tmp_path) == Kind.HOUSEHOLD


@pytest.mark.parametrize("name", ["record.db", "private/words.db"])
def test_a_newer_store_is_refused(tmp_path, name):
    make(tmp_path)
    with closing(sqlite3.connect(tmp_path / name)) as connection:
        connection.execute("PRAGMA user_version = 999")
    with pytest.raises(StoreError, match="newer HomeSense"):
        make(tmp_path)


def test_one_process_has_it_at_a_time(tmp_path):
    with open_store(tmp_path, Kind.HOUSEHOLD), pytest.raises(StoreError, match="another HomeSense"):
        make(tmp_path)
    assert make(tmp_path) == Kind.HOUSEHOLD


def test_what_is_not_a_store_gives_one_line(tmp_path):
    (tmp_path / "record.db").write_text("<html>" * 100)
    with pytest.raises(StoreError, match=r"record\.db: file is not a database"):
        make(tmp_path)
    with pytest.raises(StoreError, match="this is a file"):
        make(tmp_path / "record.db")


def test_words_lie_in_a_folder_that_backups_are_told_to_skip(tmp_path):
    make(tmp_path / "data")
    private = tmp_path / "data" / "private"
    assert (private / "words.db").is_file()
    assert (private / "CACHEDIR.TAG").read_text().startswith("Signature: 8a477f597d28d172789f06886806bc55")
    assert private.stat().st_mode & 0o077 == 0


def test_a_failed_transaction_leaves_nothing():
    def half_done(record):
        with record.transaction():
            facts.put(record, "outer", 1)
            with record.transaction():
                facts.put(record, "inner", 2)
            record.run("INSERT INTO participants VALUES ('no', 'one')")

    with open_store(None, Kind.FILES) as store:
        with pytest.raises(StoreError, match="FOREIGN KEY"):
            half_done(store.record)
        assert facts.get(store.record, "outer") is facts.get(store.record, "inner") is None


def test_a_secret_is_made_once_and_never_replaced_unasked(tmp_path):
    path = tmp_path / "token"
    assert secret_in(path) == secret_in(path)
    assert path.stat().st_mode & 0o077 == 0
    write_durably(path, b"abcd")
    with pytest.raises(StoreError, match="damaged"):
        secret_in(path)
