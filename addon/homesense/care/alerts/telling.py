"""Tells the room what has become of its call for help, and never more than is so."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from homesense.care.alerts.book import within
from homesense.care.alerts.emergencies import is_quick
from homesense.care.alerts.wording import spoken_in, wording
from homesense.domain.alerts import Alert, Kind, State
from homesense.domain.house import Mode
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.sentinels.messages import Chime
from homesense.sentinels.tunes import tune
from homesense.voice.link import Link
from homesense.voice.mouthpiece import Mouthpiece
from homesense.voice.questioner import Questioner

PATIENCE = timedelta(seconds=5)  # With Home Assistant, before the room hears that nobody has been reached.
_AGAIN = timedelta(seconds=30)  # Someone who goes on calling is answered, but not drowned out.
_NOTHING = ""
_SPEECH_SECONDS, _SENTINEL_SECONDS, _LOOK_SECONDS = 5, 15, 0.25


@dataclass(frozen=True)
class _Told:
    key: str
    latest: datetime
    at: datetime
    number: int


@dataclass(frozen=True)
class Line:
    """Something to say in some rooms."""

    rooms: tuple[str, ...]
    text: str
    language: str
    good: bool


class Telling:
    """Use it on the event loop. `known` are the alerts from before a restart, whose rooms have been told."""

    def __init__(
        self,
        house: House,
        directory: Directory,
        mouthpiece: Mouthpiece,
        questioner: Questioner,
        link: Link,
        known: list[Alert],
    ) -> None:
        self._house, self._directory, self._mouthpiece = house, directory, mouthpiece
        self._questioner, self._link = questioner, link
        self._back_by = time.monotonic() + _SENTINEL_SECONDS
        self._opened: dict[str, datetime] = {}
        self._told = {each.id: self._as_told(each) for each in known if each.delivered or each.ended}

    def due(self, alert: Alert) -> list[Line]:
        """What is now to be said of an alert. It is given once."""
        if alert.kind is not Kind.EMERGENCY or (now := self._as_told(alert)).key == _NOTHING:
            return []
        before, language = self._told.get(alert.id), spoken_in(alert, self._house.settings)
        again = before and before.latest != now.latest and not within(_AGAIN, before.at, now.at)
        lines = []
        if before and before.key == now.key and not again:
            now = replace(before, number=now.number)
        else:
            text = wording(now.key, language, name=alert.coming.name if alert.coming else "")
            lines.append(Line(tuple({alert.rooms[0], alert.rooms[-1]}), text, language, now.key != "unreached"))
        self._told[alert.id], rooms = now, self._directory.rooms
        others = tuple(each.id for each in rooms.values() if each.mode is not Mode.OFF and each.id != alert.room)
        if now.key == "unreached" and lines:
            lines.append(Line(others, wording("anyone", language), language, good=True))
        elif _is_households_turn(alert) and (before is None or before.number != now.number):
            name = found.name if (found := rooms.get(alert.rooms[0])) else alert.rooms[0]
            lines.append(Line(others, wording("household", language, room=name), language, good=True))
        return lines

    async def say(self, lines: list[Line]) -> None:
        """Say some lines, one after the other."""
        for line in lines:
            await asyncio.gather(*(self._say(room, line) for room in line.rooms))

    async def _say(self, room: str, line: Line) -> None:
        # Just after a restart, the room's sentinel has yet to come back.
        while time.monotonic() < self._back_by and room not in self._mouthpiece.sentinels():  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_SECONDS)
        if (await self._questioner.ask(room, line.text, language=line.language, seconds=0, urgent=True)).asked:
            return
        # It says nothing where nothing is heard, but the button works there too.
        sound = None
        with suppress(TimeoutError):
            sound = await asyncio.wait_for(self._link.audio(line.text, None, line.language), _SPEECH_SECONDS)
        self._mouthpiece.show(room, line.text, sound)
        if sentinel := self._mouthpiece.sentinels().get(room):
            chime = tune(Chime.CONFIRMED if line.good else Chime.FORGOTTEN)
            await self._mouthpiece.play(sentinel, *((chime, "") if sound is None else (sound, line.text)), urgent=True)

    def _as_told(self, alert: Alert) -> _Told:
        now = self._house.clock()
        return _Told(self._key(alert, now), alert.latest, now, alert.notice.number if alert.notice else 0)

    def _key(self, alert: Alert, now: datetime) -> str:
        if alert.state is State.DECLINED:
            return "declined"
        if alert.state is State.ACKNOWLEDGED:
            return "called_off" if alert.called_off else "coming" if alert.coming else "someone_coming"
        if alert.state is State.ASKING:
            return _NOTHING
        if alert.delivered:
            return "called"
        return _NOTHING if within(PATIENCE, self._opened.setdefault(alert.id, now), now) else "unreached"


def _is_households_turn(alert: Alert) -> bool:
    return alert.state is State.OPEN and alert.notice is not None and alert.notice.carer is None and is_quick(alert)
