import json

import pytest

from homesense.cli import main
from homesense.domain.errors import ModelError

LINES = ["Βοήθεια!", "I feel dizzy", "I'm so lonely", "Help me with the [crossword]"]


@pytest.fixture
def no_encoder(monkeypatch):
    def refuse():
        raise ModelError("some/encoder: cannot be downloaded")

    monkeypatch.setattr("homesense.cli.triage.load_triage", refuse)


@pytest.fixture
def triage(capsys, tmp_path):
    def triage(content, *options):
        path = tmp_path / "said.txt"
        if content is not None:
            path.write_bytes(content)
        return main(["triage", str(path), *options]), *capsys.readouterr()

    return triage


@pytest.mark.models
def test_each_sentence_gets_a_line_in_order(triage):
    status, out, _ = triage("\n".join([*LINES, "My arm has gone dead and I can't lift it"]).encode(), "--json")
    grades = [json.loads(line) for line in out.splitlines()]
    assert (status, [each["level"] for each in grades]) == (0, [3, 2, 1, 0, 3])
    assert grades[0] == {"text": LINES[0], "level": 3, "plain": True, "symptom": False, "grader": "classifier"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_blank_lines_and_the_way_of_saving_change_nothing(triage, no_encoder, encoding):
    _, out, _ = triage(" \r\n\r\n".join(LINES).encode(encoding), "--json")
    assert [json.loads(line)["text"] for line in out.splitlines()] == LINES


def test_the_rules_stand_in_and_say_so(triage, no_encoder, caplog):
    status, out, _ = triage(b"I can't breathe", "--json")
    assert (status, json.loads(out)["level"], json.loads(out)["grader"]) == (0, 3, "rules")
    assert "rules alone" in caplog.text


def test_people_get_the_levels_by_name(triage, no_encoder):
    _, out, _ = triage("\n".join(LINES).encode())
    assert [" ".join(line.split()) for line in out.splitlines()][::3] == [
        f"3 emergency {LINES[0]}",
        f"0 ordinary {LINES[3]}",
    ]


@pytest.mark.parametrize("content", [None, b"", b" \n\n", b"\x89PNG\r\n\x1a\n\x01\x02\x03"])
def test_a_bad_file_gives_one_line(triage, content):
    status, out, err = triage(content, "--json")
    assert (status, out, err.count("\n"), "said.txt" in err) == (1, "", 1, True)
