"""`homesense backup` and `restore`."""

import json
import threading
import zipfile

import pytest

from homesense.cli import main
from homesense.store import facts
from tests.app.callers import ANA, BEN, NOBODY
from tests.app.home import Home


@pytest.fixture
def backup(home, tmp_path):
    home.chat("marzipan")
    home.settle()
    path = tmp_path / "backup.zip"
    assert main(["backup", str(path), "--data", str(home.folder)]) == 0
    return path


def restore(backup, folder, *more):
    return main(["restore", str(backup), "--data", str(folder), *more])


def names(home):
    return [each["name"] for each in home.ask(ANA, "GET", "residents")["residents"]]


def receipts(home, given=()):
    return home.ask(NOBODY, "POST", "store/forgotten", {"receipts": list(given)})["receipts"]


def test_another_machine_carries_on_from_it(home, backup, tmp_path):
    assert restore(backup, tmp_path / "new") == 0
    with Home(tmp_path / "new", home.puppets) as new:
        assert new.ask(NOBODY, "GET", "info") == home.ask(NOBODY, "GET", "info")
        assert new.exchanges()[0]["reading"] == home.exchanges()[0]["reading"]
        assert (new.words(), new.paused, new.count("voiceprints")) == ([None, None], False, 2)


def test_it_holds_no_words_and_is_private(backup):
    with zipfile.ZipFile(backup) as archive:
        assert not any(b"marzipan" in archive.read(name) for name in archive.namelist())
    assert backup.stat().st_mode & 0o077 == 0


def test_one_that_is_made_during_writes_is_whole(home, tmp_path):
    done = threading.Event()

    def write():
        while not done.is_set():
            with home.record.transaction():
                for key in ("one", "other"):
                    facts.put(home.record, key, facts.get(home.record, key) + 1)

    facts.put(home.record, "one", 1)
    facts.put(home.record, "other", 1)
    (writer := threading.Thread(target=write)).start()
    try:
        assert main(["backup", str(tmp_path / "backup.zip"), "--data", str(home.folder)]) == 0
    finally:
        done.set()
        writer.join()
    assert restore(tmp_path / "backup.zip", tmp_path / "new") == 0
    with Home(tmp_path / "new", home.puppets) as new:
        assert facts.get(new.record, "one") == facts.get(new.record, "other") > 0


def test_restoring_in_place_does_not_bring_back_the_forgotten(home, backup):
    home.ask(BEN, "DELETE", "residents/me")
    home.restart(lambda: restore(backup, home.folder, "--replace"))
    assert (names(home), home.count("exchanges")) == (["Ana"], 0)
    assert not home.holding(home.ids["Ben"])


def test_elsewhere_home_assistants_receipt_forgets_them_again(home, backup, tmp_path):
    home.ask(BEN, "DELETE", "residents/me")
    kept = receipts(home)
    restore(backup, tmp_path / "new")
    with Home(tmp_path / "new", home.puppets) as new:
        assert receipts(new, [kept[0][:65] + "0" * 32]) == []
        assert names(new) == ["Ana", "Ben"]
        assert receipts(new, kept) == kept
        assert names(new) == ["Ana"]


def test_a_store_is_not_replaced_unasked_or_while_it_runs(home, backup, capsys):
    assert (restore(backup, home.folder), restore(backup, home.folder, "--replace")) == (1, 1)
    said = capsys.readouterr().err
    assert "--replace" in said
    assert "another HomeSense" in said
    assert len(home.words()) == 2


def rewritten(backup, **members):
    with zipfile.ZipFile(backup) as archive:
        content = {name: archive.read(name) for name in archive.namelist()} | members
    with zipfile.ZipFile(backup, "w") as archive:
        for name, each in content.items():
            archive.writestr(name, each)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-100]), "not all of one"),
        (lambda path: path.unlink(), "No such file"),
        (lambda path: rewritten(path, **{"record.db": b"<html>" * 999}), "damaged"),
        (lambda path: rewritten(path, **{"homesense-backup.json": json.dumps({"format": 2})}), "newer HomeSense"),
    ],
)
def test_a_bad_backup_gives_one_line_and_changes_nothing(home, backup, capsys, spoil, reason):
    spoil(backup)
    capsys.readouterr()
    home.restart(lambda: restore(backup, home.folder, "--replace"))
    (line,) = capsys.readouterr().err.splitlines()
    assert backup.name in line
    assert reason in line
    assert home.words()[0] == "What about the marzipan then?"


def test_a_backup_overwrites_no_other_file(home, capsys):
    assert main(["backup", str(home.folder / "record.db"), "--data", str(home.folder)]) == 1
    assert "something else is there" in capsys.readouterr().err
