"""The questions' files: what each question means, its slots filled in, and the slips that people make in typing."""

# ruff: noqa: RUF001 - the Greek letters are meant

import random
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import voluptuous as vol

from benchmarks.ask_year import DAY, FIRST_DAY, NAMES, PEOPLE, ROOMS, SOUNDS, TODAY
from homesense.domain.reading import Dimension, IncidentKind

PARTS = {
    "morning": (5, 12), "afternoon": (12, 18), "evening": (18, 24), "night": (22, 30), "whole night": (18, 30),
    "breakfast": (6, 10), "lunch": (12, 15), "dinner": (18, 22), "bedtime": (20, 24),
}  # fmt: skip
MONTHS = {
    "en": "January February March April May June July August September October November December",
    "el": "Ιανουαρίου Φεβρουαρίου Μαρτίου Απριλίου Μαΐου Ιουνίου Ιουλίου Αυγούστου "
    "Σεπτεμβρίου Οκτωβρίου Νοεμβρίου Δεκεμβρίου",
}
_ARTICLES = (("η", "την", "της"), ("ο", "τον", "του"))
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ")
_PLAIN = "the our and for του της των τον την τις τους μας μου και για στο στη στην"
_END = r"(\d{4}-\d\d-\d\d|day2?|month2?)"
_SCOPE = {
    "when": vol.Match(rf"({_END}|{_END}?\.\.{_END}?)\Z"),
    "part": vol.Any(vol.In(PARTS), vol.ExactSequence([vol.Any(int, float)] * 2)),
    "weekdays": [vol.In(["mon", "tue", "wed", "thu", "fri", "sat", "sun"])],
    "room": vol.In(ROOMS),
    "during": vol.In(SOUNDS),
}
_COMMON = {vol.Required("language"): vol.In(NAMES), vol.Required("text"): str}
_ANSWERABLE = {
    vol.Required("asks"): vol.In(["whether", "list", "count", "days", "length", "first", "last", "compare", "change"]),
    vol.Required("matter"): vol.In(["talk", "incident", *IncidentKind, *Dimension, *SOUNDS]),
    vol.Optional("who", default="anyone"): vol.In(["anyone", "me", "pair", "three"]),
    "versus": _SCOPE,
    "after": str,
}
_FILE = vol.Schema(
    {
        vol.Required("questions"): [_COMMON | _ANSWERABLE | _SCOPE],
        vol.Required("unanswerable"): [_COMMON],
        vol.Required("subjects"): [
            _COMMON | {vol.Required("subject"): str, vol.Required("turns"): vol.All([str], vol.Length(min=2, max=12))}
        ],
    }
)


def questions_in(path: Path) -> dict[str, list[dict[str, Any]]]:
    """A file of questions, checked."""
    try:
        found: dict[str, list[dict[str, Any]]] = _FILE(tomllib.loads(path.read_text("utf-8")))
        for each in (one for some in found.values() for one in some):
            blanks = fill(each, random.Random(0)).blanks | {"subject": ""}  # noqa: S311
            f"{each['text']} {each.get('after', '')}".format_map(blanks)
            if ("versus" in each) != (each.get("asks") == "compare"):
                raise vol.Invalid(f"versus goes with compare, in {each['text']!r}")  # noqa: TRY301
            if shared := _roots(each.get("subject", "")) & _roots(" ".join(each.get("turns", ()))):
                raise vol.Invalid(f"{each['subject']!r} is no paraphrase: its turns have {min(shared)!r}")  # noqa: TRY301
    except (OSError, ValueError, KeyError, vol.Invalid) as error:
        raise SystemExit(f"{path}: {type(error).__name__}: {error}") from None
    return found


def _roots(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{3,}", _unaccented(text.lower())) if word not in _PLAIN.split()}


def _unaccented(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))


@dataclass(frozen=True)
class Case:
    """A question with its slots filled. `people` are the asker, `other` and `third`."""

    meaning: Mapping[str, Any]
    people: tuple[str, ...]
    spans: Mapping[str, tuple[date, date]]
    blanks: dict[str, str]

    @property
    def text(self) -> str:
        """The question."""
        return str(self.meaning["text"].format_map(self.blanks))

    @property
    def together(self) -> set[str]:
        """Who must all have taken part."""
        return set(self.people[: {"pair": 2, "three": 3}.get(self.meaning.get("who", ""), 1)])


def fill(meaning: Mapping[str, Any], rng: random.Random, day: date | None = None) -> Case:
    """Choose people and dates. The asker is one of the first two residents."""
    language, asker = meaning["language"], rng.choice(PEOPLE[:2])
    people = (asker, *rng.sample([each for each in PEOPLE if each != asker], 2))
    day = day or FIRST_DAY + DAY * rng.randrange(5, 335)
    months = sorted(rng.sample(range(1, TODAY.month), 2))
    spans = {"day": (day, day), "day2": (later := day + DAY * rng.randint(2, 20), later)}
    blanks = {"subject": meaning.get("subject", "")}
    for slot, month in zip(("month", "month2"), months, strict=True):
        spans[slot] = (date(TODAY.year, month, 1), date(TODAY.year, month + 1, 1) - DAY)
        name = MONTHS[language].split()[month - 1]
        blanks[slot] = name if language == "en" else _accusative(month)
        blanks[f"{slot}_gen"] = name
    form = rng.randrange(6)
    blanks |= {slot: _date(spans[slot][0], language, form) for slot in ("day", "day2")}
    for slot, who in zip(("other", "third"), people[1:], strict=True):
        blanks |= dict(_name(slot, PEOPLE.index(who), language))
    return Case(meaning, people, spans, blanks)


def _accusative(month: int) -> str:
    return "Ιανουάριο Φεβρουάριο Μάρτιο Απρίλιο Μάιο Ιούνιο Ιούλιο Αύγουστο Σεπτέμβριο Οκτώβριο".split()[month - 1]  # noqa: SIM905


def _name(slot: str, number: int, language: str) -> Iterator[tuple[str, str]]:
    name, male = NAMES[language][number], number % 2
    if language == "en":
        yield slot, name
        return
    cases = (
        (name, name[:-1], f"{name[:-2]}ου" if name.endswith("ος") else name[:-1]) if male else (name, name, f"{name}ς")
    )
    for ending, article, form in zip(("", "_acc", "_gen"), _ARTICLES[male], cases, strict=True):
        yield slot + ending, f"{article} {form}"


def _date(day: date, language: str, form: int) -> str:
    month = MONTHS[language].split()[day.month - 1]
    suffix = "th" if 10 < day.day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")  # noqa: PLR2004
    shared = (
        f"{day.day} {month}",
        f"{day.day} {month} {day.year}",
        f"{day:%d/%m}",
        f"{day.day}/{day.month}/{day.year}",
    )
    own = (f"{month} {day.day}{suffix}", f"the {day.day}{suffix} of {month}") if language == "en" else shared[:2]
    return (*shared, *own)[form]


def as_typed(text: str, rng: random.Random, how: int) -> str:
    """As written; in lower case, without accents or punctuation; or with a slip in a word of four letters or more."""
    if how % 3 == 1:
        return re.sub(r"[?;!,'\u2019]|\.$", "", _unaccented(text.lower()))
    words = list(re.finditer(r"[^\W\d_]{4,}", text))
    if how % 3 == 0 or not words:
        return text
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end())
    letter = _unaccented(text[at].lower())
    row = next((each for each in _KEYS if letter in each), letter * 2)
    beside = row[place - 1] if (place := row.index(letter)) else row[1]
    head, tail = text[: at - 1], text[at + 1 :]
    slips = (text[at] + text[at - 1], text[at - 1], text[at - 1] + text[at] * 2, text[at - 1] + beside)
    return (head + rng.choice(slips) + tail).lower()
