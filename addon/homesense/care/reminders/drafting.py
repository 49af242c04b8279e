"""From "take my tablets at eight every morning" to a reminder, or to the question that is still open."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta, tzinfo

from homesense.care.reminders.language import Language, Sentence
from homesense.care.reminders.lists import LONGEST_TEXT
from homesense.care.reminders.timing import instant
from homesense.domain.activity import Activity
from homesense.domain.clock import day_of
from homesense.domain.reminders import EVERY_DAY, Cue, Daily, Moment, Once, When
from homesense.hearing.kokora.spelling import likeness

ACTIVITIES = (Activity.COOKING, Activity.PERSONAL_CARE, Activity.WATER_USE, Activity.MEDIA)
WORKDAYS = (0, 1, 2, 3, 4)
_SETS_OF_DAYS = {"workdays": WORKDAYS, "weekends": (5, 6), "daily": EVERY_DAY}
_SAME_ROOM = 0.8  # Takes in a Greek ending, but not "bathroom" for "bedroom".
_NOON, _DAWN, _HOURS, _MINUTES = 12, 6, 24, 60
_FURTHEST_MINUTES = 366 * 24 * 60


@dataclass
class Draft:
    """What has been understood so far. Each list gets an entry for each time that its kind of thing was said."""

    language: Language
    rooms: Mapping[str, str]
    """Their names, by id."""
    private: bool = False
    task: str = field(default="", repr=False)
    _cues: list[Cue] = field(default_factory=list)
    _lengths: list[int] = field(default_factory=list)
    _clocks: list[tuple[int, int, bool]] = field(default_factory=list)
    """The hour, the minutes after it, and whether the hour can be only one of the 24."""
    _days: list[tuple[str, tuple[int, ...]]] = field(default_factory=list)
    _parts: set[str] = field(default_factory=set)
    _beyond: bool = False

    def hear(self, sentence: Sentence) -> None:
        """Take in a request, without its "remind me"."""
        self._take_when(sentence)
        self._beyond |= bool(sentence.find("beyond"))
        self.task = self.task or sentence.trim("link").text

    def answer(self, question: str, text: str) -> None:
        """Take in the answer to a question that `settle` gave."""
        sentence = Sentence(text, self.language).trim()
        if question == "ask_room":
            self._cues = [Cue(Moment.ROOM, self._room(sentence.bare), self._cues[0].repeat)]
        elif question == "ask_part":
            self._parts |= {self.language.parts[each[0]] for each in sentence.matches("part")}
            self._parts |= {"evening"} if sentence.find("later") else set()
        elif question == "ask_when" and (minutes := self.language.minutes(sentence.bare)):
            self._lengths.append(minutes)
        elif question != "ask_task" and (sentence.bare[:1].isdecimal() or sentence.opens("count")):
            self.hear(Sentence(f"{self.language.data['patterns']['lead']} {sentence.text}", self.language))
        else:
            self.hear(sentence)

    def settle(self, now: datetime, zone: tzinfo) -> When | str:
        """When it is for, or else the key of what to say. Those that begin with "ask" want an answer."""
        timed = bool(self._clocks or self._days or self._parts)
        several = len(self._cues) + len(self._lengths) + timed > 1 or max(len(self._clocks), len(self._days)) > 1
        halves = {each == "morning" for each in self._parts}
        for wrong, key in (
            (self._beyond or several or len(halves) > 1, "beyond"),
            (any(each > _FURTHEST_MINUTES for each in self._lengths), "beyond"),
            (len(self.task) > LONGEST_TEXT, "too_long"),
            (not self.task, "ask_task"),
            (any(each.moment is Moment.ROOM and not each.what for each in self._cues), "ask_room"),
            (not (self._cues or self._lengths or timed), "ask_when"),
            (timed and not self._clocks, "ask_time"),
            (self._clocks and not (self._clocks[0][2] or self._parts), "ask_part"),
        ):
            if wrong:
                return key
        if self._cues:
            return self._cues[0]
        return Once(now + timedelta(minutes=self._lengths[0])) if self._lengths else self._at_a_time(now, zone)

    def _at_a_time(self, now: datetime, zone: tzinfo) -> When | str:
        hour, minutes, exact = self._clocks[0]
        late = bool(self._parts & {"night", "evening"})
        if not exact:
            hour %= _NOON
            small_hours = (hour == 0 and late) or (hour < _DAWN and "night" in self._parts)
            hour += 0 if small_hours or "morning" in self._parts else _NOON
        at = time(*divmod((hour * _MINUTES + minutes) % (_HOURS * _MINUTES), _MINUTES))
        kind, days = self._days[0] if self._days else ("any", EVERY_DAY)
        if kind == "every":
            return Daily(at, days)
        if len(days) not in {1, len(EVERY_DAY)}:
            return "beyond"
        # One o'clock tonight is on tomorrow's date, unless it is already past midnight.
        after_midnight = (late or (exact and hour == 0)) and at.hour < _DAWN <= now.astimezone(zone).hour
        ahead = {"today": [0], "tomorrow": [1]}.get(kind, list(range(len(EVERY_DAY) + 1)))
        dates = [day for each in ahead if (day := day_of(now, zone) + timedelta(days=each)).weekday() in days]
        dues = [instant(day + timedelta(days=after_midnight and kind != "any"), at, zone) for day in dates]
        return next((Once(due) for due in dues if due > now), "passed")

    def _take_when(self, sentence: Sentence) -> None:
        for name in (Moment.LEAVING, *ACTIVITIES, Moment.ROOM):
            if found := sentence.take(name):
                moment, what = (name, "") if isinstance(name, Moment) else (Moment.ACTIVITY, name.value)
                room = self._room(found["room"]) if moment is Moment.ROOM else ""
                self._cues.append(Cue(moment, what or room, bool(found["every"])))
        for found in sentence.matches("length"):
            if minutes := self.language.minutes(found["length"]):
                sentence.remove(found)
                self._lengths.append(minutes)
                break
        while found := sentence.take("clocks"):
            self._take_clock(self._with_part(found))
        self._take_days(sentence)

    def _take_days(self, sentence: Sentence) -> None:
        for name, days in _SETS_OF_DAYS.items():
            while found := sentence.take(name):
                self._with_part(found)
                self._days.append(("every", days))
        while found := sentence.take("days"):
            days = tuple(number for number, day in enumerate(self.language.weekdays) if day in found["days"])
            self._days.append(("every" if self._with_part(found)["every"] else "on", days))
        for name in ("tomorrow", "today"):
            if found := sentence.take(name):
                self._with_part(found)
                self._days.append((name, EVERY_DAY))
        while found := sentence.take("part_of_day"):
            self._with_part(found)

    def _take_clock(self, said: Mapping[str, str]) -> None:
        number = self.language.number
        written = said.get("exact") or said["hour"]
        hour, minutes = number(written), number(said.get("minute") or said.get("past") or "")
        self._beyond |= hour >= _HOURS or minutes >= _MINUTES
        exact = bool(said.get("exact")) or hour > _NOON or written.startswith("0")
        self._clocks.append((hour, minutes - number(said.get("to") or ""), exact))

    def _with_part(self, found: re.Match[str]) -> dict[str, str]:
        said = found.groupdict("")
        if part := said.get("part") or said.get("parts"):
            self._parts.add(self.language.parts[part])
        return said

    def _room(self, words: str) -> str:
        said = words.split()
        endings = [" ".join(said[first:]) for first in range(len(said))]  # "It's the hall".
        scores = {key: max((likeness(each, name) for each in endings), default=0) for key, name in self.rooms.items()}
        best = [key for key, score in scores.items() if score == max(scores.values()) and score >= _SAME_ROOM]
        return best[0] if len(best) == 1 else ""
