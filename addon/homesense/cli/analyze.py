"""`homesense analyze`: recordings, through the same pipeline as live audio."""

import argparse
import logging
import re
import sys
from dataclasses import asdict, replace
from datetime import tzinfo
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from homesense.app.files import Findings, analyse_recordings, stored_settings
from homesense.app.senses import models_document
from homesense.cli.findings import show_findings
from homesense.cli.options import add_models, models_from
from homesense.cli.showing import print_json
from homesense.domain.audio import Clip
from homesense.domain.errors import InputError
from homesense.domain.settings import SETTINGS, validated
from homesense.domain.talk import exchange_document, stamp, turn_document
from homesense.hearing.decode import decode
from homesense.hearing.kokora import check_name
from homesense.hearing.recordings import Recordings, find_recordings
from homesense.hearing.words import check_languages

_LOGGER = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add this command's options."""
    parser.add_argument("path", type=Path, metavar="PATH", help="an audio file, or a folder with rooms/ and voices/")
    parser.add_argument("--language", action="append", help="a code such as el, or several with commas (default: en)")
    parser.add_argument("--timezone", help="the zone of the times in file names (default: UTC)")
    parser.add_argument("--name", help="the name that commands begin with (default: Kokora)")
    parser.add_argument("--data", type=Path, metavar="DIR", help="keep the conversations in this store")
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    add_models(parser)


def run(args: argparse.Namespace) -> int:
    """Analyse the recordings, and print what was found."""
    codes = re.findall(r"[^,\s]+", ",".join(args.language or []))
    languages = args.language and [re.split(r"[-_]", code)[0].lower() for code in codes]
    given = {"name": args.name, "languages": languages, "time_zone": args.timezone}
    chosen = validated(SETTINGS, {key: value for key, value in given.items() if value is not None})
    settings = replace(stored_settings(args.data), **chosen)
    recordings = find_recordings(args.path, settings.zone)
    _check_any_is_audio(recordings)
    check_name(settings.name)
    check_languages(settings.languages)
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("Listening", total=len(recordings.files) if len(recordings.files) > 1 else None)
        seen: set[str] = set()

        def played(clip: Clip) -> None:
            seen.add(clip.source)
            progress.update(task, completed=len(seen) - 1)

        findings = analyse_recordings(recordings, settings, models_from(args), args.data, played)
    for result in findings.analysis.files.values():
        if result.error:
            _LOGGER.warning("%s", result.error)
    if args.json:
        print_json(_document(findings, settings.zone), indent=2)
    else:
        show_findings(findings, settings.zone)
    return 0


def _check_any_is_audio(recordings: Recordings) -> None:
    """Say so before the models are fetched, which takes minutes the first time."""
    errors = []
    for recording in recordings.files:
        try:
            next(decode(recording.path), None)
        except InputError as error:
            errors.append(str(error))
        else:
            return
    raise InputError(errors[0] + (f"; nor can the other {len(errors) - 1} be read" if len(errors) > 1 else ""))


def _document(findings: Findings, zone: tzinfo) -> dict[str, object]:
    analysis = findings.analysis
    return {
        "clips": [
            {
                "file": name,
                "outcome": result.outcome,
                "sounds": [{"label": sound.label, "score": round(sound.score, 2)} for sound in result.sounds],
                "error": result.error,
            }
            for name, result in analysis.files.items()
        ],
        "turns": [turn_document(turn, findings.names, zone) for turn in analysis.turns],
        "exchanges": [
            exchange_document(exchange, findings.names, zone)
            for exchange in analysis.exchanges
            if len(exchange.participants) > 1
        ],
        "pauses": [{"start": stamp(pause.start, zone), "end": stamp(pause.end, zone)} for pause in analysis.pauses],
        "lamps": {dimension.value: asdict(lamp) for dimension, lamp in findings.week.lamps.items()},
        "models": models_document(findings.serving),
        "fallbacks": {job: each.fallback for job, each in findings.serving.items() if each.fallback},
    }
