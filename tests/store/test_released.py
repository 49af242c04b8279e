"""Each released store opens whole. To add one, see releasing.py; never edit one."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from homesense.privacy.house import open_house
from homesense.store.folder import Kind
from tests.app.home import Home
from tests.store.releasing import DATABASES, PLAIN_FILES, RELEASED, answers


def unpack(release, folder):
    (folder / "private").mkdir(parents=True)
    for name, path in DATABASES.items():
        if (dump := release / f"{name}.sql").exists():
            with closing(sqlite3.connect(folder / path)) as file:
                file.executescript(dump.read_text())
    for name in PLAIN_FILES:
        if (release / name).exists():
            shutil.copy(release / name, folder)


def contents(path, like=None):
    """Every table's rows, or only the tables and columns of some earlier contents."""
    with closing(sqlite3.connect(path)) as file:
        found = {}
        for table in like or [row[0] for row in file.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]:
            rows = file.execute(f"SELECT {', '.join(like[table][0]) if like else '*'} FROM {table}")
            found[table] = ([each[0] for each in rows.description], rows.fetchall())
        return found


def without_additions(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


@pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda each: each.name)
def test_no_row_is_lost(release, tmp_path):
    unpack(release, tmp_path)
    before = {path: contents(tmp_path / path) for path in DATABASES.values() if (tmp_path / path).exists()}
    with open_house(tmp_path, Kind.HOUSEHOLD, lambda: datetime.fromisoformat("2026-03-06T00:00Z")) as house:
        assert not [row for each in house.store.databases for row in each.run("PRAGMA foreign_key_check")]
    assert {path: contents(tmp_path / path, like) for path, like in before.items()} == before


@pytest.mark.parametrize("told", sorted(RELEASED.glob("*/told.json")), ids=lambda each: each.parent.name)
def test_a_resident_is_told_all_that_they_were(told, tmp_path, puppets):
    unpack(told.parent, tmp_path)
    then, home = json.loads(told.read_text()), Home(tmp_path, puppets)
    home.now = datetime.fromisoformat(then["now"])
    with home:
        assert without_additions(answers(home, then["answers"]), then["answers"]) == then["answers"]
