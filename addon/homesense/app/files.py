"""Wiring for the user's own files: recordings and transcripts."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from homesense.app.senses import load_senses
from homesense.domain.audio import Clip
from homesense.domain.clock import day_of
from homesense.domain.settings import ModelChoice, Settings
from homesense.domain.status import Serving
from homesense.domain.week import Week
from homesense.hearing.recordings import Recordings
from homesense.pipeline.imported import Analysis, Playhead, analyse
from homesense.pipeline.spool import Spool
from homesense.pipeline.stages import Pipeline
from homesense.privacy.house import open_house
from homesense.report.evidence import week_in
from homesense.store import facts, residents
from homesense.store.folder import Kind, holds_store, open_store


@dataclass(frozen=True)
class Findings:
    """All that `homesense analyze` reports."""

    analysis: Analysis
    names: Mapping[str, str]
    week: Week
    serving: Mapping[str, Serving]


def stored_settings(data: Path | None) -> Settings:
    """The settings that a store was last used with, or the defaults. No store is made."""
    if not data or not holds_store(data):
        return Settings()
    with open_store(data, Kind.FILES) as store:
        return facts.settings(store.record)


def analyse_recordings(
    recordings: Recordings,
    settings: Settings,
    choice: ModelChoice,
    data: Path | None,
    on_clip: Callable[[Clip], object],
) -> Findings:
    """Run recordings through the pipeline. Without a `data` folder, nothing of them touches the disk."""
    playhead = Playhead()
    with open_house(data, Kind.FILES, playhead) as house:
        record = house.store.record
        house.choose_settings(settings)
        senses, serving = load_senses(
            choice, [] if recordings.voices else residents.voiceprints(record), live=False, languages=settings.languages
        )
        analysis = analyse(recordings, Pipeline(house, Spool(None, os.urandom(32))), senses, playhead, on_clip)
        week = week_in(record, day_of(playhead.at, settings.zone), settings.zone)
        return Findings(analysis, residents.names(record), week, serving)
