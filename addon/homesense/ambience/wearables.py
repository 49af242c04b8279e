"""Whose wearable is whose. Home Assistant seldom knows, so a claim counts only while nobody contests it."""

from collections.abc import Sequence

from homesense.domain.nudging import Claim
from homesense.store import ambience
from homesense.store.database import Database


def contested(claims: Sequence[Claim], resident: str) -> bool:
    """Whether another resident claims one of the same sensors or devices."""
    own = {name for each in claims if each.resident == resident for name in (each.entity, each.device)}
    return any({each.entity, each.device} & own for each in claims if each.resident != resident)


def worn(record: Database, resident: str) -> dict[str, str]:
    """The entity for each of a resident's vital signs that may be read."""
    claims = ambience.claims(record)
    own = {each.vital: each.entity for each in claims if each.resident == resident}
    return {} if contested(claims, resident) else own
