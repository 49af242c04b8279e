"""Labelled dialogues from a file: JSON Lines with "labels", or the corpus format."""

from datetime import UTC
from pathlib import Path

from homesense.domain.errors import InputError
from homesense.domain.reading import Dialogue, Dimension, IncidentKind
from homesense.reading.corpus import TOP_LEVEL, Labelled, parse_corpus
from homesense.reading.records import dialogue_of, is_json, records_in
from homesense.reading.text_files import text_of
from homesense.reading.transcripts import check_turns

# Records keep numbers as they are written. "1.0" is left out: it could be a level, or the top score.
_LEVELS = {text: level for level in range(TOP_LEVEL + 1) for text in (str(level), f"{level}.0") if text != "1.0"}
_KEYS = (*Dimension, "repair", "incidents")


def labelled_in(path: Path) -> list[Labelled]:
    """The file's dialogues with their labels, in order."""
    text = text_of(path)
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    if is_json(text):
        found = [
            _labelled(dialogue_of(record, place, position, UTC), record.get("labels"), place)
            for position, (place, record) in enumerate(records_in(text, str(path)), 1)
        ]
    else:
        found = parse_corpus(text, str(path))
    check_turns((each.dialogue for each in found), path)
    return found


def _labelled(dialogue: Dialogue, labels: object, place: str) -> Labelled:
    if not isinstance(labels, dict) or not any(key in labels for key in _KEYS):
        raise InputError(f'{place}: expected "labels" with any of {", ".join(_KEYS)}')
    levels = {}
    for dimension in Dimension:
        if (level := labels.get(dimension)) is not None:
            if str(level) not in _LEVELS:
                raise InputError(f'{place}: "{dimension}" must be a whole number from 0 to {TOP_LEVEL}')
            levels[dimension] = _LEVELS[level]
    repair = labels.get("repair")
    if not isinstance(repair, bool | None):
        raise InputError(f'{place}: "repair" must be true or false')
    return Labelled(dialogue, levels, repair, _incidents(labels.get("incidents"), place))


def _incidents(kinds: object, place: str) -> frozenset[IncidentKind] | None:
    if kinds is None:
        return None
    if not isinstance(kinds, list) or any(kind not in list(IncidentKind) for kind in kinds):
        raise InputError(f'{place}: "incidents" must be a list of {", ".join(IncidentKind)}')
    return frozenset(map(IncidentKind, kinds))
