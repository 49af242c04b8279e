"""All that the engine says goes through here, so that it is never taken for a person."""

import asyncio
import math
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.commands import Address
from homesense.domain.errors import StoreError
from homesense.hearing.kokora import may_hold_name
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.sentinels.live import Ability
from homesense.sentinels.messages import Chime
from homesense.sentinels.sounding import Ending
from homesense.sentinels.speakers import Speakers
from homesense.sentinels.tunes import tune
from homesense.store import reach
from homesense.voice.echoes import PLAYER_LAGS, SENTINEL_LAGS, Echoes, Playback
from homesense.voice.link import Link

_READING_SECONDS = 20
_SECOND_TRY_SECONDS = 0.3  # Time for a sound that was hushed to get out of the way.
_PLAYER_STARTS_SECONDS = 2.0


class Mouthpiece:
    """Use it on the event loop. Cancelling cuts a sentinel's sound short."""

    def __init__(self, house: House, directory: Directory, speakers: Speakers, link: Link, echoes: Echoes) -> None:
        self._house, self._directory, self._speakers = house, directory, speakers
        self._link, self._echoes = link, echoes
        self._reserved: list[str] = []
        """The sentinels that are playing something urgent."""

    def sentinels(self, ability: Ability = Ability.PLAYS) -> dict[str, str]:
        """For each room that has any, the first sentinel that can do something."""
        return {room: sentinel for sentinel, room in reversed(self._speakers.able(ability).items())}

    async def play(self, sentinel: str, sound: Samples, text: str | None, *, urgent: bool = False) -> bool:
        """Whether a sentinel played a sound to its end. `text` is what the sound says, if that is known.

        An `urgent` one cuts short what is playing there, and lets nothing else in before it.
        """
        with self._reserving(sentinel) if urgent else nullcontext():
            for wait in (0, _SECOND_TRY_SECONDS):
                await asyncio.sleep(wait)
                if sentinel in self._reserved and not urgent:
                    return False
                with self._noted(sound, text, SENTINEL_LAGS, sentinel):
                    ending = await asyncio.wrap_future(self._speakers.play(sentinel, sound, urgent=urgent))
                if ending is not Ending.UNHEARD:
                    break
        return ending is Ending.PLAYED

    async def play_on(
        self, entity: str, sound: Samples | None, text: str | None, media: str | None, language: str | None
    ) -> bool:
        """Whether one of Home Assistant's outputs played a text or some media, which `sound` is a copy of."""
        loop = asyncio.get_running_loop()
        with self._noted(sound, text, PLAYER_LAGS):
            # Many players say that they are done when they have only begun.
            over = loop.time() + (0 if sound is None else len(sound) / SAMPLE_RATE + _PLAYER_STARTS_SECONDS)
            if played := await self._link.play(entity, text, media, language):
                await asyncio.sleep(over - loop.time())
        return played

    def show(self, room: str, text: str, sound: Samples | None, *, lingers: bool = True) -> None:
        """Put text on a room's screens, for as long as a sound lasts and perhaps a while after."""
        seconds = math.ceil(0 if sound is None else len(sound) / SAMPLE_RATE) + (_READING_SECONDS if lingers else 1)
        for sentinel, where in self._speakers.able(Ability.SCREEN).items():
            if where == room:
                self._speakers.show(sentinel, text, seconds)

    async def reply(self, address: Address, text: str, *, personal: bool) -> bool:
        """Whether an answer was said aloud where something was said to Kokora. It goes on the screen in any case.

        A `personal` one holds what someone said or noted. It is spoken only if the speaker lets text-to-speech have
        their words, and only by a sentinel, since any other output would tell Home Assistant where they are.
        """
        room, source = address.speech.room, address.speech.source
        sentinel = source if source in self._speakers.able(Ability.PLAYS) else self.sentinels().get(room)
        allowed = not personal or self._directory.reach(address.speaker).cloud_speech
        sound = await self._link.audio(text, None, address.language) if allowed and sentinel else None
        self.show(room, text, sound, lingers=not personal or sound is None)
        if sentinel is None:
            return False
        if sound is None:
            await self.play(sentinel, tune(Chime.FORGOTTEN), "")  # It falls, as a "no" does.
            return False
        return await self.play(sentinel, sound, text)

    @contextmanager
    def _reserving(self, sentinel: str) -> Iterator[None]:
        self._reserved.append(sentinel)
        try:
            yield
        finally:
            self._reserved.remove(sentinel)

    @contextmanager
    def _noted(
        self, sound: Samples | None, text: str | None, lags: tuple[float, float], sentinel: str | None = None
    ) -> Iterator[None]:
        may_command = text is None or may_hold_name(text, self._house.settings.name)
        parts = [] if sound is None else [sound]
        playback = self._echoes.begin(
            Playback(self._house.clock(), parts, lags, may_command, text=text, sentinel=sentinel)
        )
        try:
            yield
        finally:
            self._echoes.finish(playback)
            asyncio.get_running_loop().run_in_executor(None, self._note_unheard, playback)

    def _note_unheard(self, playback: Playback) -> None:
        with suppress(StoreError):  # An alarm is announced on a full disk too.
            reach.note_unheard(self._house.store.record, playback)
