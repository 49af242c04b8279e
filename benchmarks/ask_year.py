"""A simulated household. Its plain lists are the truth, and the store is filled from them as the engine would."""

import random
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from homesense.ask import days
from homesense.domain.audio import Sound
from homesense.domain.clock import Period, from_epoch
from homesense.domain.house import Mode, Room
from homesense.domain.observation import Observation, Outcome
from homesense.domain.people import Consent, Resident
from homesense.domain.reading import Dimension, Incident, IncidentKind, Reading
from homesense.domain.settings import Settings
from homesense.domain.talk import Exchange, Turn
from homesense.domain.verdicts import Verdict
from homesense.privacy.house import House, open_house
from homesense.store import coverage, exchanges, observations, residents, rooms, verdicts
from homesense.store.folder import Kind

FOLDER = Path(__file__).with_name("ask_questions")
DAY = timedelta(days=1)
ZONE = ZoneInfo("Europe/Athens")
TODAY = date(2026, 11, 18)
FIRST_DAY = TODAY - 364 * DAY
NOW = datetime.combine(TODAY, time(21, 30), ZONE)
KEPT = timedelta(days=30)
PEOPLE = ("p0", "p1", "p2", "p3")
NAMES = {"en": ("Ana", "Ben", "Cleo", "Dan"), "el": ("Άννα", "Νίκος", "Ελένη", "Κώστας")}
ROOMS = ("kitchen", "living room", "study")
ROOM_NAMES = {"en": ("Kitchen", "Living room", "Study"), "el": ("Κουζίνα", "Σαλόνι", "Γραφείο")}
# Each with its label, and how many bouts an ordinary day has.
SOUNDS = {
    "dog": ("Bark", 1.5),
    "cooking": ("Frying (food)", 1.5),
    "water_use": ("Water tap, faucet", 2),
    "media": ("Television", 1),
    "laughter": ("Laughter", 1.5),
    "alarm": ("Fire alarm", 0.05),
}
_SHOWS = {"quarrel": "tension", "warm_moment": "warmth", "rebuff": "withdrawal"}
_HOURS = (1, 0, 0, 0, 0, 0, 3, 9, 8, 3, 2, 2, 4, 5, 4, 3, 4, 6, 9, 10, 9, 7, 5, 2)
_SLOT, _TURN, _YEAR = 300, 5, 365
_SMALL_TALK = tomllib.loads((FOLDER / "small_talk.toml").read_text("utf-8"))


@dataclass(frozen=True)
class Thing:
    """Something that really happened, between two Unix times."""

    kind: str
    start: float
    end: float
    room: str
    people: tuple[str, ...] = ()


@dataclass(frozen=True)
class Talk:
    """A conversation. Its incident, if it has one, is in its second and third turns."""

    id: str
    start: float
    room: str
    people: tuple[str, ...]
    texts: tuple[str, ...]
    shows: frozenset[str] = frozenset()
    read_as: str | None = None
    stands_as: str | None = None
    """What its people say that the incident was."""

    @property
    def speakers(self) -> list[str]:
        """Who speaks each turn."""
        return [self.people[at % len(self.people)] for at in range(len(self.texts))]

    def things(self) -> Iterator[Thing]:
        """All that it counts as."""
        whole = Thing("talk", self.start, self.start + len(self.texts) * _TURN - 1, self.room, self.people)
        yield whole
        shown = self.shows | {_SHOWS.get(self.stands_as or "", "")}
        yield from (replace(whole, kind=each.value) for each in Dimension if each in shown)
        if self.stands_as:
            people = tuple(self.speakers[1:3])
            yield Thing(self.stands_as, self.start + _TURN, self.start + 3 * _TURN - 1, self.room, people)


@dataclass
class Year:
    """What happened. `heard` has, for each day, the hours from which and until which the house was listened to."""

    language: str
    zone: ZoneInfo
    now: datetime
    heard: dict[date, tuple[int, int]] = field(default_factory=dict)
    talks: list[Talk] = field(default_factory=list)
    sounds: list[Thing] = field(default_factory=list)

    def at(self, day: date, hours: float) -> float:
        """The Unix time of an hour on the household's clock."""
        return (datetime.combine(day, time(), self.zone) + timedelta(hours=hours)).timestamp()


def simulate(
    language: str, seed: int, *, talks_a_day: int = 16, incident_odds: float = 0.3, days_: int = _YEAR
) -> Year:
    """Days up to `NOW`. In a whole year, some go unheard and some are heard until the afternoon."""
    rng, year = random.Random(seed), Year(language, ZONE, NOW)  # noqa: S311 - a simulation
    lines = [line for row in _SMALL_TALK[language].split("\n") for line in row.split("|") if line]
    for back in reversed(range(days_)):
        day = TODAY - back * DAY
        luck = rng.random() if back > KEPT.days and days_ == _YEAR else 1
        if luck < 0.06 or 100 <= back < 110:  # noqa: PLR2004 - outages, and a holiday with the engine off
            continue
        year.heard[day] = (0, 15) if luck < 0.1 else (0, 24)  # noqa: PLR2004
        end = min(year.at(day, year.heard[day][1]), NOW.timestamp())
        slots = rng.choices(range(288), [weight for weight in _HOURS for _ in range(12)], k=_about(rng, talks_a_day))
        for start in sorted({year.at(day, slot * _SLOT / 3600) + 20 for slot in slots}):
            if start + _SLOT < end:
                year.talks.append(_talk(rng, f"{len(year.talks):06}", start, lines, incident_odds))
        for kind, (_, often) in SOUNDS.items():
            # Bouts begin in different hours, so that no rule for joining sounds comes into the truth.
            starts = {year.at(day, hour) + 1030 for hour in rng.sample(range(24), min(_about(rng, often), 24))}
            length = 1200 if kind in {"cooking", "media"} else 60
            year.sounds += [
                Thing(kind, each, each + length, rng.choice(ROOMS)) for each in sorted(starts) if each + length < end
            ]
    return year


def _about(rng: random.Random, mean: float) -> int:
    """A Poisson count."""
    count, left = 0, mean - rng.expovariate(1)
    while left > 0:
        count, left = count + 1, left - rng.expovariate(1)
    return count


def _talk(rng: random.Random, identity: str, start: float, lines: Sequence[str], incident_odds: float) -> Talk:
    people = tuple(rng.sample(PEOPLE, rng.choice((2, 2, 2, 3))))
    read_as = rng.choice(list(IncidentKind)).value if rng.random() < incident_odds else None
    stands_as = read_as and rng.choices((read_as, None, rng.choice(list(IncidentKind)).value), (8, 1, 1))[0]
    shows = {each.value for each in Dimension if rng.random() < 0.07} if not read_as else set()  # noqa: PLR2004
    texts = tuple(rng.choices(lines, k=rng.randint(4, 11)))
    return Talk(identity, start, rng.choice(ROOMS), people, texts, frozenset(shows), read_as, stands_as)


def _exchange(talk: Talk, language: str) -> Exchange:
    starts = [from_epoch(talk.start + _TURN * at) for at in range(len(talk.texts))]
    turns = tuple(
        Turn(start, start + timedelta(seconds=_TURN - 1), talk.room, who, text, language)
        for start, who, text in zip(starts, talk.speakers, talk.texts, strict=True)
    )
    found = (Incident(IncidentKind(talk.read_as), tuple(talk.speakers[1:3]), (1, 2)),) if talk.read_as else ()
    scores = {each: 0.75 if each in talk.shows else 0.1 for each in Dimension}
    return Exchange(talk.id, turns, talk.people, Reading("simulation", scores, incidents=found))


def furnish(house: House, language: str, zone: ZoneInfo) -> None:
    """Give a house its residents and rooms."""
    house.choose_settings(Settings(languages=(language,), time_zone=zone.key))
    for who, name in zip(PEOPLE, NAMES[language], strict=True):
        residents.put(house.store.record, Resident(who, name, consents={Consent.REFLECTION: from_epoch(0)}))
    for room, name in zip(ROOMS, ROOM_NAMES[language], strict=True):
        rooms.put(house.store.record, Room(room, name, Mode.FULL, Mode.FULL))


@contextmanager
def stored(year: Year, folder: Path | None = None, *, other_clips: int = 1) -> Iterator[House]:
    """A house that has lived through a year, with `other_clips` a day that hold no household sound."""
    with open_house(folder, Kind.HOUSEHOLD, lambda: year.now.astimezone(UTC)) as house:
        store = house.store
        with store.record.transaction(), store.words.transaction():
            furnish(house, year.language, year.zone)
            for talk in year.talks:
                exchange = _exchange(talk, year.language)
                exchanges.add(store, exchange, with_words=year.now - exchange.end < KEPT)
                if exchange.reading and talk.stands_as != talk.read_as:
                    kind = IncidentKind(talk.stands_as) if talk.stands_as else None
                    verdicts.put(store.record, talk.id, Verdict(talk.speakers[1], exchange.reading.incidents[0], kind))
                    exchanges.put_reading(store.record, talk.id, exchange.reading)
            for sound in year.sounds:
                for start in {*range(int(sound.start), int(sound.end) - 10, 100), int(sound.end) - 10}:
                    _observe(house, sound.room, start, SOUNDS[sound.kind][0])
            for day, hours in year.heard.items():
                start, end = year.at(day, hours[0]), min(year.at(day, hours[1]), year.now.timestamp())
                coverage.add_listening(store.record, ROOMS, Period(from_epoch(start), from_epoch(end)))
                for number in range(other_clips):
                    _observe(
                        house, ROOMS[number % 3], start + (end - start) * number / other_clips, "Inside, small room"
                    )
            for back in range(1, (TODAY - min(year.heard)).days + 1):
                days.add_day(store.record, TODAY - back * DAY, year.zone)
        yield house


def _observe(house: House, room: str, start: float, label: str) -> None:
    times = (from_epoch(start), from_epoch(start + 10))
    sounds = (Sound(label, 0.9), Sound("Silence", 0.05), Sound("Mechanical fan", 0.02))
    observations.add(
        house.store.record, Observation(f"{start}{room}{label}", "", room, *times, Outcome.NO_SPEECH, sounds)
    )


def with_other_secrets(year: Year) -> Year:
    """The same year, but for what the last two residents said and did alone. Scores and days stay, so lamps do."""
    rng, kinds = random.Random(0), [None, *(each.value for each in IncidentKind)]  # noqa: S311
    said = [text for talk in year.talks[-2000:] for text in talk.texts]

    def changed(talk: Talk) -> Talk:
        # A verdict changes the scores, so those with one stay.
        if not set(talk.people) <= set(PEOPLE[2:]) or talk.read_as != talk.stands_as:
            return talk
        kind, texts = rng.choice(kinds), tuple(rng.choices(said, k=len(talk.texts)))
        return replace(talk, start=talk.start + 90, room=rng.choice(ROOMS), texts=texts, read_as=kind, stands_as=kind)

    return replace(year, talks=list(map(changed, year.talks)))
