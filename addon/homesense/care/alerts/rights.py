"""Whom an alert goes to, and who may see it or act on it."""

from collections.abc import Mapping
from itertools import zip_longest

from homesense.domain.alerts import Alert, Kind, State
from homesense.domain.care import Carer, Role
from homesense.domain.people import Caller, Consent, Resident
from homesense.privacy.access import Audience, may

Residents = Mapping[str, Resident]


def carers_of(alert: Alert, residents: Residents) -> tuple[Carer, ...]:
    """An alert's carers in turn: each resident's first, then each one's second."""
    cared_for = [each for each in _theirs(alert, residents) if Consent.CARE in each.consents]
    if not cared_for:
        # Otherwise withdrawing a ward's consent, or forgetting them, would silence their call for help.
        return alert.carers if alert.running else ()
    orders = [each.circle.alerted for each in cared_for]
    if alert.kind is not Kind.EMERGENCY:
        orders.insert(0, [chosen for each in cared_for if (chosen := each.circle.confidant)])
        return tuple({each.id: each for order in orders for each in order}.values())
    return tuple({each.id: each for rank in zip_longest(*orders) for each in rank if each}.values())


def as_carer(caller: Caller, alert: Alert, residents: Residents) -> Carer | None:
    """The caller, if they are one of an alert's carers."""
    return next((each for each in carers_of(alert, residents) if each.id == caller.login), None)


def circles_of(caller: Caller, alert: Alert, residents: Residents) -> list[str]:
    """Those whose alert it is, and in whose circle the caller is."""
    return [each.id for each in _theirs(alert, residents) if may(caller, Audience.CIRCLE, each)]


def is_own(caller: Caller, alert: Alert) -> bool:
    """Whether an alert is the caller's alone. Nobody calls off what may be someone else's."""
    return caller.resident is not None and alert.residents == (caller.resident.id,)


def may_acknowledge(caller: Caller, alert: Alert, residents: Residents) -> bool:
    """Whether an alert is the caller's to acknowledge. A housemate cannot stop the carers from being called."""
    return (
        is_own(caller, alert) or as_carer(caller, alert, residents) is not None or _stands_in(caller, alert, residents)
    )


def may_see(caller: Caller, alert: Alert, residents: Residents) -> bool:
    """Whether the caller may know of an alert. A question to a housemate would tell where they are."""
    if alert.state is State.ASKING and alert.is_housemates:
        return False
    return bool(circles_of(caller, alert, residents)) or may_acknowledge(caller, alert, residents)


def may_drop_in(caller: Caller, alert: Alert, residents: Residents) -> bool:
    """Whether the caller may speak into an emergency's rooms. The alert outlives a consent, and this does not."""
    agreed = any(may(caller, Audience.CARERS, each) for each in _theirs(alert, residents))
    return alert.running and not alert.called_off and agreed and as_carer(caller, alert, residents) is not None


def _stands_in(caller: Caller, alert: Alert, residents: Residents) -> bool:
    """Whether it falls to the household, for want of any carer."""
    viewer = any(each.circle.role(caller.login) is Role.VIEWER for each in _theirs(alert, residents))
    outsider = caller.login is None or (viewer and caller.resident is None)
    return alert.running and not outsider and not carers_of(alert, residents)


def _theirs(alert: Alert, residents: Residents) -> list[Resident]:
    return [residents[each] for each in alert.residents if each in residents]
