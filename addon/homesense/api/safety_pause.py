"""Routes about whether a pause leaves the rooms listening for help."""

from functools import partial

import voluptuous as vol

from homesense.api.calls import Call, Document, Route
from homesense.privacy.access import Audience
from homesense.privacy.circles import Circles
from homesense.privacy.safety_pause import WHAT, SafetyPause

_PATH = "/api/residents/{resident}/safety-pause"


def _document(choice: SafetyPause, circles: Circles, call: Call) -> Document:
    own = {"agree": choice.agrees(call.subject.id), "awaiting_agreement": WHAT in circles.waiting(call.subject.id)}
    return choice.document() | own


def _choose(choice: SafetyPause, circles: Circles, call: Call) -> Document:
    choice.choose(call.subject, agree=call.given({vol.Required("agree"): bool})["agree"])
    return _document(choice, circles, call)


def routes(choice: SafetyPause, circles: Circles) -> list[Route]:
    """The routes."""
    return [
        Route("GET", _PATH, Audience.SUBJECT_AND_GUARDIAN, partial(_document, choice, circles)),
        Route("POST", _PATH, Audience.SUBJECT_AND_GUARDIAN, partial(_choose, choice, circles)),
    ]
