"""Score the reader on labelled dialogues."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from rich.console import Console
from rich.progress import track

from homesense.cli.readers import add_reader, bare_reader, model_from
from homesense.reading.agreement import Agreement, Finds, agreement
from homesense.reading.labels import labelled_in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command's arguments."""
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help='JSON Lines with "labels", or the corpus format'
    )
    add_reader(parser)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    """Read every dialogue, and print how well the readings agree with the labels."""
    dialogues = [each for path in args.files for each in labelled_in(path)]
    name, read = bare_reader(model_from(args))
    console = Console(stderr=True)
    shown = track(dialogues, "Reading", console=console, transient=True, disable=not console.is_terminal)
    found = agreement([(each, read(each.dialogue)) for each in shown])
    if args.json:
        text = json.dumps({"reader": name, "dialogues": len(dialogues), **_document(found)})
    else:
        text = "\n".join([f"Reader: {name}. Dialogues: {len(dialogues)}.", *_rows(found)])
    print(text)  # noqa: T201 - the command's result
    return 0


def _document(found: Agreement) -> dict[str, object]:
    def counts(finds: Finds) -> dict[str, object]:
        shares = {"precision": finds.precision, "recall": finds.recall, "false_alarms": finds.false_alarms}
        return {**{name: _rounded(share) for name, share in shares.items()}, **asdict(finds)}

    return {
        "dimensions": {
            dimension: {"kappa": _rounded(each.value), "labelled": each.labelled, "abstained": each.abstained}
            for dimension, each in found.kappas.items()
        },
        "repair": counts(found.repair),
        "incidents": {kind: counts(each) for kind, each in found.incidents.items()},
    }


def _rows(found: Agreement) -> list[str]:
    rows = []
    if kappas := {dimension: each for dimension, each in found.kappas.items() if each.labelled}:
        rows += ["", f"{'':<16}{'Kappa':>10}{'Labelled':>10}{'Abstained':>10}"]
        rows += [
            f"{dimension:<16}{_cell(each.value, '.2f')}{each.labelled:>10}{each.abstained:>10}"
            for dimension, each in kappas.items()
        ]
    findings = {
        "repair": found.repair,
        **{kind.replace("_", " "): each for kind, each in found.incidents.items()},
    }
    if findings := {name: each for name, each in findings.items() if any(asdict(each).values())}:
        rows += ["", f"{'':<16}{'Precision':>10}{'Recall':>10}{'Labelled':>10}"]
        rows += [
            f"{name:<16}{_cell(each.precision, '.0%')}{_cell(each.recall, '.0%')}{each.right + each.missed:>10}"
            for name, each in findings.items()
        ]
    return rows


def _cell(value: float | None, style: str) -> str:
    return ("-" if value is None else format(value, style)).rjust(10)


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 3)
