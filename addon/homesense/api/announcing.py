"""Routes for announcements, and for how the household and each resident may be reached."""

import asyncio
import secrets
from dataclasses import asdict
from datetime import time, timedelta
from functools import partial

import voluptuous as vol
from aiohttp import web

from homesense.api.calls import ID, Call, Document, Route, Stream
from homesense.domain.errors import InputError
from homesense.domain.settings import whole_number
from homesense.domain.voice import Announcement, Fallback, Priority, QuietHours, Recipient
from homesense.privacy import held
from homesense.privacy.access import Audience
from homesense.privacy.reach import Directory
from homesense.store import reach
from homesense.voice.announcer import Announcer

PERSON = vol.All(str, vol.Match(r"person\.\w{1,248}\Z", msg="expected a person entity"))
_MOST_RECIPIENTS = 50
_LONGEST_TEXT = 1000
_CLOCK = vol.All(str, vol.Match(r"([01]\d|2[0-3]):[0-5]\d\Z", msg="expected HH:MM"), time.fromisoformat)
HOURS = vol.Maybe(vol.All({vol.Required("start"): _CLOCK, vol.Required("end"): _CLOCK}, lambda at: QuietHours(**at)))
_MANNERS = {"quiet_hours": HOURS, "carry_questions": bool}
_REACH = {
    "drop_in": vol.All([ID], vol.Length(max=_MOST_RECIPIENTS), lambda callers: tuple(dict.fromkeys(callers))),
    "safety_rooms": bool,
    "cloud_speech": bool,
    "cloud_phone": bool,
    "quiet_hours": HOURS,
}


def _text(value: object) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not 0 < len(text) <= _LONGEST_TEXT or text.encode(errors="ignore").decode() != text:
        raise vol.Invalid(f"expected 1 to {_LONGEST_TEXT} characters")
    return text


_ANNOUNCEMENT = {
    vol.Optional("residents", default=list): vol.All([vol.Any(ID, PERSON)], vol.Length(max=_MOST_RECIPIENTS)),
    vol.Optional("rooms", default=list): vol.All([ID], vol.Length(max=_MOST_RECIPIENTS)),
    vol.Optional("expires_minutes", default=60): whole_number(1, 24 * 60),
    "text": _text,
    "media": vol.All(str, vol.Length(min=1, max=2000)),
    "language": vol.All(str, vol.Match(r"[A-Za-z0-9_-]{2,20}\Z", msg="expected a language code")),
    "priority": vol.Coerce(Priority),
    "if_unknown": vol.Coerce(Fallback),
    "only_when_alone": bool,
    "when_next_heard": bool,
}


def routes(directory: Directory, announcer: Announcer) -> list[Route | Stream]:
    """The routes."""
    one = "/api/residents/{resident}"
    return [
        Stream("POST", "/api/announce", Audience.HOUSEHOLD, partial(_announce, directory, announcer)),
        Route("PATCH", "/api/voice/settings", Audience.USERS, partial(_choose_manners, directory)),
        Route("GET", f"{one}/voice", Audience.SUBJECT_AND_GUARDIAN, partial(_reach, directory)),
        Route("PATCH", f"{one}/voice", Audience.SUBJECT_AND_GUARDIAN, partial(_choose, directory)),
        Route("GET", f"{one}/calls", Audience.SUBJECT_AND_GUARDIAN, _calls),
    ]


async def _announce(directory: Directory, announcer: Announcer, call: Call, _: web.Request) -> web.Response:
    given = call.given(_ANNOUNCEMENT)
    await asyncio.to_thread(directory.refresh)
    ids = {each.person: each.id for each in directory.residents.values()}
    # Someone who is no resident is refused as one who has not consented, so that this lists nobody.
    targets = {("resident", name): Recipient("resident", ids.get(name, name)) for name in given.pop("residents")}
    targets |= {("room", room): Recipient("room", room) for room in given.pop("rooms")}
    now, sender = call.house.clock(), call.caller.resident
    expires = now + timedelta(minutes=given.pop("expires_minutes"))
    announcement = Announcement(secrets.token_hex(8), now, expires, sender=sender.id if sender else None, **given)
    _check(announcement, {kind for kind, _ in targets})
    # It goes on if the caller hangs up.
    results = await asyncio.shield(announcer.announce(announcement, list(dict.fromkeys(targets.values()))))
    answer = [{kind: name, **asdict(results[each])} for (kind, name), each in targets.items()]
    return web.json_response({"results": answer}, headers={"Cache-Control": "no-store"})


def _check(announcement: Announcement, kinds: set[str]) -> None:
    personal, fallback = announcement.only_when_alone or announcement.when_next_heard, announcement.if_unknown
    for wrong, cause in (
        (not kinds, "Name some residents or rooms"),
        ((announcement.text is None) == (announcement.media is None), "Give either text or media"),
        (personal and "room" in kinds, "only_when_alone and when_next_heard are for residents, not rooms"),
        (personal and fallback is not Fallback.WAIT, "only_when_alone and when_next_heard need if_unknown to be wait"),
        (fallback is Fallback.PHONE and announcement.text is None, "A phone takes text, not media"),
    ):
        if wrong:
            raise InputError(cause)


def _choose_manners(directory: Directory, call: Call) -> Document:
    directory.choose_manners(call.given(_MANNERS))
    return call.parts.state()


def _reach(directory: Directory, call: Call) -> Document:
    waiting = directory.waiting(call.subject.id, call.house.clock())
    return reach.document(directory.reach(call.subject.id)) | {"waiting": waiting or None}


def _choose(directory: Directory, call: Call) -> Document:
    directory.choose(call.subject.id, call.given(_REACH))
    return _reach(directory, call)


def _calls(call: Call) -> Document:
    return {"calls": held.own_calls(call.house.store, call.subject)}
