"""Keeps Home Assistant told of the entities to watch and the lists to show.

It goes over the link, and not in the household's state, where every login would see when a private list changes.
"""

import asyncio

from homesense.care.reminders.cues import Cues
from homesense.care.reminders.surroundings import Surroundings
from homesense.care.reminders.timing import Standing, Status
from homesense.domain.reminders import Cue
from homesense.domain.talk import stamp

_ANSWER_SECONDS = 15
_RETRY_SECONDS = 60


class Mirror:
    """`tell` and `relink` are for the event loop, and the rest for any thread."""

    def __init__(self, around: Surroundings, cues: Cues) -> None:
        self._around, self._cues = around, cues
        self._states: dict[str, str] = {}
        self._told: dict[str, object] | None = None
        self._retry: float | None = None
        self._telling = asyncio.Lock()

    def relink(self) -> None:
        """The link has changed, so what was known over it may be stale."""
        self._told, self._states = None, {}

    async def tell(self) -> None:
        """Tell Home Assistant, if there is news."""
        link, steady = self._around.link, self._around.ledger.steady
        if self._telling.locked():
            return
        async with self._telling:
            if self._retry is not None and self._retry <= steady():
                self._told = None
            while link.connected and (news := self._news()) != self._told:
                self._told, self._retry = news, None
                answer = await link.ask(_ANSWER_SECONDS, type="reminders", **news)
                states = answer.get("states") if isinstance(answer, dict) else None
                if isinstance(states, dict):
                    self._states = {key: each for key in self._watched() if isinstance(each := states.get(key), str)}
                elif news["watch"] or news["lists"]:
                    self._retry = steady() + _RETRY_SECONDS

    def sensed(self, entity: str, state: str, room: str | None, *, changed: bool) -> None:
        """Take the state of an entity. One that only came back online has not `changed`."""
        if entity in self._watched():
            self._states = self._states | {entity: state}
            self._around.ledger.prove(entity, state, changed=changed)
            if changed:
                self._cues.door(entity, state, room)

    def prove_standing(self) -> None:
        """Complete what has come due and is done already, such as a door that is locked."""
        for entity, state in self._states.items():
            self._around.ledger.prove(entity, state, changed=False)

    def _watched(self) -> list[str]:
        live = [each.reminder for each in self._around.lists.of() if not each.over or each.status is Status.MISSED]
        doors = [self._around.lists.choices(each.resident).doors for each in live if each.on_leaving]
        proofs = {each.done_when.entity_id for each in live if each.done_when}
        return sorted(proofs.union(*doors))

    def _news(self) -> dict[str, object]:
        lists = self._around.lists
        shown = {
            resident: [_item(each) for each in lists.of(resident) if not each.reminder.private]
            for resident, chosen in lists.chosen.items()
            if chosen.todo
        }
        return {"watch": self._watched(), "lists": shown}


def _item(standing: Standing) -> dict[str, object]:
    # When a cue came would tell every login where the resident was.
    occasion = None if isinstance(standing.reminder.when, Cue) else standing.at_hand
    return {
        "id": standing.reminder.id,
        "text": standing.reminder.text,
        "done": standing.status is Status.DONE,
        "due": occasion and stamp(occasion.due, standing.zone),
        "repeats": standing.reminder.repeats,
    }
