"""Someone says that they are seeing to an alert."""

from dataclasses import replace

from homesense.care.alerts import rights
from homesense.care.alerts.book import Book
from homesense.care.alerts.emergencies import told
from homesense.domain.alerts import Alert, Deed, Kind, News, State
from homesense.domain.errors import ConflictError, NotAllowedError, NotFoundError
from homesense.domain.people import Caller


def seen_by(caller: Caller, book: Book, name: str, residents: rights.Residents) -> Alert:
    """An alert, or the same error whether there is none or it is not the caller's to know of."""
    alert = book.get(name)
    if alert is None or not rights.may_see(caller, alert, residents):
        raise NotFoundError("There is no such alert")
    return alert


def acknowledge(caller: Caller, book: Book, name: str, residents: rights.Residents) -> Alert:
    """Acknowledge an alert. The first to do so stands."""
    with book.held() as now:
        alert = seen_by(caller, book, name, residents)
        if not rights.may_acknowledge(caller, alert, residents):
            raise NotAllowedError("Only a carer can acknowledge this alert")
        if alert.state is State.ACKNOWLEDGED:
            return alert
        if alert.state is not State.OPEN:
            raise ConflictError("This alert is not open")
        carer = rights.as_carer(caller, alert, residents)
        # Only a carer is named, so that forgetting a housemate leaves nothing of them here.
        alert = replace(alert, state=State.ACKNOWLEDGED, ended=Deed(carer.name if carer else None, now), coming=carer)
        alert = replace(alert, called_off=carer is None and rights.is_own(caller, alert))
        if alert.kind is Kind.EMERGENCY:
            return book.put(told(alert, News.ACKNOWLEDGED))
        return book.put(replace(alert, notice=None, over=True))
