"""Dialogues given as text: JSON Lines, or a transcript as people type and save it."""

from collections.abc import Iterable
from datetime import tzinfo
from pathlib import Path

from homesense.domain.errors import InputError
from homesense.domain.reading import Dialogue
from homesense.reading.records import dialogue_of, is_json, records_in
from homesense.reading.text_files import text_of
from homesense.reading.typed import typed_dialogues

LONGEST_TURN = 100_000  # Two hours of speech.


def dialogues_in(path: Path, zone: tzinfo) -> list[Dialogue]:
    """The file's dialogues, in order. A time with no offset is in `zone`."""
    return dialogues_from(text_of(path), path, zone)


def dialogues_from(text: str, path: Path, zone: tzinfo) -> list[Dialogue]:
    """The same from the file's text, since a pipe can be read only once."""
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    if is_json(text):
        records = enumerate(records_in(text, str(path)), 1)
        dialogues = [dialogue_of(record, place, position, zone) for position, (place, record) in records]
    else:
        dialogues = typed_dialogues(text, str(path), zone)
    check_turns(dialogues, path)
    return dialogues


def check_turns(dialogues: Iterable[Dialogue], path: Path) -> None:
    """Refuse a turn that nobody could have said."""
    for number, dialogue in enumerate(dialogues, 1):
        if any(len(line.text) > LONGEST_TURN for line in dialogue.lines):
            raise InputError(f"{path}: dialogue {number} has a turn of more than {LONGEST_TURN:,} characters")
