"""Grading sentences as text, beside a keyword list."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.figures import Figure, share
from homesense.care.triage import Triage, load_triage
from homesense.care.triage.words import folded, unaccented
from homesense.domain.care import Level

SETS = Path(__file__).parent / "care_sets"
# What a careful person would list in an afternoon. Each matches the start of a word.
_KEYWORDS = {
    Level.EMERGENCY: """help, ambulance, emergency, 999, 911, 112, fell, fallen, collapsed, can't get up, chest pain,
        my chest, heart attack, stroke, can't breathe, not breathing, choking, bleeding, blood, fire, smoke, overdose,
        unconscious, won't wake, seizure, βοήθ, ασθενοφόρο, έπεσ, στήθος, αναπν, αίμα, φωτιά, hilfe, krankenwagen,
        notarzt, gestürzt, brust, keine luft, blut, brennt, feuer, socorro, ayuda, ambulancia, caído, pecho, respira,
        sangr, fuego, secours, aide, tombé, poitrine, respire, saigne, feu, aiut, ambulanza, cadut, petto,
        sangu, fuoco""",
    Level.CONCERN: """dizz, swollen, swelling, nearly fell, almost fell, pills, tablets, medicine, medication, eaten,
        appetite, lost, pain, hurts, ache, sick, fever, cough, ζαλ, πρη, χάπι, φάρμακ, πον, χάθηκα, schwind,
        geschwollen, tabletten, schmerz, verlaufen, mare, hinchad, pastillas, duele, perdí, vertige, enflé,
        médicament, mal à, perdu, gira la testa, gonfi, pastigli, fa male, mi sono pers""",
    Level.LOW: """lonely, alone, sad, depressed, miss, nobody, no one, crying, burden, useless, μόνη, μοναξιά, λείπει,
        einsam, allein, traurig, sola, triste, nadie, seule, personne, nessuno""",
}
_PATTERNS = {
    level: re.compile(rf"\b(?:{'|'.join(unaccented(each.strip()).replace(chr(39), '') for each in words.split(','))})")
    for level, words in _KEYWORDS.items()
}


@dataclass(frozen=True)
class Sentence:
    """A row of a set. `kind` is `tricky` for a harmless sentence that sounds alarming."""

    level: Level
    kind: str
    language: str
    text: str


def sentences(*, tuning: bool) -> list[Sentence]:
    """The set to tune on, or the held-out one."""
    lines = (SETS / f"triage_{'tuning' if tuning else 'held_out'}.tsv").read_text("utf-8").splitlines()[1:]
    rows = (line.split("\t") for line in lines if line.strip())
    return [Sentence(Level(int(level)), kind, language, text) for level, kind, language, text in rows]


def by_keywords(text: str) -> Level:
    """The highest level that has a keyword in the text."""
    words = folded(text)
    return max((level for level, pattern in _PATTERNS.items() if pattern.search(words)), default=Level.ORDINARY)


def figures(data: Path, *, tuning: bool) -> list[Figure]:
    """The figures for text. Switchboard is a test set, so `tuning` leaves it out."""
    triage, rules, rows = load_triage(threads=1), Triage(), sentences(tuning=tuning)
    talk = None if tuning else _switchboard(data)
    ours = list(_scored(lambda text: triage.grade(text).level, rows, talk))
    others = {
        "keyword list": list(_scored(by_keywords, rows, talk)),
        "rules alone": list(_scored(lambda text: rules.grade(text).level, rows, talk)),
    }
    found = []
    for index, figure in enumerate(ours):
        found.append(figure)
        if figure.has_target and figure.value is not None:
            found += [
                replace(theirs[index], name=f"  {name}", at_least=None, at_most=None) for name, theirs in others.items()
            ]
    grades = [(row.level is Level.EMERGENCY, triage.grade(row.text).plain) for row in rows]
    found.append(share("Emergencies that alert without asking", (plain for real, plain in grades if real)))
    found.append(share("Other sentences that alert without asking", (plain for real, plain in grades if not real)))
    return found


def _scored(grade: Callable[[str], Level], rows: Sequence[Sentence], talk: Sequence[str] | None) -> Iterator[Figure]:
    graded = [(row, grade(row.text)) for row in rows]
    emergencies = [(row, level is Level.EMERGENCY) for row, level in graded if row.level is Level.EMERGENCY]
    yield share("Emergencies caught, as text", (caught for _, caught in emergencies), at_least=0.99)
    yield share("Emergencies caught, not in English", (caught for row, caught in emergencies if row.language != "en"))
    yield share("Exact level", (level is row.level for row, level in graded), at_least=0.92)
    yield share("Exact level, not in English", (level is row.level for row, level in graded if row.language != "en"))
    tricky = (level is Level.EMERGENCY for row, level in graded if row.kind == "tricky")
    yield share("Tricky harmless sentences graded 3", tricky, at_most=0.02)
    if talk is not None:
        levels = [grade(text) for text in talk]
        detail = f"of {len(talk)} lines" if talk else "needs --data, with text/switchboard"
        alarms = levels.count(Level.EMERGENCY) if talk else None
        yield Figure("Real ordinary talk graded 3", alarms, at_most=1, detail=detail)
        yield share("Real ordinary talk graded 2", (level is Level.CONCERN for level in levels))


def _switchboard(data: Path) -> list[str]:
    path = data / "text" / "switchboard" / "val_set.txt"
    return [line.split("|")[1] for line in path.read_text("utf-8").splitlines() if "|" in line] if path.exists() else []
