import json

import pytest
from sklearn.metrics import cohen_kappa_score

from homesense.domain.errors import InputError
from homesense.domain.reading import Dialogue, Dimension, IncidentKind, Reading
from homesense.reading.agreement import agreement, quadratic_kappa
from homesense.reading.corpus import Labelled
from homesense.reading.labels import labelled_in


def test_kappa_is_the_textbook_one():
    one, two = [0, 0, 1, 2, 4, 3, 0, 2], [0, 1, 1, 0, 3, 4, 0, 2]
    assert quadratic_kappa(one, two) == pytest.approx(cohen_kappa_score(one, two, weights="quadratic"))
    assert quadratic_kappa([0, 0], [0, 0]) is None


def test_abstaining_counts_as_a_miss():
    tense, calm = (Labelled(Dialogue("1", ()), {Dimension.TENSION: level}, repair=bool(level)) for level in (3, 0))
    found = agreement([(tense, Reading("r", {})), (calm, Reading("r", {Dimension.TENSION: 0.0}))])
    assert (found.kappas[Dimension.TENSION].value, found.kappas[Dimension.TENSION].abstained) == (0, 1)
    assert (found.repair.recall, found.repair.precision, found.repair.false_alarms) == (0, None, 0)


def test_both_formats_give_the_same_labels(tmp_path):
    (tmp_path / "a.txt").write_text("== 1 en couple | W0 J1 D0 T3 | repair | quarrel | -\nA: Ha. {sarcasm laugh}\n")
    labels = {"warmth": 0, "joy": 1, "withdrawal": 0, "tension": 3, "repair": True, "incidents": ["quarrel"]}
    turns = [{"speaker": "A", "text": "Ha.", "laughter": True}]
    (tmp_path / "b.jsonl").write_text(json.dumps({"language": "en", "turns": turns, "labels": labels}))
    [one], [two] = labelled_in(tmp_path / "a.txt"), labelled_in(tmp_path / "b.jsonl")
    assert (one.dialogue, one.levels, one.repair) == (two.dialogue, two.levels, two.repair)
    assert one.incidents == two.incidents == {IncidentKind.QUARREL}


@pytest.mark.parametrize(
    "text",
    [
        '{"turns": []}',
        '{"turns": [], "labels": {"joy": 0.5}}',
        '{"turns": [], "labels": {"repair": "yes"}}',
        '{"turns": [], "labels": {"incidents": ["row"]}}',
        "A: No header. {other}",
        "== 1 en couple | W0 J0 D0 T0 | - | row | -",
    ],
)
def test_bad_labels_name_the_line(tmp_path, text):
    (tmp_path / "bad").write_text(f"\n{text}")
    with pytest.raises(InputError, match="bad, line 2"):
        labelled_in(tmp_path / "bad")
