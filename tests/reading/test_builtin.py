import argparse
import json
from dataclasses import replace

import pytest

from homesense.cli import evaluate
from homesense.domain.errors import ModelError
from homesense.domain.reading import Dialogue, Dimension, IncidentKind, Line, Target
from homesense.reading.builtin import load_reader

pytestmark = pytest.mark.models

ERRANDS = (
    "What time does the pharmacy close?",
    "Seven, I think. Half six on Saturdays.",
    "I'll go after I've dropped off the parcel.",
    "Take the blue bag, it's by the door.",
    "Do we need anything else?",
    "Rice, and maybe some onions.",
)
QUARREL = (
    "You left the door unlocked again. You never think about anyone else.",
    "Oh, shut up. I'm sick of you nagging me.",
    "Don't you dare talk to me like that.",
    "Then stop treating me like an idiot.",
)
MAKING_UP = ("I'm sorry I shouted earlier. That wasn't fair on you.", "It's okay. I'm sorry too. Come here.")
INVITATION = "Will you sit with me for a bit? I miss talking to you."


@pytest.fixture(scope="module")
def reader():
    return load_reader(threads=1)


def talk(*texts, speakers=("ana", "ben"), language=None):
    lines = (Line(speakers[index % len(speakers)], text) for index, text in enumerate(texts))
    return Dialogue("1", tuple(lines), language)


def kinds(reading):
    return {each.kind for each in reading.incidents}


def test_errands_score_nothing(reader):
    reading = reader.read(talk(*ERRANDS))
    assert reading.reader == reader.name
    assert max(reading.scores.values()) <= 0.05
    assert (reading.incidents, reading.repair) == ((), False)


def test_a_quarrel_has_people_and_evidence(reader):
    reading = reader.read(talk("[music]", *QUARREL))
    assert reading.scores[Dimension.TENSION] >= 0.5
    [quarrel] = reading.incidents
    assert (quarrel.kind, set(quarrel.people)) == (IncidentKind.QUARREL, {"ana", "ben"})
    assert {1, 4} <= set(reading.evidence[Dimension.TENSION]) <= {1, 2, 3, 4}
    assert {each.target for each in reading.complaints} == {Target.PRESENT}


def test_venting_is_a_complaint_and_not_tension(reader):
    reading = reader.read(
        talk("My manager took the credit again. I can't stand that man.", "He's a snake, he always does that.")
    )
    assert reading.scores[Dimension.TENSION] < 0.25
    assert reading.complaints[0].target is Target.OUTSIDER


def test_not_now_is_withdrawal_only_after_someone_reached_out(reader):
    rebuffed = reader.read(talk(INVITATION, "Not now."))
    practical = reader.read(talk("Shall I put the dishwasher on?", "Not now."))
    assert rebuffed.scores[Dimension.WITHDRAWAL] >= 0.5 > practical.scores[Dimension.WITHDRAWAL]


def test_making_up_is_repair(reader):
    reading = reader.read(talk(*MAKING_UP))
    assert reading.repair
    assert IncidentKind.RECONCILIATION in kinds(reading)


def test_laughter_tells_play_from_a_quarrel(reader):
    plain = talk("You cheated!", "I did not, you're just slow.", "Give me that back.", "Make me.")
    laughing = replace(plain, lines=tuple(replace(line, laughter=True) for line in plain.lines))
    without, heard = reader.read(plain).scores, reader.read(laughing).scores
    assert heard[Dimension.JOY] > without[Dimension.JOY]
    assert heard[Dimension.TENSION] <= without[Dimension.TENSION]


def test_one_person_laughing_at_the_other_is_no_joy(reader):
    first, *rest = talk(*QUARREL).lines
    scores = reader.read(Dialogue("1", (replace(first, laughter=True), *rest))).scores
    assert scores[Dimension.JOY] < 0.125
    assert scores[Dimension.TENSION] >= 0.5


def test_names_change_nothing(reader):
    readings = [reader.read(talk(*QUARREL, speakers=each)) for each in (("ana", "ben"), ("Ben", "7"), ("ana", None))]
    assert readings[0].scores == readings[1].scores == readings[2].scores
    assert readings[2].incidents[0].people == ("ana",)


def test_a_long_calm_talk_stays_calm_and_a_quarrel_in_it_shows(reader):
    assert reader.read(talk(*ERRANDS * 8)).scores[Dimension.TENSION] <= 0.05
    reading = reader.read(talk(*ERRANDS * 4, *QUARREL, *ERRANDS * 4))
    assert reading.scores[Dimension.TENSION] >= 0.5
    [quarrel] = [each for each in reading.incidents if each.kind is IncidentKind.QUARREL]
    assert set(quarrel.turns) <= set(range(23, 29))


def test_turns_longer_than_the_encoder_takes_are_read(reader):
    speech = " ".join(f"{ERRANDS[number % 6]} That makes {number}." for number in range(60))
    assert None not in reader.read(talk(speech, "Right, I'll write that down.", speech)).scores.values()


@pytest.mark.parametrize(
    "dialogue",
    [
        talk(),
        talk("Hi.", "Hello."),
        talk(*QUARREL, speakers=("ana",)),
        talk(*QUARREL, speakers=(None,)),
        talk("xkcdq zzkrt mnbvc", "qwrty sdfgh", language="en"),
        talk(
            "Of the you kettle never was a in.",
            "Hate to it Tuesday the my if shoes.",
            "At and love been the so.",
        ),
        talk(*QUARREL, language="sw"),
        talk("你从来不听我说话，太自私了。", "闭嘴，我受够你了。"),
        talk("Ты никогда меня не слушаешь.", "Оставь меня в покое."),
    ],
)
def test_it_abstains(reader, dialogue):
    reading = reader.read(dialogue)
    assert reading.scores == dict.fromkeys(Dimension)
    assert (reading.types, reading.incidents) == ((), ())


def test_greek_is_read_without_being_named(reader):
    reading = reader.read(talk("Ποτέ δεν με ακούς, είσαι εγωιστής.", "Σκάσε πια, σε βαρέθηκα με την γκρίνια σου."))
    assert reading.scores[Dimension.TENSION] >= 0.5


def test_damaged_weights_are_a_model_error(tmp_path):
    (tmp_path / "english.npz").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(ModelError, match=r"english\.npz"):
        load_reader(languages=["en"], folder=tmp_path)


def test_evaluate_prints_figures(reader, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("homesense.cli.readers.load_reader", lambda: reader)
    records = [
        {
            "turns": [{"speaker": each.speaker, "text": each.text} for each in talk(*texts).lines],
            "labels": {"tension": level},
        }
        for texts, level in ((QUARREL, 3), (ERRANDS, 0))
    ]
    (path := tmp_path / "mine.jsonl").write_text("\n".join(map(json.dumps, records)))
    parser = argparse.ArgumentParser()
    evaluate.add_arguments(parser)
    assert evaluate.run(parser.parse_args([str(path), "--json"])) == 0
    dimensions = json.loads(capsys.readouterr().out)["dimensions"]
    assert dimensions["tension"]["kappa"] > 0.8
    assert dimensions["joy"] == {"kappa": None, "labelled": 0, "abstained": 0}
    assert evaluate.run(parser.parse_args([str(path)])) == 0
    assert "tension" in capsys.readouterr().out
