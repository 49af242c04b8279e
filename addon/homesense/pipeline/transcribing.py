"""The slow lane's first half: take clips from the spool in order, and put back what was heard in them."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from homesense.domain.audio import LONGEST_CLIP_SECONDS, Clip, cut
from homesense.domain.clock import gap
from homesense.domain.house import Mode
from homesense.domain.observation import Observation, Outcome
from homesense.hearing.copies import SKEW, Sketch, sketch_of
from homesense.hearing.ears import Ears
from homesense.pipeline.spool import Entry, Spool
from homesense.pipeline.watch import Watch
from homesense.privacy.gate import Gate

_LOGGER = logging.getLogger(__name__)
_TIME_FOR_COPIES = timedelta(seconds=2)
_LONGEST_WAIT = timedelta(seconds=LONGEST_CLIP_SECONDS + 5)
# Whisper is cheaper by the second with several lines at once. With their copies, this fills a few windows.
_BATCH_SECONDS = 120
_SKETCHES_KEPT = timedelta(minutes=1)
_MOST_SKETCHES = 200  # About 50 MB. Only a backlog on a fast machine brings more in a minute.
# Another room's clock may put the start of a command a little earlier.
_BEFORE_A_COMMAND_SECONDS = 0.25


class Transcribing:
    """Belongs to one thread."""

    def __init__(self, spool: Spool, watch: Watch, gate: Gate) -> None:
        self._spool = spool
        self._watch = watch
        self._gate = gate
        self._past: list[tuple[datetime, Sketch]] = []

    def batch(self, now: datetime, patience: timedelta) -> list[Entry]:
        """The next clips to hear: those whose copies have arrived, once there are enough or `patience` runs out."""
        growing, waiting = self._watch.earliest_growing(), self._spool.waiting()
        # However slow the last batch was, a safety-only room's sketch must still silence its copies in the next.
        self._past = [
            (at, sketch)
            for place, (at, sketch) in enumerate(self._past)
            if (now - at < _SKETCHES_KEPT and len(self._past) - place <= _MOST_SKETCHES)
            or (waiting and gap(sketch, waiting[0]) < SKEW.total_seconds())
        ]
        found, seconds = [], 0.0
        for entry in waiting:
            waited = now - max(entry.arrived, entry.end)
            copy_on_its_way = growing is not None and growing < entry.end and waited < _LONGEST_WAIT
            if waited >= _TIME_FOR_COPIES and not copy_on_its_way and not self._watch.pending(entry.id):
                found.append(entry)
                if (seconds := seconds + entry.seconds) >= _BATCH_SECONDS:
                    return found
        return found if any(now - max(entry.arrived, entry.end) >= patience for entry in found) else []

    def hear(
        self, batch: Sequence[Entry], ears: Ears, languages: Sequence[str], now: datetime
    ) -> list[tuple[Observation, Clip]]:
        """An observation for each clip of a batch that is in a full room, with its audio."""
        found = {entry.id: entry for each in batch for entry in self._spool.waiting_near(each, SKEW.total_seconds())}
        near = [entry for entry in found.values() if self._gate.mode(entry.room, entry) is not Mode.OFF]
        clips = {entry.id: self._allowed(clip) for entry in near if (clip := self._spool.audio(entry.id))}
        sketches = {clip.id: sketch_of(clip) for clip in clips.values()}
        # A safety-only room's clip is never transcribed, but as the best copy it silences the others.
        around = [*sketches.values(), *(sketch for _, sketch in self._past)]
        full = [clips[each.id] for each in batch if each.id in clips and self._gate.mode(each.room, each) is Mode.FULL]
        self._past += [(now, sketches[entry.id]) for entry in batch if entry.id in sketches]
        heard = _each_on_failure(ears, [(clip, sketches[clip.id]) for clip in full], around, languages)
        return list(zip(heard, full, strict=True))

    def _allowed(self, clip: Clip) -> Clip:
        samples = clip.samples.copy()
        for period in self._gate.barred(clip.room, clip):
            start, end = ((at - clip.start).total_seconds() for at in (period.start, min(period.end, clip.end)))
            cut(samples, start - _BEFORE_A_COMMAND_SECONDS, end)[:] = 0
        return replace(clip, samples=samples)


def _each_on_failure(
    ears: Ears, clips: Sequence[tuple[Clip, Sketch]], around: Sequence[Sketch], languages: Sequence[str]
) -> list[Observation]:
    """One clip that breaks a model must not take its batch with it, nor block the queue."""
    try:
        return ears.hear(clips, around, languages)
    except Exception as error:  # noqa: BLE001 - models raise anything, and a message might quote words
        if len(clips) > 1:
            return [each for pair in clips for each in _each_on_failure(ears, [pair], around, languages)]
        _LOGGER.error("A clip could not be heard: %s", type(error).__name__)  # noqa: TRY400
        return [Observation(c.id, c.source, c.room, c.start, c.end, Outcome.UNREADABLE) for c, _ in clips]
