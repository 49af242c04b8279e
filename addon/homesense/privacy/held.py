"""What is held about a resident, as they are shown it."""

from dataclasses import replace
from datetime import UTC, datetime

from homesense.domain.clock import NEVER, from_epoch, gap
from homesense.domain.people import Consent, Resident
from homesense.domain.talk import Exchange, exchange_document, stamp, turn_document
from homesense.domain.voice import Reach
from homesense.privacy import incidents, ollama
from homesense.privacy.access import is_guardian
from homesense.privacy.consent import Request
from homesense.store import exchanges, facts, reach, residents, rooms
from homesense.store.folder import Store

# Otherwise one remark at the end of a long talk would open all of it to whoever walked in.
_EARSHOT_SECONDS = 120


def profile(store: Store, resident: Resident, waiting: Request | None, *, own: bool) -> dict[str, object]:
    """A resident's choices. Only their `own` view counts their exchanges, as a rising count would date them."""
    record = store.record
    count, with_words = exchanges.count_of_resident(store, resident.id)
    return {
        "id": resident.id,
        "name": resident.name,
        "person": resident.person,
        "has_login": resident.login is not None,
        "guardian": resident.guardian,
        "wards": [each.id for each in residents.everyone(record).values() if is_guardian(resident, each)],
        "consents": {consent.value: consent in resident.consents for consent in Consent},
        "awaiting_agreement": waiting
        and {
            "consents": list(waiting.choices.consents),
            "keep_words_days": waiting.choices.keep_words_days,
            "until": stamp(waiting.until, UTC),
        },
        "keep_words_days": resident.keep_words_days,
        "rooms": rooms.claimed_by(record, resident.id),
        "enrolled": any(each.resident == resident.id for each in residents.voiceprints(record)),
        "held": {"exchanges": count, "with_words": with_words} if own else None,
    }


def own_exchanges(
    store: Store, resident: Resident, before: datetime = NEVER, limit: int | None = None
) -> list[dict[str, object]]:
    """The exchanges that a resident took part in, newest first."""
    with store.record.held():
        names, zone = residents.names(store.record), facts.settings(store.record).zone
        found = [
            _in_earshot(exchanges.with_words(store, exchange), resident)
            for exchange in exchanges.of_resident(
                store.record, resident.id, before=before, limit=-1 if limit is None else limit + 1
            )
        ]
    # One that the resident joined late began before the start that they were shown, and must not come round again.
    found = [each for each in found if each.start < before][:limit]
    return [
        exchange_document(each, names, zone) | {"turns": [turn_document(turn, names, zone) for turn in each.turns]}
        for each in found
    ]


def own_calls(store: Store, resident: Resident) -> list[dict[str, object]]:
    """The calls that were made to a resident, newest first."""
    names = residents.names(store.record)
    return [
        {"name": names.get(each.caller or "", each.name)}
        | {key: getattr(each, key) for key in ("caller", "browser", "dropped_in", "ending")}
        | {key: (at := getattr(each, key)) and stamp(at, UTC) for key in ("start", "opened", "end")}
        for each in reach.calls(store.record, resident.id)
    ]


def export(store: Store, resident: Resident) -> dict[str, object]:
    """All that is held about a resident."""
    names, zone = residents.names(store.record), facts.settings(store.record).zone
    voiceprints = (
        {"model": each.model, "vectors": each.vectors.tolist(), "seconds": each.seconds.tolist()}
        for each in residents.voiceprints(store.record)
        if each.resident == resident.id
    )
    return {
        "resident": profile(store, resident, None, own=True),
        "voiceprint": next(voiceprints, None),
        "exchanges": own_exchanges(store, resident),
        "incidents": [
            incidents.moment_document(each, resident, names, zone)
            for each in incidents.own_moments(store.record, resident, from_epoch(0), NEVER)
        ],
        "ollama": ollama.agreed_url(store.record, resident.id),
        "voice": reach.document(reach.choices(store.record).get(resident.id, Reach())),
        "calls": own_calls(store, resident),
    }


def _in_earshot(exchange: Exchange, resident: Resident) -> Exchange:
    """The exchange without the words and incidents from while the resident seems to have been away."""
    own = [turn for turn in exchange.turns if turn.speaker == resident.id]
    present = [any(gap(turn, each) < _EARSHOT_SECONDS for each in own) for turn in exchange.turns]
    if all(present):
        return exchange
    turns = tuple(turn for turn, there in zip(exchange.turns, present, strict=True) if there)
    people = tuple(each for each in exchange.participants if any(turn.speaker == each for turn in turns))
    # The reading was made from the whole, so it goes too.
    return replace(exchange, turns=turns, participants=people, reading=None)
