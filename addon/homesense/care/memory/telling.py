"""Put what the memory aid knows into words. Every blank is filled from what was kept."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo

from homesense.care.memory.day import Entry, Outline, in_order
from homesense.care.memory.things import Known
from homesense.domain.clock import Timed, day_of, gap
from homesense.domain.memory import Memory, Placing, Sighting, Trace
from homesense.report.words import Wording

_MOST_ENTRIES, _MOST_GAPS = 6, 2  # More than this is not taken in by ear.
_WEEK, _YEAR = 7, 330
_BY_EAR = {"cooking", "water_use", "personal_care", "media"}


@dataclass(frozen=True)
class Teller:
    """Words things for one moment. `names` are the rooms' and the residents', by id."""

    say: Wording
    now: datetime
    zone: tzinfo
    names: Mapping[str, str]

    def placed(self, placings: Sequence[Placing]) -> str:
        """What was just noted, so that a mishearing is noticed."""
        noted = (self._line("placed", thing=each.thing, place=each.place) for each in placings if each.place)
        return " ".join([self.say("noted"), *noted])

    def whereabouts(self, asked: str, known: Known, seen: tuple[str, Sighting] | None) -> str:
        """Where a thing is. `seen` is its kind, with the latest sighting of one."""
        lines = [
            self._line(
                "said" if each.place else "moved", thing=each.thing, place=each.place or "", when=self._when(each.at)
            )
            for each in known.found
        ] or [self._line("unknown", thing=asked)]
        if known.alike:
            lines.append(self._line("instead", things=self.say.listed(_lower(each.thing) for each in known.alike)))
        if seen and all(each.at < seen[1].at for each in known.found):
            kind, sighting = seen
            thing, place = self.say(f"seen.things.{kind}"), self.say(f"seen.places.{sighting.things[kind]}")
            room, when = self._name(sighting.room), self._when(sighting.at)
            lines.append(self.say("camera_saw", thing=thing, place=place, room=room, when=when))
        return " ".join(lines)

    def recalled(self, memory: Memory) -> str:
        """A memory, in the resident's own words."""
        return self.say("recalled", when=self._when(memory.at), text=memory.text)

    def day(self, outline: Outline, private: Sequence[Entry]) -> str:
        """A part of a day, and what is not known of it."""
        say = self.say
        if outline.period.start >= self.now:
            return say("day.not_yet")
        entries = [*outline.entries, *private]
        fuller = [each for each in entries if each.kind != Trace.HEARD]
        entries = fuller + [
            each
            for each in entries
            if each.kind == Trace.HEARD
            and not any(other.room == each.room and gap(other, each) <= 0 for other in fuller)
        ]
        told = in_order(
            sorted(entries, key=lambda each: (each.kind == Trace.HEARD, each.start - each.end))[:_MOST_ENTRIES]
        )
        lines = [self._entry(each) for each in told] or [say("day.nothing")]
        lines += [say("day.alone")] * any(each.kind in _BY_EAR for each in told)
        lines += [say("day.more")] * (len(told) < len(entries)) + [say("day.others")] * outline.unclaimed
        if list(outline.unheard) == [outline.period]:
            lines.append(say("day.never_heard"))
        elif len(outline.unheard) > _MOST_GAPS:
            lines.append(say("day.often_unheard"))
        else:
            lines += [say("day.unheard", when=self._span(each)) for each in outline.unheard] or [say("day.partial")]
        return " ".join(lines)

    def _entry(self, entry: Entry) -> str:
        values = {"when": self._span(entry), "room": self._name(entry.room or "")}
        if entry.kind == "talk":
            values["people"] = self.say.listed(map(self._name, entry.about))
        elif entry.kind == "seen":
            values["activity"] = self.say(f"seen.activities.{entry.about[0]}")
        return self.say(f"day.{entry.kind}", **values)

    def _span(self, span: Timed) -> str:
        start, end = self._time(span.start), self._time(span.end)
        return self.say("day.at" if start == end else "day.from", start=start, end=end)

    def _time(self, at: datetime) -> str:
        local = at.astimezone(self.zone)
        return f"{local.hour}:{local:%M}"

    def _when(self, at: datetime) -> str:
        day = day_of(at, self.zone)
        ago = (day_of(self.now, self.zone) - day).days
        forms = ((0, "long_ago"), (1, "today"), (2, "yesterday"), (_WEEK, "this_week"), (_YEAR, "this_year"))
        form = next((form for before, form in forms if ago < before), "long_ago")
        weekday, month = self.say.get("weekdays")[day.weekday()], self.say.get("months")[day.month - 1]
        return self.say(form, time=self._time(at), weekday=weekday, day=day.day, month=month, year=day.year)

    def _name(self, of: str) -> str:
        return self.names.get(of, of)

    def _line(self, key: str, **values: str) -> str:
        """A sentence in which the resident's "my" has become "your"."""
        yours = self.say.get("yours")
        if place := values.get("place"):  # It was moved "into" a drawer, and is now "in" it.
            first, _, rest = place.partition(" ")
            values["place"] = f"{self.say.get('arrived').get(first, first)} {rest}".strip()
        turned = {
            name: re.sub(r"\w+", lambda word: yours.get(word[0].lower(), word[0]), each)
            for name, each in values.items()
        }
        return _capital(self.say(key, **turned))


def description(sighting: Sighting, say: Wording) -> str:
    """A sighting, for a card."""
    parts = [say(f"seen.activities.{sighting.activity}")] if sighting.activity else []
    parts += [
        f"{say(f'seen.things.{thing}')} {say(f'seen.places.{place}')}" for thing, place in sighting.things.items()
    ]
    return " ".join(f"{_capital(each)}." for each in parts)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _lower(thing: str) -> str:
    """Whisper gives "The" a capital where it opens a sentence. A name keeps its own."""
    first = thing.split(maxsplit=1)[0]
    return thing if "'" in first or "\u2019" in first else thing[:1].lower() + thing[1:]
