"""The companion's commands. Only the types of words are checked here, since Home Assistant logs a value that fails."""

from typing import Final

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from ..part import Errand, Part
from ..relay import ID, RESIDENT, Command
from .illustrating import DRAWING_SECONDS, async_illustrate

REVISION: Final[VolDictType] = {probatio.Required("revision"): int}
MANNER: Final[VolDictType] = {probatio.Optional("manner"): str, probatio.Optional("voice"): probatio.Maybe(str)}
PERSONA: Final = "/personas/{persona_id}"
CHOICES: Final[VolDictType] = {
    probatio.Optional("ollama"): probatio.Maybe(str),
    probatio.Optional("illustrator"): probatio.Maybe(str),
    probatio.Optional("assist"): bool,
    probatio.Optional("share_drafts"): bool,
}
PROFILE: Final[VolDictType] = {
    **REVISION,
    probatio.Optional("biography"): str,
    probatio.Optional("family_notes"): str,
    probatio.Optional("interests"): [str],
    probatio.Optional("avoid"): [str],
}


def _command(method: str, path: str = "", fields: VolDictType | None = None) -> Command:
    ids: VolDictType = {probatio.Required(part[1:-1]): ID for part in path.split("/") if part.startswith("{")}
    return Command(method, f"residents/{{resident_id}}/companion{path}", {**RESIDENT, **ids, **(fields or {})})


COMMANDS: Final = {
    "get": _command("GET"),
    "update": _command("PATCH", fields=CHOICES),
    "profile": _command("GET", "/profile"),
    "edit_profile": _command("PATCH", "/profile", PROFILE),
    "add_persona": _command("POST", "/personas", {probatio.Required("name"): str, **MANNER}),
    "edit_persona": _command("PATCH", PERSONA, {**REVISION, probatio.Optional("name"): str, **MANNER}),
    "remove_persona": _command("DELETE", PERSONA),
    "set_photo": _command("PUT", f"{PERSONA}/photo", {probatio.Required("picture"): probatio.Maybe(str)}),
    "photo": _command("GET", f"{PERSONA}/photo"),
    "answer_draft": _command(
        "POST", "/drafts/{draft_id}", {probatio.Required("approve"): bool, probatio.Optional("text"): str}
    ),
    "talks": _command("GET", "/talks", {probatio.Optional("before"): ID, probatio.Optional("limit"): cv.positive_int}),
    "delete_talk": _command("DELETE", "/talks/{talk_id}"),
    "delete_talks": _command("DELETE", "/talks"),
    "illustrations": _command("GET", "/illustrations"),
    "illustration": _command("GET", "/illustrations/{memory_id}"),
    "delete_illustration": _command("DELETE", "/illustrations/{memory_id}"),
}

PART: Final = Part(
    commands={f"care/companion/{name}": command for name, command in COMMANDS.items()},
    errands={"illustrate": Errand(DRAWING_SECONDS, async_illustrate)},
)
