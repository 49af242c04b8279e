"""Whose voice the rooms are hearing, while they are still hearing it. No words are involved."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from homesense.domain.audio import Clip, cut
from homesense.domain.clock import Period, gap
from homesense.hearing.copies import Sketch, Stretch, own_speech, sketch_of
from homesense.models.voices import VoiceModel
from homesense.privacy.house import House
from homesense.voice.echoes import Echoes
from homesense.voice.locator import Locator
from homesense.voice.recent import Latest, Recent
from homesense.voice.talkers import Talkers

_FIRST_LOOK = timedelta(seconds=2.2)
_NEXT_LOOK = timedelta(seconds=0.9)
_LONGEST_LOOK = timedelta(seconds=6)
_WORTH_A_LOOK = timedelta(seconds=0.1)
_TIME_FOR_COPIES = timedelta(seconds=0.2)
# A growing clip is passed on twice a second. One that is further behind is held up, and may be the better copy.
_HELD_UP = timedelta(seconds=0.6)
_TIME_FOR_LATE_COPIES = timedelta(seconds=1)
_PHRASE_GAP_SECONDS = 0.6
_SHORTEST_SECONDS = 0.7
_MARGIN_SECONDS = 0.1


class Finder:
    """Tells the locator. Use it from one thread."""

    def __init__(self, house: House, recent: Recent, echoes: Echoes, talkers: Talkers, locator: Locator) -> None:
        self._talkers = talkers
        self._house, self._recent, self._echoes, self._locator = house, recent, echoes, locator
        self._looked: dict[str, datetime] = {}
        self._settled: dict[str, datetime] = {}
        """How far into each clip the voices have been named."""
        self._due: datetime | None = None

    def step(self, model: VoiceModel) -> bool:
        """Look at what is new, if it is time. Returns whether anything still waits."""
        now, clips = self._house.clock(), self._recent.clips()
        self._looked = {each.clip.id: self._looked.get(each.clip.id, each.clip.start) for each in clips}
        self._settled = {each.clip.id: self._settled.get(each.clip.id, each.clip.start) for each in clips}
        fresh = [each for each in clips if each.clip.end - self._looked[each.clip.id] > _WORTH_A_LOOK]
        ready = [each.clip for each in fresh if self._ready(each, now)]
        self._due = (self._due or now + _TIME_FOR_COPIES) if ready else None
        if self._due and self._due <= now and (now - self._due > _TIME_FOR_LATE_COPIES or not _held_up(clips, ready)):
            first = min(ready, key=lambda clip: clip.end)
            together = [each.clip for each in clips if gap(each.clip, first) < 0]
            end = max(clip.end for clip in together if clip in ready)
            start = max(min(self._settled[clip.id] for clip in together if clip in ready), end - _LONGEST_LOOK)
            self._looked |= {clip.id: max(self._looked[clip.id], min(end, clip.end)) for clip in together}
            if named := self._look({clip.source for clip in together}, Period(start, end), model):
                self._settled |= {clip.id: max(named, self._settled[clip.id]) for clip in together}
        return bool(fresh)

    def _ready(self, latest: Latest, now: datetime) -> bool:
        clip = latest.clip
        enough = clip.end - self._settled[clip.id] >= _FIRST_LOOK and clip.end - self._looked[clip.id] >= _NEXT_LOOK
        return enough or latest.ended(now)

    def _look(self, sources: set[str], period: Period, model: VoiceModel) -> datetime | None:
        """Names the voices in a period, and returns when the last that was surely named ended."""
        house = self._house
        clips = [clip for source in sources if (clip := self._recent.heard_by(source, period))]
        sketches = {clip: sketch_of(clip) for clip in clips if not house.gate.barred(clip.room, clip)}
        heard = {
            clip: replace(sketch, stretches=tuple(each for each in sketch.stretches if not self._ours(clip, each)))
            for clip, sketch in sketches.items()
        }
        phrases = [
            phrase for clip, sketch in heard.items() for phrase in _phrases(clip, own_speech(sketch, heard.values()))
        ]
        named = None
        said: dict[str, list[Clip]] = {}
        sure: set[str | None] = set()
        for phrase in sorted(phrases, key=lambda each: each.end):
            if (talker := self._talkers.name(phrase, model)).likely:
                said.setdefault(talker.likely, []).append(phrase)
                sure.add(talker.sure)
                named = phrase.end if talker.sure else named
            else:
                self._locator.notice(phrase.room, None, phrase)
        for speaker, theirs in said.items():
            # A copy that was too unlike its original to be matched is the same sentence all the same.
            last = max((each for each in theirs if gap(each, theirs[-1]) < 0), key=lambda each: each.seconds)
            if not house.gate.shut:
                self._locator.hear(speaker, _clarity_by_room(last, heard), last, sure=speaker in sure)
        return named

    def _ours(self, clip: Clip, stretch: Stretch) -> bool:
        return self._echoes.may_be_ours(_part(clip, stretch.start - _MARGIN_SECONDS, stretch.end + _MARGIN_SECONDS))


def _held_up(clips: Sequence[Latest], ready: Sequence[Clip]) -> bool:
    """Whether some room is still sending a moment that another has sent."""
    return any(
        not each.whole and gap(each.clip, clip) < 0 and clip.end - each.clip.end > _HELD_UP
        for each in clips
        for clip in ready
    )


def _phrases(clip: Clip, stretches: Sequence[Stretch]) -> Iterator[Clip]:
    spans: list[tuple[float, float]] = []
    for each in stretches:
        start = spans.pop()[0] if spans and each.start - spans[-1][1] < _PHRASE_GAP_SECONDS else each.start
        spans.append((start, each.end))
    for start, end in spans:
        if end - start >= _SHORTEST_SECONDS:
            yield _part(clip, start - _MARGIN_SECONDS, end + _MARGIN_SECONDS)


def _clarity_by_room(phrase: Clip, heard: dict[Clip, Sketch]) -> dict[str, float]:
    """How well each room heard a phrase. Someone else who spoke elsewhere meanwhile does not count."""
    own = next(sketch for clip, sketch in heard.items() if clip.source == phrase.source)
    found: dict[str, float] = {}
    for clip, sketch in heard.items():
        during = [each for each in sketch.stretches if gap(Period(clip.at(each.start), clip.at(each.end)), phrase) < 0]
        if during:
            clarity = max(during, key=lambda each: each.end - each.start).clarity
            found[clip.room] = max(clarity, found.get(clip.room, clarity))
    ours = found[phrase.room]
    louder = {
        clip.room
        for clip, sketch in heard.items()
        if found.get(clip.room, ours) > ours and own_speech(own, [sketch]) == own_speech(own, [])
    }
    return {room: clarity for room, clarity in found.items() if room not in louder}


def _part(clip: Clip, start: float, end: float) -> Clip:
    return replace(clip, start=clip.at(max(0.0, start)), samples=cut(clip.samples, start, end))
