"""The decider and all that is kept for it. The host writes its memory, so that erasing never rests on a decider."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from homesense.ambience.deciding import Mind
from homesense.ambience.deciding.tastes import RECENT_SECONDS
from homesense.ambience.deciding.weighing import Case
from homesense.ambience.wearables import worn
from homesense.domain.ambience import Nudge, Scene
from homesense.domain.clock import Period
from homesense.domain.decisions import Cue, Decision, Proposal
from homesense.domain.errors import ConflictError, StoreError
from homesense.domain.nudging import Claim
from homesense.domain.people import Consent
from homesense.domain.preferences import Decider, Feedback, Preference, Verdict
from homesense.privacy.house import House
from homesense.store import ambience, nudges, residents

_LOGGER = logging.getLogger(__name__)
KEPT = timedelta(days=30)


class Journal:
    """Thread-safe, under the record's own lock, so never use it on the event loop."""

    def __init__(self, house: House) -> None:
        self._house, self._record = house, house.store.record
        try:
            self._mind = Mind(ambience.memory(self._record))
        except (ValueError, LookupError, TypeError, AttributeError):
            _LOGGER.warning("What ambience had learned cannot be read, so it starts afresh")
            self._mind = Mind()

    def consider(self, scene: Scene) -> Case | None:
        """What the mind makes of a scene, for a language model to go by."""
        with self._record.held():
            return self._mind.consider(scene) if {each.id for each in scene.people} <= self._agreed() else None

    def decide(self, scene: Scene, proposal: Proposal | None) -> Decision | None:
        """The mind's answer, unless someone in the scene has just withdrawn."""
        with self._learning() as mind:
            return mind.decide(scene, proposal) if {each.id for each in scene.people} <= self._agreed() else None

    def made(self, nudge: str) -> None:
        """Tell the mind that a nudge was carried out or suggested."""
        with self._learning() as mind:
            if (entry := nudges.one(self._record, nudge)) and entry.made:
                mind.made(entry.made)

    def answer(self, nudge: str, verdict: Verdict, resident: str | None) -> None:
        """Take feedback, if the nudge concerned them. Saying it again counts for nothing; changing one's mind does."""
        with self._learning() as mind:
            entry = nudges.one(self._record, nudge)
            if entry is None or entry.made is None or verdict in entry.answers.get(resident or "", ())[-1:]:
                return
            if resident and resident in entry.answers:
                others = [each for each in entry.answers[resident] if each is not verdict]
                nudges.put_answers(self._record, nudge, resident, [*others, verdict])
            mind.feedback(Feedback(entry.made, self._now(), verdict, resident if resident in entry.answers else None))

    def learned(self, resident: str) -> list[Preference]:
        """A resident's preferences. Without a wearable, any stress that they speak of would be a housemate's."""
        with self._record.held():
            wears = bool(worn(self._record, resident))
            found = self._mind.learned(resident, self._veiled(resident)) if resident in self._agreed() else ()
            return [each for each in found if wears or each.context is not Cue.STRESS]

    def held(self, resident: str) -> Mapping[str, Any] | None:
        """A resident's part of the memory, for their export."""
        with self._record.held():
            return self._mind.held(resident, self._veiled(resident))

    def correct(self, resident: str, context: Cue, nudge: Nudge, leaning: float | None) -> None:
        """Take a resident's own word."""
        with self._record.held():
            self.require_consent(resident)
            self._mind.correct(resident, context, nudge, leaning, self._now())
            self._save()

    def wear(self, resident: str, claims: Sequence[Claim]) -> None:
        """Keep a resident's choice of wearable. Baselines go with the one that they were of."""
        with self._record.held():
            before = {each.resident: worn(self._record, each.resident) for each in ambience.claims(self._record)}
            ambience.put_claims(self._record, resident, claims if resident in self._agreed() else ())
            for each in (each for each, old in before.items() if old != worn(self._record, each)):
                self._mind.forget_wearable(each)
            self._wipe()

    def reset(self, resident: str) -> None:
        """Erase what was learned of a resident, and the grounds of the nudges that concerned them."""
        with self._record.held():
            self._mind.reset(resident)
            known = self._mind.dump()
            rest = {each: part for each, part in known.residents.items() if each != resident}
            self._mind = Mind(replace(known, residents=rest))
            nudges.unlink_resident(self._record, resident)
            self._wipe()

    def review(self) -> None:
        """Erase all that is held of those who no longer agree, and old nudges."""
        with self._record.held():
            for resident in {*ambience.known_residents(self._record), *self._mind.dump().residents} - self._agreed():
                ambience.put_claims(self._record, resident, ())
                self.reset(resident)
            nudges.delete_before(self._record, self._house.clock.ago(KEPT))

    def forget(self, period: Period) -> None:
        """Erase what was made of some time. Talk is followed from room to room, so that is done for every room."""
        with self._record.held():
            setups = ambience.setups(self._record)
            for room in setups:
                self._mind.forget(room, Period(period.start, max(period.end, self._house.clock())))
            if setups:
                nudges.unlink_since(self._record, period.start)
                self._wipe()

    def require_consent(self, resident: str) -> None:
        """Fail unless a resident has agreed."""
        if resident not in self._agreed():
            raise ConflictError("Ambience is off until the resident agrees to it")

    @contextmanager
    def _learning(self) -> Iterator[Decider]:
        with self._record.held():
            yield self._mind
            with suppress(StoreError):  # The next time that there is room, it is all written.
                self._save()

    def _veiled(self, resident: str) -> set[str]:
        """Recent nudges beside a housemate's wearable. One that had taught nothing would be known to be for stress."""
        since = self._house.clock() - timedelta(seconds=RECENT_SECONDS)
        lately = [each for each in nudges.of_resident(self._record, resident) if each.at >= since]
        return {each.id for each in lately if each.grounds is None or set(each.grounds.wearers) - {resident}}

    def _now(self) -> datetime:
        return self._house.clock().astimezone(self._house.settings.zone)

    def _agreed(self) -> set[str]:
        return {each.id for each in residents.everyone(self._record).values() if Consent.AMBIENCE in each.consents}

    def _save(self) -> None:
        ambience.put_memory(self._record, self._mind.dump(), self._agreed())

    def _wipe(self) -> None:
        self._save()
        self._record.scrub(rewrite=False)
