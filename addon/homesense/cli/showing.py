"""Output that several commands share."""

import json
import sys
from collections.abc import Mapping

from rich.console import Console
from rich.text import Text

from homesense.domain.reading import Dimension, Reading
from homesense.domain.status import Serving

_STRENGTHS = ("absent", "a trace", "present", "strong", "extreme")


def console() -> Console:
    """Standard output. What people said is never taken for markup."""
    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_json(document: object, *, indent: int | None = None) -> None:
    """Write a document to standard output, in UTF-8 whatever the locale."""
    sys.stdout.flush()
    sys.stdout.buffer.write(json.dumps(document, ensure_ascii=False, indent=indent).encode(errors="replace") + b"\n")


def reading_lines(reading: Reading, names: Mapping[str, str]) -> list[Text]:
    """A reading, for people."""
    scores = [(dimension, reading.scores.get(dimension)) for dimension in Dimension]
    if all(score is None for _, score in scores):
        return [Text("There is too little here to read.", style="dim")]
    parts = [
        f"{dimension} not judged" if score is None else f"{dimension} {score:.2f} ({_STRENGTHS[round(score * 4)]})"
        for dimension, score in scores
    ]
    lines = [Text(", ".join(parts), style="bold")]
    if seen := [*reading.types, *(["repair"] if reading.repair else [])]:
        lines.append(Text(f"seen: {', '.join(seen)}"))
    for incident in reading.incidents:
        people = " and ".join(names.get(each, each) for each in incident.people)
        lines.append(Text(f"{incident.kind.replace('_', ' ')}: {people}"))
    return lines


def serving_line(job: str, serving: Serving) -> str:
    """Which model does a job, and why if it is not the first choice."""
    because = f" ({'a fallback; ' if serving.model else ''}{serving.fallback})" if serving.fallback else ""
    return f"{job:<8}{serving.model or 'off'}{because}"
