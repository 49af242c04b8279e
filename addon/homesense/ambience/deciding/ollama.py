"""A language model's first pass. It is told no words, names or raw vital signs, and is trusted with nothing."""

import json
import logging
from typing import Any

from homesense.ambience.deciding.contexts import CONTEXTS, NUDGES
from homesense.ambience.deciding.passes import FORMING_ROUNDS
from homesense.ambience.deciding.weighing import Case, Need
from homesense.domain.ambience import ROUND, Nudge
from homesense.domain.decisions import Action, Plan, Proposal
from homesense.domain.errors import ModelError
from homesense.llm import LanguageModel

_LOGGER = logging.getLogger(__name__)
PATIENCE_SECONDS = 40
_MOST_TOKENS = 60
# With these a briefing is some 500 tokens at most, so it fits any model's context without splitting.
_MOST_NEEDS, _MOST_NUDGES, _MOST_REMEDIES = 4, 4, 3
_MINUTES_A_ROUND = ROUND.seconds // 60

_INSTRUCTIONS = f"""\
You look after the light, sound and temperature of one room in a home. Choose one action.
- intervene: make one small change, a nudge. Only for a need that has lasted {FORMING_ROUNDS * _MINUTES_A_ROUND} \
minutes, and only with a nudge that everyone there is likely to welcome.
- wait: a need is still forming, a signal is missing, or a recent nudge has yet to take effect.
- abstain: all is well, or people want different things or nothing. When in doubt, abstain.

felt and welcome are chances from 0 to 1, learned from these people.
Nudges: warm, cool, dim and bright change the light. calm and upbeat play sound, and quieter turns it down. warmer, \
cooler and breeze change the air.
plan is your intent. Unless you intervene, nudge is null. Answer in JSON."""


def briefing(case: Case) -> str | None:
    """What a model is told of a round. None where there is nothing that it could propose."""
    scene = case.scene
    if not (scene.agreed and scene.available and case.needs):
        return None
    needs = sorted(case.needs, key=lambda each: -each.chance(scene.available))[:_MOST_NEEDS]
    # Each nudge once, with an objection to it if there was one.
    lately = {each.id: each for each in sorted(case.history, key=lambda each: (each.at, each.outcome.against))}
    return json.dumps(
        {
            "hour": int(scene.hour),
            "people": len(scene.people),
            "activity": scene.doing,
            "signal_missing": case.blind,
            "possible": [each for each in NUDGES if each in scene.available],
            "needs": [_need(each, scene.available) for each in needs],
            "recent": [
                {"nudge": each.nudge, "minutes_ago": round((case.now - each.at) / 60), "outcome": each.outcome}
                for each in list(lately.values())[-_MOST_NUDGES:]
            ],
        }
    )


def propose(model: LanguageModel, case: Case) -> Proposal | None:
    """It blocks until the model answers. On any failure it is None, and the built-in first pass stands in."""
    if (told := briefing(case)) is None:
        return None
    possible = [each.value for each in NUDGES if each in case.scene.available]
    choices: dict[str, list[str | None]] = {
        "plan": [*Plan, None],
        "action": [*Action],
        "nudge": [*possible, None],
    }
    properties = {name: {"enum": each} for name, each in choices.items()}
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    try:
        answer = model.answer(_INSTRUCTIONS, told, schema, most_tokens=_MOST_TOKENS)
    except ModelError as error:
        _LOGGER.debug("The built-in decider stands in: %s", error)
        return None
    if any(answer.get(name) not in each for name, each in choices.items()):
        return None
    action, plan = Action(answer["action"]), Plan(answer["plan"]) if answer.get("plan") else None
    if action is not Action.INTERVENE:
        return Proposal(action, plan=plan)
    return Proposal(action, Nudge(answer["nudge"]), plan) if answer.get("nudge") else None


def _need(need: Need, available: frozenset[Nudge]) -> dict[str, Any]:
    remedies = sorted((each for each in NUDGES if each in available), key=lambda each: -need.welcome[each])
    return {
        "need": need.spell.cue,
        "usual_plan": CONTEXTS[need.spell.cue].plan,
        "minutes": need.rounds * _MINUTES_A_ROUND,
        "felt": round(need.felt, 2),
        "welcome": {each.value: round(need.welcome[each], 2) for each in remedies[:_MOST_REMEDIES]},
    }
