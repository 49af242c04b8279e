import json

import pytest

from homesense.cli import main
from homesense.store.folder import Kind, open_store
from tests.dynamics.talk import talk, week_of
from tests.llm.fake import FakeOllama, reply
from tests.report.record import keep


@pytest.fixture
def report(tmp_path, capsys):
    with open_store(tmp_path / "store", Kind.FILES) as store:
        keep(store, [*week_of(warmth=0.6), talk(8, incident="worry")])

    def report(*words, data="store"):
        status = main(["report", "--data", str(tmp_path / data), *map(str, words)])
        return (status, *capsys.readouterr())

    return report


def test_the_default_is_the_last_seven_days_recorded(report):
    assert report()[1].startswith("# Our week: 4 March to 10 March 2026\n")
    assert "given for 6 of the 7 days" in report()[1]


def test_a_date_chooses_its_calendar_week(report):
    found = json.loads(report("--week", "2026-03-04", "--json")[1])
    assert (found["first_day"], found["coverage"], found["lamps"]["warmth"]["state"]) == (
        "2026-03-02",
        1,
        "green",
    )


def test_a_name_adds_that_residents_part(report):
    assert "Tuesday 10 March, 18:00: a worry, with Ben" in report("--as", "ana")[1]
    assert "worry" not in report("--as", "Cleo")[1] + report()[1]


def test_a_page_can_go_to_a_file(report, tmp_path):
    assert report("--output", tmp_path / "week.html")[:2] == (0, "")
    assert (tmp_path / "week.html").read_text() == report("--format", "html")[1]


@pytest.mark.parametrize(
    ("words", "data", "cause"),
    [
        ([], "absent", "no store"),
        (["--as", "Zed"], "store", "no resident"),
        (["--week", "soon"], "store", "expected a date"),
        (["--output", "."], "store", "directory"),
        (["--prompt", "absent.txt"], "store", "absent.txt"),
    ],
)
def test_bad_input_gives_one_line(report, tmp_path, words, data, cause):
    status, out, err = report(*words, data=data)
    assert (status, out, err.count("\n"), cause in err) == (1, "", 1, True)
    assert not (tmp_path / "absent").exists()


@pytest.mark.parametrize(("kind", "cause"), [(Kind.HOUSEHOLD, "GET /api/report"), (Kind.FILES, "empty")])
def test_a_households_store_and_an_empty_one_are_refused(report, tmp_path, kind, cause):
    with open_store(tmp_path / "other", kind):
        pass
    status, _, err = report(data="other")
    assert (status, cause in err) == (1, True)


def test_a_model_rewords_only_the_opening_and_sees_no_own_part(report, tmp_path):
    (tmp_path / "prompt.txt").write_text("Be brief.")
    plain = json.loads(report("--as", "Ana", "--json")[1])
    with FakeOllama() as fake:
        words = (
            "--as",
            "Ana",
            "--json",
            "--reader",
            "ollama:m",
            "--ollama",
            fake.url,
            "--prompt",
            tmp_path / "prompt.txt",
        )
        fake.answer = lambda _: reply({"sentences": ["We were kind.", "We had 99 talks."]})
        assert json.loads(report(*words)[1]) == plain | {"summary": "We were kind.", "reworded_by": "m"}
        fake.answer = lambda _: reply("Sorry.")
        assert json.loads(report(*words)[1]) == plain
    assert fake.requests[-1][1]["system"] == "Be brief."
    assert "Ben" not in fake.prompts[0]
