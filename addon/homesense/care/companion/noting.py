"""After a talk: memories, drafts for the biography, and illustrations."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import voluptuous as vol

from homesense.ask.spelling import fold, stems_in
from homesense.care.companion.phrasing import holds, is_plain, names_in, words_in
from homesense.care.companion.pictures import redrawn
from homesense.care.companion.profiles import Profiles, notes_of
from homesense.care.companion.scenes import scene_from
from homesense.care.memory.memories import Memories
from homesense.domain.care import Grade, Level
from homesense.domain.companion import ILLUSTRATIONS_A_DAY, MOST_DRAFTS, MOST_ILLUSTRATIONS, Draft, Remark
from homesense.domain.errors import ConflictError, InputError
from homesense.domain.people import Consent, Resident
from homesense.domain.settings import whole_number
from homesense.llm import BadReplyError, LanguageModel
from homesense.privacy.house import House
from homesense.store import illustrations, profiles, remarks, residents
from homesense.store.database import Database
from homesense.voice.link import Link

_LOGGER = logging.getLogger(__name__)
LONGEST_DRAFT = 300
_LEAST_WORDS = 4
_MOST_IMPORTANT = 3
_SAID_SHARE = 0.5  # Of a draft's telling words. The rest is room for "she" and a change of tense.
_DRAWING_SECONDS = 180
_INSTRUCTIONS = (
    "{name} said one thing to a companion. Answer in JSON. importance: 0 for small talk or a question, 1 for a passing "
    "fact, 2 for something about their life, people or likes, 3 for something central to their life. biography: if it "
    "states a lasting fact about their life, one sentence about {name} in the third person, in the language that they "
    "used, adding nothing; or else empty. scene: if it is a vivid, happy memory, a few plain English words for a "
    "picture of it, with no names of people or places; or else empty."
)
_SCHEMA = {
    "type": "object",
    "properties": {
        "importance": {"enum": list(range(_MOST_IMPORTANT + 1))},
        "biography": {"type": "string"},
        "scene": {"type": "string"},
    },
    "required": ["importance", "biography", "scene"],
}
_ANSWER = vol.Schema(
    {"importance": whole_number(0, _MOST_IMPORTANT), "biography": str, "scene": str},
    required=True,
    extra=vol.REMOVE_EXTRA,
)


@dataclass(frozen=True)
class Noting:
    """The model only says what is worth keeping. A memory is the resident's own words, so that none is invented."""

    house: House
    written: Profiles
    memories: Memories
    model: LanguageModel
    grade: Callable[[str], Grade]

    def note_one(self, resident_id: str) -> bool:
        """Look over one remark. False if there was none. It blocks, and a `ModelError` means to try again later."""
        store = self.house.store
        waiting = remarks.to_note(store.notes, resident_id, 1)
        resident = self._willing(resident_id) if waiting else None
        if resident is None or self.written.agreed(resident_id).ollama != self.model.url:
            return False
        remark = waiting[0]
        found = self._judged(resident, remark)
        # Health and mood reach carers as alerts, if at all, and are not for drawing.
        harmless = bool(found) and self.grade(remark.text).level is Level.ORDINARY
        with notes_of(self.house, resident_id) as notes:
            if self._willing(resident_id) is None:
                return False
            if found and remarks.exists(notes, remark.id):
                self._keep(notes, resident, remark, found, harmless=harmless)
            remarks.mark_noted(notes, remark.id)
        return True

    async def draw_one(self, resident: str, link: Link) -> bool:
        """Have one memory illustrated. False if there was none. It is asked for once, as it may cost money."""
        wanted = await asyncio.to_thread(self._to_draw, resident) if link.connected else None
        if wanted is None:
            return False
        memory, scene, entity = wanted
        text = f"A warm, gentle watercolour with no lettering: {scene}"
        picture = entity and await link.ask(_DRAWING_SECONDS, type="illustrate", entity_id=entity, text=text)
        if isinstance(picture, bytes):
            await asyncio.to_thread(lambda: illustrations.put_picture(self.house.store.notes, memory, redrawn(picture)))
        return True

    def _willing(self, resident: str) -> Resident | None:
        """Not during a pause either, since whoever paused may be about to say "forget that"."""
        found = residents.everyone(self.house.store.record).get(resident)
        return found if found and Consent.CARE in found.consents and not self.house.pause.until else None

    def _to_draw(self, resident: str) -> tuple[str, str, str | None] | None:
        wanted = illustrations.take_wanted(self.house.store.notes, resident) if self._willing(resident) else None
        return (*wanted, self.written.agreed(resident).illustrator) if wanted else None

    def _judged(self, resident: Resident, remark: Remark) -> dict[str, Any] | None:
        if len(words_in(remark.text)) < _LEAST_WORDS:
            return None
        try:
            found: dict[str, Any] = _ANSWER(
                self.model.answer(_INSTRUCTIONS.format(name=resident.name), remark.text, _SCHEMA, most_tokens=300)
            )
        except (BadReplyError, vol.Invalid):
            _LOGGER.warning("No memory was noted from a remark, since the model's answer could not be used")
            return None
        return found if found["importance"] else None

    def _keep(
        self, notes: Database, resident: Resident, remark: Remark, found: dict[str, Any], *, harmless: bool
    ) -> None:
        known, memory = {each.id for each in self.memories.of(resident.id)}, None
        with suppress(ConflictError, InputError):  # They have as many as they may.
            importance = found["importance"] / _MOST_IMPORTANT
            memory = self.memories.add(resident.id, remark.text, importance=importance, room=None)
        if memory is None or memory.id in known:
            return
        remarks.link(notes, resident.id, remark.id, memory.id)
        rules, agreed, now = self.written.rules(resident), self.written.agreed(resident.id), self.house.clock()
        if not harmless or rules.touches(remark.text):
            return
        profile, drafts = profiles.profile(notes, resident.id), profiles.drafts(notes, resident.id)
        text = " ".join(found["biography"].split())
        new = not any(fold(text) in fold(each) for each in (profile.biography, *(draft.text for draft in drafts)))
        if (
            new
            and len(drafts) < MOST_DRAFTS
            and _was_said(text, remark.text, resident.name)
            and not rules.touches(text)
        ):
            draft = Draft(secrets.token_hex(8), text, now, agreed.share_drafts)
            profiles.add_draft(notes, resident.id, remark.id, draft)
        kept, today = illustrations.counts(notes, resident.id, now - timedelta(days=1))
        if agreed.illustrator and kept < MOST_ILLUSTRATIONS and today < ILLUSTRATIONS_A_DAY:
            names = names_in([remark.text, profile.biography, profile.family_notes]) | rules.known | rules.ours
            if (scene := scene_from(found["scene"], names)) and not rules.touches(scene):
                illustrations.want(notes, resident.id, memory.id, scene, now)


def _was_said(draft: str, said: str, name: str) -> bool:
    """Whether a draft keeps to what was said: its names, its numbers, any denial, and most of its words."""
    heard = set(stems_in(f"{said} {name}"))
    telling = [word for word in words_in(draft) if not is_plain(word)]
    strange = [word for word in telling if not heard.issuperset(stems_in(word))]
    return (
        0 < len(draft) <= LONGEST_DRAFT
        and draft.isprintable()
        and len(strange) < _SAID_SHARE * len(telling)
        and not any(word[0].isupper() or word[0].isdigit() for word in strange)
        and holds("denial", draft) == holds("denial", said)
    )
