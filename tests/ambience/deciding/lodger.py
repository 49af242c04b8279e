"""One room, a round at a time, with a mind whose nudges are all carried out."""

import json
from dataclasses import asdict
from datetime import UTC, datetime, timedelta

from homesense.ambience.deciding import Mind
from homesense.domain.ambience import ROUND, Doing, HandChange, Measure, Nudge, Occupant, Scene
from homesense.domain.preferences import Feedback, Made, Memory, Verdict

ANA, BEN = Occupant("ana"), Occupant("ben")
COLD = {"temperature": 15}


def wearing(pulse, who="ana"):
    return Occupant(who, heart_rate=Measure(pulse))


class Lounge:
    def __init__(self):
        self.mind, self.now, self.made = Mind(), datetime(2026, 3, 2, 10, tzinfo=UTC), []

    def scene(self, people=(ANA,), hand=None, **given):
        signals = {name: given.pop(name, usual) for name, usual in (("lux", 250), ("temperature", 22), ("noise", 45))}
        signals = {name: Measure(each) if isinstance(each, int | float) else each for name, each in signals.items()}
        by_hand = (HandChange(self.now - ROUND / 2, hand.modality, hand),) if hand else ()
        usual = {"doing": Doing.NONE, "available": frozenset(Nudge), "by_hand": by_hand}
        return Scene(self.now, "lounge", tuple(people), **usual | signals | given)

    def round(self, proposal=None, **given):
        self.now += ROUND
        decision = self.mind.decide(scene := self.scene(**given), proposal)
        if decision.nudge:
            people = tuple(each.id for each in scene.people)
            self.made.append(Made(f"n{len(self.made)}", self.now, "lounge", decision.nudge, people, decision.trace))
            self.mind.made(self.made[-1])
        return decision

    def rounds(self, count, **given):
        return [self.round(**given) for _ in range(count)]

    def answer(self, verdict, who="ana", made=None):
        self.mind.feedback(Feedback(made or self.made[-1], self.now, verdict, who))

    def spell(self, wish=..., who="ana", after=timedelta(days=1), rounds=6, **given):
        """Half an hour of something. Gives its nudges, each answered by a thumb unless there is no `wish` at all."""
        self.now += after - rounds * ROUND
        nudges = []
        for _ in range(rounds):
            if nudge := self.round(**given).nudge:
                nudges.append(nudge)
                if wish is not ...:
                    self.answer(Verdict.UP if nudge is wish else Verdict.DOWN, who)
        return nudges

    def teach(self, wish, days=8, who="ana", **given):
        return [self.spell(wish, who, people=(Occupant(who),), **given) for _ in range(days)]

    def preference(self, cue, nudge, who="ana"):
        return next((each for each in self.mind.learned(who) if (each.context, each.nudge) == (cue, nudge)), None)

    def stored(self):
        return json.loads(json.dumps(asdict(self.mind.dump()), allow_nan=False))

    def restart(self):
        self.mind = Mind(Memory(**self.stored()))
