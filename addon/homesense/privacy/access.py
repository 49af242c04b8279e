"""The one place that decides who may see or do what. Being the admin opens nothing about a person."""

import hashlib
from collections.abc import Mapping
from enum import Enum, auto

from homesense.domain.care import Role
from homesense.domain.people import Caller, Consent, Resident


class Audience(Enum):
    """Whom something is for."""

    PUBLIC = auto()
    """Even someone without the token."""
    HOUSEHOLD = auto()
    USERS = auto()
    USERS_AND_AUTOMATIONS = auto()
    ADMINS = auto()
    RESIDENTS = auto()
    SUBJECT_AND_GUARDIAN = auto()
    SUBJECT = auto()
    CIRCLE = auto()
    """The subject, and their carers and viewers while they agree to care. So they see all that those do."""
    CARERS = auto()
    """The same without the viewers."""


def may(caller: Caller, audience: Audience, subject: Resident | None = None) -> bool:
    """Whether a caller who has the token is in an audience. `subject` is the resident that the thing is about."""
    is_subject = subject is not None and caller.resident is not None and caller.resident.id == subject.id
    role = subject.circle.role(caller.login) if subject and Consent.CARE in subject.consents else None
    return {
        Audience.PUBLIC: True,
        Audience.HOUSEHOLD: True,
        Audience.USERS: caller.login is not None,
        Audience.USERS_AND_AUTOMATIONS: caller.login is not None or caller.automation is not None,
        Audience.ADMINS: caller.login is not None and caller.admin,
        Audience.RESIDENTS: caller.resident is not None,
        Audience.SUBJECT_AND_GUARDIAN: is_subject or (subject is not None and is_guardian(caller.resident, subject)),
        Audience.SUBJECT: is_subject,
        Audience.CIRCLE: is_subject or role is not None,
        Audience.CARERS: is_subject or role is Role.CARER,
    }[audience]


def is_guardian(resident: Resident | None, subject: Resident) -> bool:
    """Whether one resident acts for another. When a guardian has left, any resident with a login may."""
    if resident is None or resident.login is None or subject.login is not None:
        return False
    return subject.guardian in {resident.id, None}


def caller_from(login: str | None, automation: str | None, residents: Mapping[str, Resident], *, admin: bool) -> Caller:
    """The caller behind a request. Only a hash of the login goes further, so a copy of the record opens nothing."""
    if login is None:
        return Caller(automation=automation)
    hashed = hashlib.sha256(login.lower().encode()).hexdigest()
    return Caller(hashed, admin, resident=next((each for each in residents.values() if each.login == hashed), None))
