"""What each caller is shown. What the household sees of a nudge is the same whatever caused it."""

from dataclasses import asdict
from datetime import timedelta
from typing import Any

from homesense.ambience.choices import may_set_up
from homesense.ambience.host import Host, Round
from homesense.ambience.wearables import contested
from homesense.domain.clock import day_of
from homesense.domain.decisions import PERSONAL, Cue, Evidence
from homesense.domain.house import Room
from homesense.domain.nudging import SENSORS, VITALS, Entry, Grounds
from homesense.domain.people import Caller, Consent, Resident
from homesense.domain.talk import stamp
from homesense.store import ambience, nudges, residents, rooms

Json = dict[str, Any]
_SHOWN = 20
_SOUNDS = ("calm", "upbeat")


def rooms_document(host: Host, caller: Caller) -> Json:
    """Every room, as one caller may see it."""
    viewer = caller.resident.id if caller.resident else None
    found = rooms.every_room(host.house.store.record).values()
    return {"may_set_up": may_set_up(caller), "rooms": [_room(host, each, viewer) for each in found]}


def state_document(host: Host) -> Json:
    """What the integration needs in order to check a command. It never changes with a nudge."""
    setups = host.choices.setups.items()
    return {"rooms": {room: {"mode": one.mode, "devices": one.devices, "media": one.media} for room, one in setups}}


def own_document(host: Host, resident: Resident, *, own: bool) -> Json:
    """A resident's preferences and wearable. A guardian is not shown the first."""
    record = host.house.store.record
    claims, names = ambience.claims(record), residents.names(record)
    chosen = {each.vital: each.entity for each in claims if each.resident == resident.id}
    learned = [asdict(each) | {"leaning": round(each.leaning, 2)} for each in host.journal.learned(resident.id)]
    return {
        "agreed": Consent.AMBIENCE in resident.consents,
        "preferences": learned if own else None,
        "wearable": {vital: chosen.get(vital) for vital in VITALS},
        "contested": contested(claims, resident.id),
        "claims": [
            {"entity_id": each.entity, "name": names.get(each.resident)}
            for each in claims
            if each.resident != resident.id
        ],
    }


def export(host: Host, resident: Resident) -> Json:
    """All that ambience holds about a resident."""
    record, own = host.house.store.record, own_document(host, resident, own=True)
    entries = nudges.of_resident(record, resident.id)
    return {
        "preferences": own["preferences"],
        "wearable": own["wearable"],
        "memory": host.journal.held(resident.id),
        "nudges": [_nudge(host, each, resident.id) | {"room": each.room} for each in entries],
    }


def trace_document(grounds: Grounds | None, viewer: str | None) -> Json | None:
    """A trace for someone who was there. Beside a housemate's wearable any gap would speak, so little is left."""
    if grounds is None or viewer not in grounds.people:
        return None
    trace = grounds.trace

    def theirs(evidence: Evidence) -> bool:
        return viewer in evidence.whose and (evidence.cue is not Cue.STRESS or evidence.whose == (viewer,))

    shown = [each for each in trace.evidence if theirs(each) or not each.personal]
    hidden = {each.cue for each in trace.evidence if each not in shown} & PERSONAL
    unexplained = trace.context in PERSONAL and all(each.cue is not trace.context for each in shown)
    complete = set(grounds.wearers) <= {viewer} and not hidden and not unexplained
    whole = {
        "plan": trace.plan,
        "context": trace.context,
        "policy": trace.policy,
        "confidence": round(grounds.confidence, 2),
        "by_model": trace.by_model,
    }
    evidence = [{"cue": each.cue, "personal": each.personal} for each in shown if complete or each.cue in PERSONAL]
    return {"complete": complete, **(whole if complete else dict.fromkeys(whole)), "evidence": evidence}


def _room(host: Host, room: Room, viewer: str | None) -> Json:
    house, setup = host.house, host.choices.of(room.id)
    record, zone, now = house.store.record, house.settings.zone, house.clock()
    chosen = ambience.document(setup)
    changes = nudges.changes(record, room.id, now - timedelta(days=2))
    return {
        "id": room.id,
        "name": room.name,
        **{key: chosen[key] for key in ("mode", "devices", "quiet_hours", "daily_limit", "ollama")},
        "sensors": {name: setup.sensors.get(name) for name in SENSORS},
        "media": {name: chosen["media"].get(name) for name in _SOUNDS},
        "changes_today": sum(day_of(at, zone) == day_of(now, zone) for at, _ in changes),
        "now": _round(host, host.rounds.get(room.id), viewer),
        "nudges": [_nudge(host, each, viewer) for each in nudges.latest(record, room.id, viewer, _SHOWN)],
    }


def _round(host: Host, last: Round | None, viewer: str | None) -> Json | None:
    if last is None or viewer not in last.people:
        return None
    trace = trace_document(last.grounds, viewer)
    # "Wait", or a refusal, would show a need forming at a housemate's wrist.
    shown = trace is None or trace["complete"]
    return {
        "at": stamp(last.at, host.house.settings.zone),
        "action": last.action if shown else None,
        "held": last.held if shown else None,
        "trace": trace,
    }


def _nudge(host: Host, entry: Entry, viewer: str | None) -> Json:
    if entry.done:
        state = "active" if entry.id in host.acting.standing else "ended"
    else:
        state = "suggested" if entry.id in host.acting.offered else "lapsed"
    return {
        "id": entry.id,
        "at": stamp(entry.done or entry.at, host.house.settings.zone),
        "nudge": entry.nudge,
        "modality": entry.nudge.modality,
        "state": state,
        "conditions": entry.conditions,
        "answers": entry.answers.get(viewer or ""),
        "trace": trace_document(entry.grounds, viewer),
    }
