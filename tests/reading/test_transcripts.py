import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from homesense.domain.errors import InputError
from homesense.reading.transcripts import dialogues_in

ATHENS = ZoneInfo("Europe/Athens")
TURNS = [("Ana", "Is the café open?"), ("José", "Until 6:30, I think.")]
TYPED = "Ana: Is the café open?\nJosé: Until 6:30, I think.\n"


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "talk.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return dialogues_in(path, ATHENS)

    return read


def said(dialogue):
    return [(line.speaker, line.text) for line in dialogue.lines]


def record(**more):
    return json.dumps({"turns": [{"speaker": who, "text": text} for who, text in TURNS], **more})


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman"])
def test_encodings_and_line_ends_change_nothing(read, encoding, end):
    found = read(f"{TYPED}\n{TYPED}".replace("\n", end).encode(encoding))
    assert [(each.id, said(each)) for each in found] == [("1", TURNS), ("2", TURNS)]


def test_greek_saved_by_windows_is_greek(read):
    [found] = read("Άννα: Θέλεις καφέ, αγάπη μου;\nΝίκος: Ναι, ευχαριστώ πολύ.".encode("cp1253"))
    assert said(found)[1] == ("Νίκος", "Ναι, ευχαριστώ πολύ.")


@pytest.mark.parametrize(
    "text",
    [
        f"Sunday breakfast\n{TYPED}",
        f"Title: Sunday breakfast\nRoom: Kitchen\n=====\n\n{TYPED}",
        f"Sunday breakfast: the café\n\n{TYPED}",
        f"# notes: mine\n```\n{TYPED}```\n",
        "[00:01:05] Ana: Is the café open?\n[00:01:09] José: Until 6:30, I think.",
        "6:05 pm - Ana: Is the café open?\n6:06 pm - José: Until 6:30, I think.",
        "Ana (18:05): Is the café open?\nJosé [18:06]: Until 6:30, I think.",
        "Ana: Is the\n   café open?\nJosé: Until\n6:30, I think.",
        "Ana:\nIs the café open?\nJosé:\nUntil 6:30, I think.",
        "- **Ana:** Is the café open?\n- **José**: Until 6:30, I think.",
        "1. Ana : Is the café open?\n2. José:\tUntil 6:30, I think.",
        "Ana: Is the café open?\n\nJosé: Until 6:30, I think.\n\n",
        "\x1b[32mAna: Is the café open?\x1b[0m\nJosé: Until 6:30, I think.",
    ],
)
def test_the_ways_people_type(read, text):
    assert [said(each) for each in read(text)] == [TURNS]


def test_a_colon_in_a_wrapped_line_makes_no_speaker(read):
    [found] = read("Ana: I only asked for\none thing: the bins.\nBen: I know.\nANA: Well?")
    assert said(found) == [
        ("Ana", "I only asked for one thing: the bins."),
        ("Ben", "I know."),
        ("Ana", "Well?"),
    ]


@pytest.mark.parametrize(
    "stamp",
    [
        "14/03/2026, {}:05 - ",
        "\u200e[3/14/26, {}:05:00\u202fAM] ",
        "14.03.26, {}:05 - ",
        "2026-03-14T0{}:05 ",
    ],
)
def test_a_chat_export_is_dated_and_cut_at_long_gaps(read, stamp):
    seven, nine = stamp.format(7), stamp.format(9)
    first, second = read(
        f"{seven}Messages are end-to-end encrypted.\n{seven}Ana: Is the\n\ncafé open?\n"
        f"{seven}José: <Media omitted>\n{seven}José: Until 6:30, I think.\n{nine}Ana: Tea?\n{nine}José: Yes."
    )
    assert said(first) == TURNS
    assert (first.start, second.start) == tuple(datetime(2026, 3, 14, hour, 5, tzinfo=ATHENS) for hour in (7, 9))


def test_a_date_that_could_be_two_days_is_not_guessed(read):
    [found] = read("01/02/2026, 18:30 - Ana: Tea?\n01/02/2026, 18:31 - Ben: Yes.")
    assert found.start is None


def test_ids_come_back_as_they_were_written(read):
    lines = [
        record(id=7),
        record(id="a"),
        record(id=True),
        record(id=0).replace('"id": 0', '"id": 1.10'),
        record(),
    ]
    assert [each.id for each in read("\n".join(lines))] == ["7", "a", "true", "1.10", "5"]


def test_json_carries_start_room_and_language(read):
    local, exact = read(
        record(start="2026-03-02T18:30", room="Hall", language="el-GR") + record(start="2026-03-02T18:30Z")
    )
    assert (local.start, local.room, local.language) == (
        datetime(2026, 3, 2, 16, 30, tzinfo=UTC),
        "Hall",
        "el",
    )
    assert exact.start == datetime(2026, 3, 2, 18, 30, tzinfo=UTC)


def test_an_indented_array_is_taken_too(read):
    assert [said(each) for each in read(json.dumps([json.loads(record())] * 2, indent=2))] == [TURNS, TURNS]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f'{record()}\n\n{{"turns": [secret', "line 3: not valid JSON"),
        (f"{record()}\n7", "line 2: expected an object"),
        ('{"id": 1, "turns": [{"speaker": "secret"}]}', "line 1: turn 1 needs"),
        (record(start="secret"), 'line 1: "start"'),
        (record(language="secret"), 'line 1: "language"'),
        ("\nA secret with no name.", "line 2: expected 'Name: words'"),
        (f"{TYPED}\nand a secret with no name.", "line 4: expected 'Name: words'"),
        (f"{TYPED}Ana - a secret", "line 3: expected a colon"),
        ("2026-02-31 18:30 Ana: A secret.", "line 1: there is no such date"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x01\x02", "not a text file"),
        (" \n", "empty"),
    ],
)
def test_bad_input_names_the_place_and_never_the_words(read, content, cause):
    with pytest.raises(InputError, match=f"talk.txt.*{cause}") as caught:
        read(content)
    assert "secret" not in str(caught.value).partition("talk.txt")[2]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.txt: No such file"):
        dialogues_in(tmp_path / "gone.txt", UTC)
