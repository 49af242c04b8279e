"""Find the memories that bear on a text, and keep the vectors that it takes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from homesense.care.memory.encoders import Encoder, Encoders, encoders, unpacked
from homesense.care.memory.people import with_names
from homesense.care.memory.ranking import Ranked, by_meaning, by_words, distinct
from homesense.domain.errors import StoreError
from homesense.domain.memory import Memory
from homesense.privacy.house import House
from homesense.reading.languages import ENGLISH, language_of
from homesense.store import memories, owners, profiles, residents

_OTHER_SCRIPT = re.compile(r"[^\W\d_\u0000-\u024f]")
_SENTENCE_END = re.compile(r"[.;\n]\s*")
_CAUGHT_UP_IN_A_REPLY = 3
_CAUGHT_UP_AT_ONCE = 20


class Search:
    """Thread-safe and blocking. It goes by shared words until `index` has run, and whenever there is no model."""

    def __init__(self, house: House, using: Encoders | None = None) -> None:
        self._house, self._notes = house, house.store.notes
        self._encoders = using or encoders()

    @property
    def failures(self) -> list[str]:
        """Why models that were needed could not be loaded."""
        return [each.meanings.failure for each in self._encoders.all if each.meanings.failure]

    def closest(self, resident: str, text: str, most: int) -> list[Memory]:
        """The distinct memories of a resident that bear most on a text."""
        kept, english = memories.of(self._notes, resident), self._is_english(text)
        text = self._with_names(resident, text, kept)
        alike, multilingual = (
            [each for each in kept if self._is_english(each.text) == english],
            [self._encoders.multilingual],
        )
        ranked = self._ranked(resident, text, alike, self._encoders.english) if english else []
        ranked = ranked or self._ranked(resident, text, alike, multilingual)
        indexed, own = {each.memory.id for each in ranked}, {each.id for each in alike}
        unindexed = by_words([each for each in alike if each.id not in indexed], text)
        ranked[1:1] = unindexed[:1] if ranked else unindexed
        if len(alike) < len(kept):
            # People mostly ask in the language that they told it in, so another's memory must beat them all to get in.
            across = self._ranked(resident, text, kept, multilingual)
            ranked[1:1] = [each for each in across[: 1 if ranked else None] if each.memory.id not in own]
        return distinct(ranked, most)

    def index(self) -> bool:
        """Make a few of the vectors that are missing. False if none is, or there is no model."""
        for resident in owners.ids(self._notes):
            for encoder, some in self._wanted(memories.of(self._notes, resident)):
                if self._catch_up(
                    encoder, some, memories.vectors(self._notes, resident, encoder.name), _CAUGHT_UP_AT_ONCE
                ):
                    return True
        memories.keep_vectors_of(self._notes, [each.name for each in self._encoders.all])
        return False

    def rest(self) -> None:
        """Give back the memory of the models that have not been needed lately."""
        for each in self._encoders.all:
            each.meanings.rest()

    def _with_names(self, resident: str, text: str, kept: Sequence[Memory]) -> str:
        profile = profiles.profile(self._notes, resident)
        written = _SENTENCE_END.split(f"{profile.family_notes}\n{profile.biography}")
        name = residents.names(self._house.store.record).get(resident, "")
        return with_names(text, [each.text for each in kept], written, name)

    def _wanted(self, kept: Sequence[Memory]) -> Iterator[tuple[Encoder, Sequence[Memory]]]:
        """Which models read which memories. A home that speaks only English seldom needs the multilingual one."""
        english = self._english(kept)
        yield from ((each, english) for each in self._encoders.english)
        others = len(english) < len(kept) or self._house.settings.languages != (ENGLISH,)
        if others or all(each.meanings.failure for each in self._encoders.english):
            yield self._encoders.multilingual, kept

    def _ranked(self, resident: str, text: str, kept: Sequence[Memory], using: Sequence[Encoder]) -> list[Ranked]:
        found = {}
        for encoder in using:
            # With no vector yet, the model may still have to be fetched, which is left to `index`.
            stored = memories.vectors(self._notes, resident, encoder.name)
            if stored and (asked := encoder.asked(text)) is not None:
                with suppress(StoreError):  # On a full disk, what is kept can still be found.
                    self._catch_up(encoder, kept, stored, _CAUGHT_UP_IN_A_REPLY)
                found[encoder.name] = asked, stored
        # One model may be far ahead of another, while the vectors are made again.
        fullest = max((len(stored) for _, stored in found.values()), default=0)
        found = {name: each for name, each in found.items() if len(each[1]) == fullest}
        ready = [each for each in kept if found and all(each.id in stored for _, stored in found.values())]
        if not ready:
            return []
        views = {
            name: (asked, unpacked([stored[each.id] for each in ready])) for name, (asked, stored) in found.items()
        }
        return by_meaning(ready, views)

    def _catch_up(self, encoder: Encoder, kept: Sequence[Memory], stored: dict[str, bytes], most: int) -> bool:
        lacking = [each for each in kept if each.id not in stored][:most]
        made = {each.id: vector for each in lacking if (vector := encoder.kept(each.text))}
        stored |= made
        if made:
            with self._notes.transaction():
                for memory, vector in made.items():
                    memories.put_vector(self._notes, memory, encoder.name, vector)
        return bool(made)

    def _english(self, kept: Sequence[Memory]) -> list[Memory]:
        return [each for each in kept if self._is_english(each.text)]

    def _is_english(self, text: str) -> bool:
        if not text.isascii() and 2 * len(_OTHER_SCRIPT.findall(text)) > sum(map(str.isalpha, text)):
            return False
        # A short sentence is easily taken for another language, so only the household's own are considered.
        rivals = set(self._house.settings.languages) - {ENGLISH, "el"}
        return not rivals or language_of([text]) == ENGLISH
