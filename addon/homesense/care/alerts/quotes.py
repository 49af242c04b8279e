"""The words behind alerts: kept only while carers may read them, and written only once the alert has gone out."""

from collections import deque
from collections.abc import Callable
from datetime import timedelta

from homesense.care.alerts.book import Book
from homesense.domain.alerts import Alert, Quote, State
from homesense.domain.care import Sign
from homesense.domain.clock import Timed, gap
from homesense.domain.people import Caller, Consent
from homesense.privacy.access import Audience, may
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.store import alerts

MOST_QUOTES, LONGEST_QUOTE = 10, 500
_MOST_WAITING = 100


class Quotes:
    """Thread-safe. `note` never waits."""

    def __init__(self, house: House, directory: Directory, book: Book) -> None:
        self._house, self._directory, self._book = house, directory, book
        self._waiting: deque[Quote] = deque(maxlen=_MOST_WAITING)

    def note(self, alert: Alert, sign: Sign) -> None:
        """Take a sign's words. A voice that is not sure might be any resident's, in care or not."""
        owners = (sign.speaker,) if sign.speaker else tuple(self._directory.residents)
        text = (sign.text or "")[:LONGEST_QUOTE]
        quote = Quote(alert.id, sign.room, sign.start, sign.end, owners, sign.speaker, text)
        if text and self._stands(quote):
            self._waiting.append(quote)

    @property
    def unsaved(self) -> bool:
        """Whether any words wait."""
        return bool(self._waiting)

    def save(self) -> None:
        """Write the words that wait, but for those of which the room is still being asked."""
        house = self._house
        for quote in self._waiting.copy():
            # With the record held, "forget that" comes wholly before this or wholly after.
            with house.store.record.held():
                if (alert := self._book.get(quote.alert)) and alert.state is State.ASKING:
                    continue
                kept = alerts.quotes(house.store.words, quote.alert).values()
                new = len(kept) < MOST_QUOTES and all(gap(each, quote) >= 0 for each in kept)
                if new and self._stands(quote) and not house.gate.barred(quote.room, quote):
                    alerts.add_quote(house.store.words, quote)
                if quote in self._waiting.copy():
                    self._waiting.remove(quote)

    def read(self, caller: Caller, alert: Alert) -> list[str]:
        """What a caller may read of an alert's words."""
        residents = self._directory.residents
        return [
            each.text
            for each in alerts.quotes(self._house.store.words, alert.id).values()
            if self._stands(each) and any(may(caller, Audience.CIRCLE, residents.get(one)) for one in each.owners)
        ]

    def purge(self) -> None:
        """Erase the words that are past their time, or that someone no longer allows."""
        self._erase(lambda quote: not self._stands(quote))

    def forget(self, period: Timed) -> None:
        """Erase the words of a period. They go from every room, since any may have had the clearest copy."""
        self._erase(lambda quote: gap(quote, period) < 0)

    def _erase(self, goes: Callable[[Quote], bool]) -> None:
        store = self._house.store
        with store.record.held():
            if numbers := [number for number, each in alerts.quotes(store.words).items() if goes(each)]:
                with self._house.erasure.of_words() as words:
                    alerts.delete_quotes(words, numbers)

    def _stands(self, quote: Quote) -> bool:
        residents, alert = self._directory.residents, self._book.get(quote.alert)
        people = {*quote.owners, *filter(None, [quote.speaker])}
        if alert is None or alert.state is State.DECLINED or not people or people - residents.keys():
            return False
        kept = timedelta(days=min(residents[each].keep_words_days for each in people))
        allowed = all(
            Consent.CARE in residents[each].consents and residents[each].circle.share_words for each in people
        )
        return allowed and max(self._house.clock.age(quote.end), timedelta()) < kept
