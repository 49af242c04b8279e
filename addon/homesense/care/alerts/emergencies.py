"""What a sign of an emergency comes to, and how one goes from carer to carer. Nothing here waits or touches a disk."""

from dataclasses import replace
from datetime import datetime, timedelta

from homesense.care.alerts.book import Book, new_id, within
from homesense.care.alerts.rights import carers_of
from homesense.domain.alerts import Alert, Answer, Deed, Kind, News, Notice, State
from homesense.domain.care import Carer, Cause, Sign
from homesense.domain.people import Consent
from homesense.privacy.reach import Directory

# These are judgements. A minute is time to find a phone that rings, and the slow turn keeps a whole day's
# notifications under the 500 that the companion apps' push service allows.
TURN, SLOW_TURN, QUICK_ROUNDS = timedelta(minutes=1), timedelta(minutes=5), 5
SAME_EMERGENCY, REPEAT, ATTENDED = timedelta(minutes=10), timedelta(minutes=2), timedelta(minutes=30)
BURNT_TOAST = timedelta(minutes=5)
_COPY = timedelta(seconds=10)  # Two rooms' clips of one cry begin no further apart than this.
_JUST_ANSWERED = timedelta(seconds=20)  # The room has yet to be told who is coming.
_MOST_DROP_INS = 50


def is_quick(alert: Alert) -> bool:
    """Whether an emergency is in its first rounds."""
    return alert.turn < QUICK_ROUNDS * (len(alert.carers) + 1)


class Emergencies:
    """Thread-safe. The house has one open emergency at a time."""

    def __init__(self, book: Book, directory: Directory) -> None:
        self._book, self._directory = book, directory
        for alert in book:
            # Whatever was answered went with the last run.
            self.answered(alert.id, Answer.UNASKED)

    @property
    def current(self) -> Alert | None:
        """The emergency that is open, or else the latest that is being seen to."""
        running = [each for each in self._book if each.running]
        return max(reversed(running), key=lambda each: each.state is State.OPEN, default=None)

    def is_fresh(self) -> bool:
        """Whether someone may need help just now. One that nobody ever acknowledges does not stay so."""
        with self._book.held() as now:
            live = (each for each in self._book if each.state is State.ASKING or (each.running and not each.called_off))
            return any(within(ATTENDED, each.latest, now) for each in live)

    def take(self, sign: Sign) -> Alert | None:
        """Take a sign, and give the alert that it is part of."""
        cared_for = tuple(each.id for each in self._directory.consenting(Consent.CARE))
        if not cared_for and sign.cause is not Cause.BUTTON:
            return None
        own = (sign.speaker,) if sign.speaker in cared_for else ()
        plain = sign.cause is Cause.BUTTON or (sign.cause is Cause.WORDS and sign.grade.plain)
        with self._book.held() as now:
            known = [each for each in self._book if each.kind is Kind.EMERGENCY]
            if any(_settled(each, sign, own, now, plain=plain) for each in known):
                return None
            heard = Alert(
                new_id(),
                Kind.EMERGENCY,
                State.ASKING,
                min(sign.start, now),
                now,
                own or cared_for,
                (sign.room,),
                sign.cause,
                sign.language,
                (sign.speaker,) if sign.speaker else (),
            )
            current = self.current
            if current and current.state is State.OPEN:
                return self._book.put(self._renewed(current, heard))
            if current and _is_seen_to(current, heard):
                return self._book.put(_repeated(current, heard))
            if plain:
                return self._open(heard)
            asking = next((each for each in known if each.state is State.ASKING and _is_about(each, sign)), None)
            return self._book.put(_joined(asking, heard) if asking else heard)

    def answered(self, name: str, answer: Answer) -> None:
        """Take what came of asking."""
        with self._book.held() as now:
            alert = self._book.get(name)
            if alert is None or alert.state is not State.ASKING:
                return
            alert = replace(alert, answer=answer)
            if answer is Answer.NO:
                alert = replace(alert, residents=() if alert.is_housemates else alert.residents, speakers=())
                self._book.put(replace(alert, state=State.DECLINED, ended=Deed(None, now), over=True))
            else:
                self._open(alert)

    def tick(self) -> None:
        """Pass an unanswered emergency on, and close one that has been seen to."""
        with self._book.held() as now:
            for alert in [each for each in self._book if each.running]:
                taken = alert.notice and alert.notice.taken
                if alert.ended and not within(ATTENDED, alert.ended.at, now):
                    self._book.put(replace(alert, over=True, speakers=(), carers=()))
                elif not alert.ended and taken and not within(TURN if is_quick(alert) else SLOW_TURN, taken, now):
                    self._book.put(self._at_turn(alert, alert.turn + 1, News.ESCALATED))

    def note_drop_in(self, name: str, carer: str | None) -> None:
        """Note that a microphone is about to open."""
        with self._book.held() as now:
            if alert := self._book.get(name):
                # The first are kept, so that calling again cannot push one out.
                self._book.put(replace(alert, drop_ins=(*alert.drop_ins, Deed(carer, now))[:_MOST_DROP_INS]))

    def _open(self, alert: Alert) -> Alert:
        """Whatever else is being asked about has its answer: someone is called."""
        for other in [each for each in self._book if each.state is State.ASKING and each.id != alert.id]:
            alert = _joined(alert, other)
            self._book.drop(other.id)
        return self._book.put(self._at_turn(replace(alert, state=State.OPEN), 0, News.RAISED))

    def _renewed(self, alert: Alert, heard: Alert) -> Alert:
        joined = _joined(alert, heard)
        if is_quick(alert) or within(SAME_EMERGENCY, alert.latest, heard.latest):
            return joined
        # Nobody has answered for long, and now there is a new cry: it is where they are, and as urgent as the first.
        return self._at_turn(replace(joined, rooms=_both(heard.rooms, alert.rooms)), 0, News.ESCALATED)

    def _at_turn(self, alert: Alert, turn: int, news: News) -> Alert:
        carers = carers_of(alert, self._directory.residents)
        return told(replace(alert, carers=carers, turn=turn), news, (*carers, None)[turn % (len(carers) + 1)])


def told(alert: Alert, news: News, carer: Carer | None = None) -> Alert:
    """An alert with more news, which has yet to be delivered."""
    return replace(alert, notice=Notice(alert.notice.number + 1 if alert.notice else 1, news, carer))


def _settled(alert: Alert, sign: Sign, own: tuple[str, ...], now: datetime, *, plain: bool) -> bool:
    """Whether a sign is a late copy of what has been answered, or the same toast."""
    if alert.ended is None or alert.ended.at > now or not set(own) <= set(alert.residents):
        return False
    during = alert.at - _COPY <= sign.start <= alert.ended.at and sign.cause is not Cause.BUTTON
    if alert.state is not State.DECLINED:
        return during
    toast = alert.cause is sign.cause is Cause.SMOKE_ALARM and within(BURNT_TOAST, alert.ended.at, now)
    return toast or (during and not plain and _is_about(alert, sign))


def _is_about(alert: Alert, sign: Sign) -> bool:
    """Whether the answer to one question goes for a sign too."""
    if Cause.SMOKE_ALARM in {alert.cause, sign.cause}:
        return alert.cause is sign.cause
    return sign.room == alert.room or abs(sign.start - alert.at) <= _COPY


def _is_seen_to(alert: Alert, heard: Alert) -> bool:
    """Whoever is coming for one resident does not stand in for another's carers."""
    fire = heard.cause is Cause.SMOKE_ALARM and alert.cause is not Cause.SMOKE_ALARM
    recent = alert.ended is not None and within(SAME_EMERGENCY, alert.ended.at, heard.latest)
    return recent and not alert.called_off and not fire and _joined(alert, heard).residents == alert.residents


def _repeated(alert: Alert, heard: Alert) -> Alert:
    """Whoever is coming may have taken it for a false alarm, so they hear that it goes on."""
    last, joined = alert.notice, _joined(alert, heard)
    quiet = REPEAT if last and last.news is News.REPEATED else _JUST_ANSWERED
    if last and (last.taken is None or within(quiet, last.taken, heard.latest)):
        return joined
    return told(joined, News.REPEATED, alert.coming)


def _joined(alert: Alert, other: Alert) -> Alert:
    """Many cries are too short to name, so one makes an alert someone else's too only if it is from another room."""
    copy = other.cause is Cause.WORDS and abs(other.at - alert.at) <= _COPY
    elsewhere = other.room not in alert.rooms and not copy
    theirs = tuple(each for each in other.residents if elsewhere or each in other.speakers)
    return replace(
        alert,
        latest=other.latest,
        residents=_both(alert.residents, theirs),
        rooms=_both(alert.rooms, other.rooms),
        speakers=_both(alert.speakers, other.speakers),
    )


def _both(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*first, *second)))
