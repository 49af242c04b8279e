"""Routes for ambience. See docs/ambience.md."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import voluptuous as vol
from aiohttp import web

from homesense.ambience import answering, views
from homesense.ambience.bounds import HIGHEST_DAILY_LIMIT
from homesense.ambience.devices import MODALITIES
from homesense.ambience.host import Host
from homesense.api.announcing import HOURS
from homesense.api.calls import ID, Call, Document, Route, Stream
from homesense.domain.ambience import Nudge
from homesense.domain.decisions import Cue
from homesense.domain.nudging import SENSORS, VITALS, Claim, Licence
from homesense.domain.settings import whole_number
from homesense.privacy.access import Audience, may
from homesense.privacy.circles import Circles

MOST_DEVICES = 20
_WEARABLE = "wearable"
_CONTEXTS = list(Cue)[: list(Cue).index(Cue.STRESS) + 1]
_DEVICE = vol.All(
    str, vol.Match(rf"({'|'.join(MODALITIES)})\.\w{{1,238}}\Z", msg="expected a light, player, thermostat or fan")
)
_SENSOR = vol.All(str, vol.Match(r"sensor\.\w{1,248}\Z", msg="expected a sensor"))
_MEDIA = {
    vol.Required("media_content_id"): vol.All(str, vol.Length(min=1, max=2000)),
    vol.Required("media_content_type"): vol.All(str, vol.Length(min=1, max=100)),
    vol.Optional("title", default=""): vol.All(str, vol.Length(max=200)),
}
_SETUP = {
    vol.Required("room_id"): ID,
    "devices": vol.All([_DEVICE], vol.Length(max=MOST_DEVICES), lambda given: tuple(dict.fromkeys(given))),
    "sensors": vol.All(
        dict.fromkeys(SENSORS, vol.Maybe(_SENSOR)), lambda given: {name: each for name, each in given.items() if each}
    ),
    "media": vol.All(
        dict.fromkeys(("calm", "upbeat"), vol.Maybe(_MEDIA)),
        lambda given: {Nudge(name): each for name, each in given.items() if each},
    ),
    "quiet_hours": HOURS,
    "daily_limit": whole_number(1, HIGHEST_DAILY_LIMIT),
    "ollama": bool,
}
_CORRECTION = {
    vol.Required("context"): vol.All(vol.In(_CONTEXTS, msg="expected a context"), vol.Coerce(Cue)),
    vol.Required("nudge"): vol.Coerce(Nudge),
    vol.Required("leaning"): vol.Maybe(vol.All(vol.Any(int, float), vol.Range(-1, 1), vol.Coerce(float))),
}
_CLAIM = vol.Maybe({vol.Required("entity_id"): _SENSOR, vol.Required("device"): vol.All(str, vol.Length(1, 255))})


@dataclass(frozen=True)
class _Desk:
    host: Host
    circles: Circles
    wake: Callable[[], None]

    def rooms(self, call: Call) -> Document:
        return views.rooms_document(self.host, call.caller) | {"has_ollama": call.parts.ollama is not None}

    def set_mode(self, call: Call) -> Document:
        mode = call.given({vol.Required("mode"): vol.Coerce(Licence)})["mode"]
        self.host.choices.set_mode(call.caller, call.path["room"], mode)
        return self.rooms(call)

    def set_up(self, call: Call) -> Document:
        given = call.given(_SETUP)
        self.host.choices.set_up(call.caller, given.pop("room_id"), given)
        return self.rooms(call)

    async def answer(self, call: Call, _: web.Request) -> web.StreamResponse:
        given = call.given({vol.Required("answer"): vol.In(answering.ANSWERS)})["answer"]
        try:
            await answering.answer(self.host, call.caller, call.path["nudge"], given)
        finally:
            self.wake()
        return web.json_response(await asyncio.to_thread(self.rooms, call), headers={"Cache-Control": "no-store"})

    def mine(self, call: Call) -> Document:
        own = views.own_document(self.host, call.subject, own=may(call.caller, Audience.SUBJECT, call.subject))
        return own | {"awaiting_agreement": _WEARABLE in self.circles.waiting(call.subject.id)}

    def correct(self, call: Call) -> Document:
        self.host.journal.correct(call.subject.id, **call.given(_CORRECTION))
        return self.mine(call)

    def reset(self, call: Call) -> Document:
        self.host.journal.reset(call.subject.id)
        self.host.forget_rounds(call.subject.id)
        return self.mine(call)

    def wear(self, call: Call) -> Document:
        subject, journal = call.subject, self.host.journal
        given = call.given(dict.fromkeys(VITALS, _CLAIM))
        claims = [Claim(subject.id, vital, each["entity_id"], each["device"]) for vital, each in given.items() if each]
        self.circles.withdraw(subject.id, _WEARABLE)
        if claims:
            journal.require_consent(subject.id)
            self.circles.once_agreed(subject, _WEARABLE, partial(journal.wear, subject.id, claims))
        else:
            journal.wear(subject.id, ())
        return self.mine(call)


def routes(host: Host, circles: Circles, wake: Callable[[], None]) -> list[Route | Stream]:
    """The routes. `wake` has the host see to what has ended."""
    desk, own = _Desk(host, circles, wake), "/api/residents/{resident}/ambience"
    return [
        Route("GET", "/api/ambience", Audience.HOUSEHOLD, desk.rooms),
        Route("POST", "/api/ambience/rooms/{room}/mode", Audience.HOUSEHOLD, desk.set_mode),
        Route("POST", "/api/ambience/setup", Audience.USERS, desk.set_up),
        Stream("POST", "/api/ambience/nudges/{nudge}", Audience.USERS, desk.answer),
        Route("GET", own, Audience.SUBJECT_AND_GUARDIAN, desk.mine),
        Route("DELETE", own, Audience.SUBJECT_AND_GUARDIAN, desk.reset),
        Route("POST", f"{own}/preferences", Audience.SUBJECT, desk.correct),
        Route("PUT", f"{own}/wearable", Audience.SUBJECT_AND_GUARDIAN, desk.wear),
    ]
