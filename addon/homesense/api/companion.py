"""Routes about the companion's agreements and profile."""

import asyncio
import base64
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial

import voluptuous as vol
from aiohttp import web

from homesense.api.bodies import body_of, json_in
from homesense.api.calls import Call, Document, Route, Stream
from homesense.care.companion.noting import LONGEST_DRAFT
from homesense.care.companion.pictures import LARGEST_PHOTO
from homesense.care.companion.profiles import Profiles
from homesense.domain import companion
from homesense.domain.errors import InputError, NotFoundError
from homesense.domain.settings import label, ollama_url, whole_number
from homesense.privacy.access import Audience, may
from homesense.store import illustrations, profiles, reach
from homesense.store.database import Database

BASE = "/api/residents/{resident}/companion"
_LARGEST_UPLOAD = LARGEST_PHOTO * 4 // 3 + 1024


def words(most: int, *, least: int = 0) -> Callable[[object], str]:
    """A validator for prose, which keeps its lines."""

    def check(value: object) -> str:
        lines = [" ".join(line.split()) for line in value.splitlines()] if isinstance(value, str) else ["\0"]
        text = "\n".join(lines).strip()
        # Emoji are joined by a character that does not count as printable.
        if not least <= len(text) <= most or not all(each.replace("\u200d", "").isprintable() for each in lines):
            raise vol.Invalid(f"expected {least} to {most} printable characters")
        return text

    return check


_TASK = vol.Maybe(vol.All(str, vol.Match(r"ai_task\.\w{1,247}\Z", msg="expected an AI task entity")))
_CHOICES = {"ollama": vol.Maybe(ollama_url), "illustrator": _TASK, "assist": bool, "share_drafts": bool}
_REVISION = {vol.Required("revision"): whole_number(0, 2**53)}
_ITEMS = vol.All([words(companion.LONGEST_ITEM, least=1)], vol.Length(max=companion.MOST_ITEMS), vol.Coerce(tuple))
_PROFILE = {
    "biography": words(companion.LONGEST_BIOGRAPHY),
    "family_notes": words(companion.LONGEST_NOTES),
    "interests": _ITEMS,
    "avoid": _ITEMS,
}
_PERSONA = {"manner": words(companion.LONGEST_MANNER), "voice": vol.Maybe(words(companion.LONGEST_ITEM))}


def picture_document(content: bytes | None) -> Document:
    """A picture goes inside the answer, so that it never has an address of its own."""
    if content is None:
        raise NotFoundError("There is no such picture")
    return {"picture": f"data:image/jpeg;base64,{base64.b64encode(content).decode()}"}


def profile_document(notes: Database, resident: str, *, own: bool, carer: bool) -> dict[str, object]:
    """A profile, with the drafts that its reader may see."""
    drafts = [each for each in profiles.drafts(notes, resident) if own or (carer and each.shared)]
    return asdict(profiles.profile(notes, resident)) | {
        "personas": [asdict(each) for each in profiles.personas(notes, resident)],
        "drafts": [asdict(each) | {"at": each.at.isoformat()} for each in drafts],
    }


def _choices(written: Profiles, call: Call) -> Document:
    resident = call.subject.id
    speech = reach.choices(call.house.store.record).get(resident)
    return asdict(written.agreed(resident)) | {
        "cloud_speech": bool(speech and speech.cloud_speech),
        "offered": written.offered(),
        "awaiting_agreement": written.waiting(resident),
    }


def _choose(written: Profiles, call: Call) -> Document:
    written.choose(call.subject, call.given(_CHOICES))
    return _choices(written, call)


def _profile(call: Call) -> Document:
    own, carer = (may(call.caller, each, call.subject) for each in (Audience.SUBJECT, Audience.CARERS))
    return profile_document(call.house.store.notes, call.subject.id, own=own, carer=carer)


def _edit(written: Profiles, call: Call) -> Document:
    given = call.given({**_REVISION, **_PROFILE})
    written.edit(call.subject.id, given.pop("revision"), given)
    return _profile(call)


def _add_persona(written: Profiles, call: Call) -> Document:
    written.add_persona(call.subject.id, call.given({vol.Required("name"): label, **_PERSONA}))
    return _profile(call)


def _edit_persona(written: Profiles, call: Call) -> Document:
    given = call.given({**_REVISION, "name": label, **_PERSONA})
    written.edit_persona(call.subject.id, call.path["persona"], given.pop("revision"), given)
    return _profile(call)


def _remove_persona(written: Profiles, call: Call) -> Document:
    written.remove_persona(call.subject.id, call.path["persona"])
    return _profile(call)


def _photo(call: Call) -> Document:
    return picture_document(profiles.photo(call.house.store.notes, call.subject.id, call.path["persona"]))


def _set_photo(written: Profiles, call: Call, body: bytes) -> Document:
    given = replace(call, body=json_in(body)).given({vol.Required("picture"): vol.Maybe(str)})["picture"]
    try:
        content = None if given is None else base64.b64decode(given.rpartition(",")[2], validate=True)
    except ValueError:
        raise InputError("picture: expected base64") from None
    written.set_photo(call.subject.id, call.path["persona"], content)
    return _profile(call)


async def _upload(written: Profiles, call: Call, request: web.Request) -> web.Response:
    try:
        body = await body_of(request.clone(client_max_size=_LARGEST_UPLOAD))
    except web.HTTPRequestEntityTooLarge:
        raise InputError(f"picture: expected at most {LARGEST_PHOTO / 2**20} MiB") from None
    document = await asyncio.to_thread(_set_photo, written, call, body)
    return web.json_response(document, headers={"Cache-Control": "no-store"})


def _answer_draft(written: Profiles, call: Call) -> Document:
    given = call.given({vol.Required("approve"): bool, "text": words(LONGEST_DRAFT, least=1)})
    own = may(call.caller, Audience.SUBJECT, call.subject)
    written.answer_draft(call.subject.id, call.path["draft"], own=own, approve=given["approve"], text=given.get("text"))
    return _profile(call)


def _illustrator(call: Call) -> Document:
    return {"entity_id": illustrations.illustrator(call.house.store.record)}


def _choose_illustrator(call: Call) -> Document:
    illustrations.put_illustrator(call.house.store.record, call.given({vol.Required("entity_id"): _TASK})["entity_id"])
    return _illustrator(call)


def routes(written: Profiles) -> list[Route | Stream]:
    """The routes."""
    persona = f"{BASE}/personas/{{persona}}"
    return [
        Route("GET", BASE, Audience.SUBJECT_AND_GUARDIAN, partial(_choices, written)),
        Route("PATCH", BASE, Audience.SUBJECT_AND_GUARDIAN, partial(_choose, written)),
        Route("GET", f"{BASE}/profile", Audience.CIRCLE, _profile),
        Route("PATCH", f"{BASE}/profile", Audience.CARERS, partial(_edit, written)),
        Route("POST", f"{BASE}/personas", Audience.CARERS, partial(_add_persona, written)),
        Route("PATCH", persona, Audience.CARERS, partial(_edit_persona, written)),
        Route("DELETE", persona, Audience.CARERS, partial(_remove_persona, written)),
        Route("GET", f"{persona}/photo", Audience.CIRCLE, _photo),
        Stream("PUT", f"{persona}/photo", Audience.CARERS, partial(_upload, written)),
        Route("POST", f"{BASE}/drafts/{{draft}}", Audience.CARERS, partial(_answer_draft, written)),
        Route("GET", "/api/care/illustrator", Audience.ADMINS, _illustrator),
        Route("PUT", "/api/care/illustrator", Audience.ADMINS, _choose_illustrator),
    ]
