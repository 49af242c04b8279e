"""Answers for Assist, actions and other agents, which are always the household's.

Administrators can read Assist's chat logs and debug runs, and scripts' traces, and an answer may be spoken by a cloud
service. So a resident's own level is only for the card, whose answers go to their connection alone.
"""

from typing import Final

from homeassistant.core import HomeAssistant

from .client import NOBODY
from .coordinator import running_coordinator
from .errors import GarbledError
from .state import Json

ANSWER_KEYS: Final = ("verdict", "answer", "reason", "evidence", "span", "count", "language", "context", "suggestions")
REPORT_KEYS: Final = ("first_day", "last_day", "summary", "lamps", "connection", "coverage", "questions", "markdown")


async def async_ask(hass: HomeAssistant, question: str, language: str | None, context: str | None = None) -> Json:
    """The household's answer to a question. `context` is that of the answer before, for a follow-up."""
    # A pipeline that takes any language says "*".
    language = language if language and language != "*" else hass.config.language
    body = {"question": question, "level": "household", "language": language}
    if hass.config.country:
        # Where the house is says more of how dates are written than the voice's accent does.
        body["locale"] = f"{language.partition('-')[0]}-{hass.config.country}"
    if context:
        body["context"] = context
    answer = await running_coordinator(hass).client.request(NOBODY, "POST", "ask", body=body)
    if not isinstance(answer.get("answer"), str):
        raise GarbledError
    return {key: answer.get(key) for key in ANSWER_KEYS}


async def async_get_report(hass: HomeAssistant, week: str | None) -> Json:
    """The household's report of the week that holds a date, or of the latest."""
    query = {"week": week} if week else {}
    report = await running_coordinator(hass).client.request(NOBODY, "GET", "report", query=query)
    return {key: report.get(key) for key in REPORT_KEYS}
