"""Ask a vision model what a picture shows. It picks from lists, so it can describe no person and quote no letter."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from homesense.care.memory.phrasebook import phrasebook
from homesense.llm import BadReplyError, LanguageModel

_MOST_THINGS = 8
_MOST_TOKENS = 300
_NONE = "none"
_INSTRUCTIONS = (
    "You help someone find what they have mislaid at home. Count the people in the picture, even those partly in "
    "view. If there is exactly one, say what they are doing, or none if that is unclear. List only the listed things "
    "that you can plainly see lying somewhere, and not those that are worn or held. Leave out whatever you are unsure "
    "of. Answer in JSON."
)


@dataclass(frozen=True)
class Description:
    """How many people are in a picture, what the only one is doing, and where things lie."""

    people: int
    activity: str | None = field(repr=False)
    things: Mapping[str, str] = field(repr=False)


def describe(model: LanguageModel, jpeg: bytes) -> Description:
    """What a model sees. Whatever it says that is not on the lists is dropped."""
    seen = phrasebook("en").say.get("seen")
    things = {called: key for key, called in seen["things"].items()}
    places = {called: key for key, called in seen["places"].items()}
    activities = {called: key for key, called in seen["activities"].items()}
    lying = _all_of(thing={"enum": list(things)}, place={"enum": list(places)})
    schema = _all_of(
        people={"type": "integer"},
        activity={"enum": [_NONE, *activities]},
        things={"type": "array", "maxItems": _MOST_THINGS, "items": lying},
    )
    lists = f"Things: {', '.join(things)}.\nPlaces: {', '.join(places)}.\nActivities: {', '.join(activities)}."
    found = model.answer(_INSTRUCTIONS, lists, schema, most_tokens=_MOST_TOKENS, images=[jpeg])
    people, listed = found.get("people"), found.get("things")
    if type(people) is not int or people < 0 or not isinstance(listed, list):
        raise BadReplyError(f"{model.name} did not describe the picture as it was asked to")
    pairs = [
        (str(each.get("thing")), str(each.get("place"))) for each in listed[:_MOST_THINGS] if isinstance(each, dict)
    ]
    return Description(
        people,
        activities.get(str(found.get("activity"))) if people == 1 else None,
        {things[thing]: places[place] for thing, place in pairs if thing in things and place in places},
    )


def _all_of(**properties: Mapping[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}
