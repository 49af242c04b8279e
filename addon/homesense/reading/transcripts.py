"""Dialogues given as text: JSON Lines, or a transcript as people type and save it."""

from datetime import tzinfo
from pathlib import Path

from homesense.domain.errors import InputError
from homesense.domain.reading import Dialogue
from homesense.reading.records import dialogue_of, is_json, records_in
from homesense.reading.text_files import text_of
from homesense.reading.typed import typed_dialogues


def dialogues_in(path: Path, zone: tzinfo) -> list[Dialogue]:
    """The file's dialogues, in order. A time with no offset is in `zone`."""
    text = text_of(path)
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    if not is_json(text):
        return typed_dialogues(text, str(path), zone)
    records = enumerate(records_in(text, str(path)), 1)
    return [dialogue_of(record, place, position, zone) for position, (place, record) in records]
