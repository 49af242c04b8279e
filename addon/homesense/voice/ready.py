"""Fixed sentences kept as sound, so that they can be said while Home Assistant is away. Never anything personal."""

import asyncio
import hashlib
import time
from contextlib import suppress
from pathlib import Path

from homesense.domain.audio import Samples, from_pcm, to_pcm
from homesense.domain.errors import StoreError
from homesense.store.files import write_durably
from homesense.voice.link import Link

MOST_KEPT = 48  # A few sentences in each of six languages.
_LOOK_SECONDS = 1
_RETRY_SECONDS = 60

Sentence = tuple[str, str | None]
"""A text and its language."""


class Ready:
    """Each is fetched again whenever Home Assistant returns, as its voice may have changed."""

    def __init__(self, folder: Path, link: Link) -> None:
        self._folder, self._link = folder, link
        self._sounds: dict[Sentence, Samples] = {}
        self._due: dict[Sentence, float | None] = {}
        """When each is to be fetched, by the monotonic clock."""
        link.changed.connect(self._link_changed)

    def want(self, text: str, language: str | None) -> None:
        """Have a sentence ready from now on. Any thread may call it, and as often as it likes."""
        if len(self._due) < MOST_KEPT:
            self._due.setdefault((text, language), 0.0)

    def sound(self, text: str, language: str | None) -> Samples | None:
        """A sentence's sound, if it is ready."""
        sentence = text, language
        if sentence not in self._sounds:
            with suppress(OSError, ValueError):
                if len(sound := from_pcm(self._path(sentence).read_bytes())):
                    self._sounds[sentence] = sound
        return self._sounds.get(sentence)

    async def run(self) -> None:
        """Fetch what is wanted, until cancelled."""
        while True:
            for sentence, due in list(self._due.items()):
                if self._link.connected and due is not None and due <= time.monotonic():
                    self._due[sentence] = time.monotonic() + _RETRY_SECONDS
                    if (sound := await self._link.audio(sentence[0], None, sentence[1])) is not None:
                        self._sounds[sentence], self._due[sentence] = sound, None
                        await asyncio.to_thread(self._write, sentence, sound)
            await asyncio.sleep(_LOOK_SECONDS)

    def _link_changed(self) -> None:
        if not self._link.connected:
            self._due.update(dict.fromkeys(list(self._due), 0.0))

    def _write(self, sentence: Sentence, sound: Samples) -> None:
        with suppress(OSError, StoreError):  # On a full disk it is ready in memory.
            self._folder.mkdir(mode=0o700, exist_ok=True)
            write_durably(self._path(sentence), to_pcm(sound))
            for stale in sorted(self._folder.iterdir(), key=lambda path: path.stat().st_mtime)[:-MOST_KEPT]:
                stale.unlink()

    def _path(self, sentence: Sentence) -> Path:
        return self._folder / hashlib.sha256(f"{sentence[1]}\n{sentence[0]}".encode()).hexdigest()[:32]
