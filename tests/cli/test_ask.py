import json

import pytest

from homesense.cli import main
from homesense.store.folder import Kind, open_store
from tests.dynamics.talk import talk, week_of
from tests.report.record import keep


@pytest.fixture
def data(tmp_path):
    with open_store(tmp_path, Kind.FILES) as store:
        keep(store, [*week_of(warmth=0.6), talk(2, 19, tension=1.0, incident="quarrel")])
    return str(tmp_path)


@pytest.fixture
def ask(data, capsys):
    def run(question, *options):
        assert main(["ask", question, "--data", data, "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_each_verdict(ask):
    questions = [f"Did we argue on {day} March?" for day in (4, 5, 20)] + [
        "When did we last argue?",
        "Who is to blame?",
    ]
    assert [ask(each, "--as", "ana")["verdict"] for each in questions] == [
        "yes",
        "no",
        "unknown",
        "answered",
        "refused",
    ]
    assert ask("Did we argue on 4 March?", "--as", "Cleo")["verdict"] == "no"
    assert ask("Did the dog bark on 4 March?")["verdict"] == "unknown"


def test_without_a_name_it_is_the_households_and_says_how_to_get_more(ask, caplog):
    assert ask("Did we argue on 4 March?")["verdict"] == "refused"
    assert "add --as NAME, with one of: Ana, Ben, Cleo" in caplog.text
    assert "the warmth lamp was green" in ask("Was there warmth in March 2026?")["answer"]


def test_the_machines_locale_and_a_follow_up(ask, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    first = ask("Did we argue on 03/05/2026?", "--as", "Ana")
    assert "Thursday 5 March 2026" in first["answer"]
    assert ask("And the day before?", "--as", "Ana", "--context", first["context"])["verdict"] == "yes"


def test_bad_input_gives_one_line(data, tmp_path, capsys):
    with open_store(tmp_path / "served", Kind.HOUSEHOLD):
        pass
    for options, cause in [
        (["When?", "--data", data, "--as", "Zed"], "no resident is called"),
        (["", "--data", data], "1 to 400"),
        (["When?", "--data", f"{data}/absent"], "there is no store here"),
        (["When?", "--data", f"{data}/served"], "residents' consent"),
    ]:
        assert main(["ask", *options]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        assert cause in line
