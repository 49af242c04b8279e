"""Routes about a resident's reminders, and their day."""

from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

import voluptuous as vol

from homesense.api.calls import ID, Call, Document, Route
from homesense.api.reminder_forms import FIELDS, STATE, document, entity, when_in
from homesense.care.reminders.language import SPOKEN
from homesense.care.reminders.ledger import Ledger
from homesense.care.reminders.lists import Lists
from homesense.care.reminders.mirror import Mirror
from homesense.care.reminders.timing import Standing
from homesense.care.reminders.today import coming_up
from homesense.care.reminders.wishes import is_dose
from homesense.domain.errors import InputError, NotAllowedError, NotFoundError
from homesense.domain.people import Caller, Consent, Resident
from homesense.domain.reminders import Cue, Mark, Moment, Proof, Way
from homesense.domain.settings import validated
from homesense.privacy.access import Audience, may
from homesense.privacy.circles import Circles
from homesense.store import residents, rooms

_MOST_SOURCES = 10
_MOST_TODAY = 5
_SOURCES = {
    key: vol.All([entity(domains)], vol.Length(max=_MOST_SOURCES), lambda some: tuple(dict.fromkeys(some)))
    for key, domains in (("calendars", "calendar"), ("visitors", "calendar"), ("doors", "binary_sensor|cover"))
}
_HOW = {vol.Optional("how", default="card"): vol.All(vol.In(("card", "todo")), vol.Coerce(Way))}
_SENSED = {
    vol.Required("entity_id"): entity(),
    vol.Required("state"): STATE,
    vol.Required("changed"): bool,
    "room": vol.Maybe(ID),
}
_OPENINGS = ("share", "todo")


@dataclass(frozen=True)
class Desk:
    """Answers the routes."""

    lists: Lists
    ledger: Ledger
    mirror: Mirror
    circles: Circles

    def routes(self) -> list[Route]:
        """The routes."""
        theirs = "/api/residents/{resident}"
        one = f"{theirs}/reminders/{{reminder}}"
        return [
            Route("GET", f"{theirs}/reminders", Audience.CIRCLE, self._list),
            Route("POST", f"{theirs}/reminders", Audience.CARERS, self._add),
            Route("PATCH", one, Audience.CARERS, self._change),
            Route("DELETE", one, Audience.CARERS, self._remove),
            Route("POST", f"{one}/tick", Audience.CARERS, self._tick),
            Route("PATCH", f"{theirs}/reminder-sources", Audience.CARERS, self._sources),
            Route("PATCH", f"{theirs}/reminder-sharing", Audience.SUBJECT_AND_GUARDIAN, self._sharing),
            Route("GET", "/api/today", Audience.USERS, self._today),
            Route("POST", "/api/reminders/sensed", Audience.HOUSEHOLD, self._sensed),
        ]

    def held(self, resident: Resident) -> Document:
        """All that is kept for a resident."""
        kept = [document(each, whole=True) for each in self.lists.of(resident.id)]
        return {"reminders": {"reminders": kept, "choices": asdict(self.lists.choices(resident.id))}}

    def _seen_by(self, caller: Caller, subject: Resident) -> list[Standing]:
        own = may(caller, Audience.SUBJECT, subject)
        return [each for each in self.lists.of(subject.id) if own or self.lists.carers_see(each.reminder)]

    def _named(self, call: Call, *, to_edit: bool) -> Standing:
        seen = self._seen_by(call.caller, call.subject)
        if (found := next((each for each in seen if each.reminder.id == call.path["reminder"]), None)) is None:
            raise NotFoundError("There is no such reminder")
        if to_edit and not _may_edit(call.caller, call.subject, found):
            raise NotAllowedError("Only the resident changes a reminder that they made")
        return found

    def _document(self, caller: Caller, subject: Resident, standing: Standing) -> Document:
        seen = Consent.CARE in subject.consents and self.lists.carers_see(standing.reminder)
        return document(standing) | {"carers_see": seen, "editable": _may_edit(caller, subject, standing)}

    def _now(self, call: Call, reminder: str) -> Document:
        return self._document(call.caller, call.subject, self.lists.get(reminder))

    def _list(self, call: Call) -> Document:
        caller, subject = call.caller, call.subject
        return {
            "reminders": [self._document(caller, subject, each) for each in self._seen_by(caller, subject)],
            "choices": asdict(self.lists.choices(subject.id)),
            "can_add": may(caller, Audience.CARERS, subject),
        }

    def _add(self, call: Call) -> Document:
        given = call.given(
            {vol.Required(key) if key in {"text", "when"} else key: FIELDS[key] for key in FIELDS} | _HOW
        )
        made = _mark(call, given.pop("how"))
        fields = {"language": next((each for each in call.house.settings.languages if each in SPOKEN), "en")}
        fields = fields | _fields(call, given)
        return self._now(call, self.lists.add(call.subject.id, made=made, **_with_medicine(fields)).id)

    def _change(self, call: Call) -> Document:
        reminder = self._named(call, to_edit=True).reminder
        fields = _fields(call, call.given(FIELDS))
        if fields.get("text", reminder.text) != reminder.text:
            fields = _with_medicine({"language": reminder.language, "when": reminder.when} | fields)
        self.lists.change(reminder.id, fields)
        return self._now(call, reminder.id)

    def _remove(self, call: Call) -> Document:
        self.lists.remove(self._named(call, to_edit=True).reminder.id)
        return {}

    def _tick(self, call: Call) -> Document:
        reminder = self._named(call, to_edit=False).reminder.id
        given = call.given({vol.Required("done"): bool} | _HOW)
        if given["done"]:
            self.ledger.tick(reminder, _mark(call, given["how"]))
        else:
            self.ledger.untick(reminder)
        return self._now(call, reminder)

    def _sources(self, call: Call) -> Document:
        self.lists.choose(call.subject.id, **call.given(_SOURCES))
        return asdict(self.lists.choices(call.subject.id))

    def _sharing(self, call: Call) -> Document:
        subject, given = call.subject, call.given(dict.fromkeys((*_OPENINGS, "everyone_can_read"), bool))
        if given.get("todo") and not given.get("everyone_can_read"):
            raise InputError("todo: every login can read a to-do list, so everyone_can_read must be true as well")
        for key in (each for each in _OPENINGS if each in given):
            self.circles.withdraw(subject.id, f"reminders_{key}")
            change = partial(self.lists.choose, subject.id, **{key: given[key]})
            if not given[key]:
                change()
            elif not getattr(self.lists.choices(subject.id), key):
                self.circles.once_agreed(subject, f"reminders_{key}", change)
        chosen, waiting = self.lists.choices(subject.id), self.circles.waiting(subject.id)
        awaited = [key for key in _OPENINGS if f"reminders_{key}" in waiting]
        return {"share": chosen.share, "todo": chosen.todo, "awaiting_agreement": awaited}

    def _today(self, call: Call) -> Document:
        caller, everyone = call.caller, residents.everyone(call.house.store.record)
        named = validated(vol.Schema({"resident": ID}), dict(call.query)).get("resident", "me")
        if named != "me" and named not in everyone:
            raise NotFoundError("There is no such resident")
        looked_after = [each for each in everyone.values() if may(caller, Audience.CIRCLE, each)]
        subject = everyone.get(named) or caller.resident or (looked_after[0] if len(looked_after) == 1 else None)
        chosen = [self.lists.choices(each) for each in ([subject.id] if subject else everyone)]
        reminders = None
        if subject and may(caller, Audience.CIRCLE, subject):
            soon = coming_up(self._seen_by(caller, subject))[:_MOST_TODAY]
            reminders = [self._document(caller, subject, each) for _, each in soon]
        return {
            "resident": subject and {"id": subject.id, "name": subject.name},
            "calendars": sorted({calendar for each in chosen for calendar in each.calendars}),
            "visitors": sorted({calendar for each in chosen for calendar in each.visitors}),
            "reminders": reminders,
        }

    def _sensed(self, call: Call) -> Document:
        given = call.given(_SENSED)
        self.mirror.sensed(given["entity_id"], given["state"], given.get("room"), changed=given["changed"])
        return {}


def _may_edit(caller: Caller, subject: Resident, standing: Standing) -> bool:
    by_carer = standing.reminder.made.by is not None
    return may(caller, Audience.CARERS if by_carer else Audience.SUBJECT, subject)


def _mark(call: Call, how: Way) -> Mark:
    carers = () if may(call.caller, Audience.SUBJECT, call.subject) else call.subject.circle.carers
    return Mark(how, call.house.clock(), next((each.name for each in carers if each.id == call.caller.login), None))


def _fields(call: Call, given: dict[str, Any]) -> dict[str, Any]:
    fields = dict(given)
    if not may(call.caller, Audience.SUBJECT, call.subject):
        fields.pop("private", None)  # It would let a carer put on the to-do list what the resident had kept off it.
    if "when" in given:
        fields["when"] = when = when_in(given["when"], call.house.settings.zone)
        known = rooms.every_room(call.house.store.record)
        if isinstance(when, Cue) and when.moment is Moment.ROOM and when.what not in known:
            raise InputError("when: there is no such room")
    if proof := given.get("done_when"):
        fields["done_when"] = Proof(**{"name": proof["entity_id"]} | proof)
    return fields


def _with_medicine(fields: dict[str, Any]) -> dict[str, Any]:
    return {"medicine": is_dose(fields["text"], fields["language"], fields["when"])} | fields
