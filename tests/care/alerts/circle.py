"""Ana is in care. Dora and Eli, who live elsewhere, are her carers, and Vic only looks."""

import hashlib
from datetime import timedelta

from homesense.app.alerting import Alerting
from homesense.domain.care import Cause, Grade, Level, Sign
from tests.app.callers import login

DORA, ELI, VIC, FAY = map(login, ("Dora", "Eli", "Vic", "Fay"))
PLAIN, DOUBTFUL = Grade(Level.EMERGENCY, plain=True), Grade(Level.EMERGENCY)
ORDINARY, LOW, CONCERN = map(Grade, (Level.ORDINARY, Level.LOW, Level.CONCERN))
CRY = "Help, the aubergine ladder fell."


def carer(name, role="carer"):
    hashed = hashlib.sha256(login(name)["X-HomeSense-Login"].encode()).hexdigest()
    return {"id": hashed, "name": name, "person": f"person.{name.lower()}", "role": role}


class Circle:
    """Works on a `Home`, whose loop a test stands in for, or on a running `Family`."""

    def __init__(self, home):
        self.home = home
        self.look_after("Ana", carer("Dora"), carer("Eli"), carer("Vic", "viewer"))

    @property
    def alerting(self):
        owners = (getattr(each.state, "__self__", None) for each in self.home.engine.features)
        return next(each for each in owners if isinstance(each, Alerting))

    def look_after(self, name, *carers):
        self.home.ask(login(name), "PATCH", "residents/me", {"consents": {"care": True}})
        self.choose(name, carers=carers)

    def choose(self, name, **choices):
        return self.home.ask(login(name), "PATCH", "residents/me/care", choices)

    def sign(self, grade=PLAIN, voice="Ana", room="kitchen", cause=Cause.WORDS, text=CRY):
        """A sign that has just ended."""
        now, speaker = self.home.engine.house.clock(), self.home.ids.get(voice)
        said = (speaker, text, "en") if cause is Cause.WORDS else ()
        return Sign(cause, grade, room, "sentinel", now - timedelta(seconds=1), now, *said)

    def alerts(self, caller=DORA):
        return self.home.ask(caller, "GET", "care/alerts")["alerts"]

    def acknowledge(self, caller, alert):
        return self.home.status(caller, "POST", f"care/alerts/{alert}/acknowledge")


class Stepped(Circle):
    def send(self, *sign, **how):
        self.home.wait(seconds=2)
        self.alerting.take(sent := self.sign(*sign, **how))
        self.alerting.save()
        return sent

    def news(self, **later):
        """What Home Assistant is given, after some time."""
        self.home.wait(**later)
        alerting = self.alerting
        alerting.emergencies.tick()
        waiting = [each for each in alerting.book if each.notice and not each.notice.taken]
        for each in waiting:
            alerting.courier._note_taken(each.id, each.notice)  # noqa: SLF001 - as when it has answered
        alerting.save()
        return [(each.notice.news, each.notice.carer and each.notice.carer.name) for each in waiting]
