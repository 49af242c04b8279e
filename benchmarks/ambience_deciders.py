"""The product's decider, and lesser forms of it, in the terms of the simulated homes."""

from dataclasses import replace

from benchmarks import ambience_world as world
from homesense.ambience.deciding import Mind
from homesense.ambience.deciding.explaining import explain
from homesense.ambience.deciding.passes import Ruling, check, propose
from homesense.ambience.deciding.weighing import Case
from homesense.domain.ambience import Doing, HandChange, Measure, Modality, Nudge, Occupant, Scene, Talk
from homesense.domain.decisions import Action, Policy
from homesense.domain.preferences import Feedback, Made, Verdict


class Hosted:
    """Does for a mind what its host does: gives it scenes, and tells it of nudges and answers."""

    def __init__(self) -> None:
        self.mind = Mind()
        self.rulings: list[Ruling] = []
        self._made: dict[int, Made] = {}

    def decide(self, seen: world.Observation) -> world.Decision:
        """Answer one round, by the same steps as `Mind.decide`."""
        scene = self._scene(seen)
        ruling = self._rule(self.mind.consider(scene))
        self.rulings.append(replace(ruling, need=None))
        decision = explain(ruling)
        nudge = decision.nudge
        if nudge and scene.agreed and scene.changes_left > 0 and nudge in scene.available:
            people = tuple(each.id for each in scene.people)
            self._made[seen.id] = Made(str(seen.id), scene.at, scene.room, nudge, people, decision.trace)
            self.mind.made(self._made[seen.id])
        chosen = world.Nudge(nudge.modality.value, nudge.value) if nudge else None
        return world.Decision(decision.action.value, decision.confidence, chosen)

    def learn(self, feedback: world.Feedback) -> None:
        """Pass an answer on."""
        made = self._made[feedback.observation]
        self.mind.feedback(Feedback(made, feedback.at, Verdict(feedback.verdict), feedback.resident))

    def _scene(self, seen: world.Observation) -> Scene:
        return scene_of(seen)

    def _rule(self, case: Case) -> Ruling:
        return check(propose(case), case)


class WithoutMemory(Hosted):
    """It learns no wishes and recalls no outcomes. It keeps its baselines, and knows what it has just done."""

    def learn(self, feedback: world.Feedback) -> None:
        """Drop an answer."""

    def _scene(self, seen: world.Observation) -> Scene:
        scene = scene_of(seen)
        return replace(scene, by_hand=tuple(replace(each, nudge=None) for each in scene.by_hand))


class WithoutSecondPass(Hosted):
    """Whatever the first pass proposes goes to the host. It still learns."""

    def _rule(self, case: Case) -> Ruling:
        proposal = propose(case)
        nudges = frozenset({proposal.nudge}) if proposal.nudge else case.scene.available
        need = max(case.needs, key=lambda each: each.chance(nudges), default=None)
        chance = need.chance(case.scene.available) if need else 0
        if proposal.action is Action.ABSTAIN:
            return Ruling(Action.ABSTAIN, Policy.UNWELCOME, 1 - chance, need)
        policy = Policy.PREFERRED if proposal.nudge else Policy.FORMING
        return Ruling(proposal.action, policy, chance, need, proposal.nudge)


def scene_of(seen: world.Observation) -> Scene:
    """An observation as the product has it."""
    people = tuple(
        Occupant(each.name, each.agreed, *map(_measure, (each.heart_rate, each.variability, each.stress)))
        for each in seen.people
    )
    talk = Talk(tuple(each.id for each in people), _measure(seen.tension), _measure(seen.joy))
    return Scene(
        seen.at,
        seen.room,
        people,
        Doing(seen.activity),
        _measure(seen.noise),
        _measure(seen.lux),
        _measure(seen.temperature),
        talk if seen.tension or seen.joy else None,
        frozenset(each for each in Nudge if each.modality in seen.available),
        tuple(
            HandChange(each.at, Modality(each.modality), Nudge(each.setting) if each.setting else None)
            for each in seen.by_hand
        ),
        world.DAILY_LIMIT - seen.changes_today,
    )


def _measure(signal: world.Signal | None) -> Measure | None:
    return Measure(signal.value, signal.quality, signal.age_s) if signal else None
