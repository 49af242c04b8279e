"""Hidden: the state of a room, and the right action that follows from it."""

from dataclasses import dataclass, field

from .diary import AT_EASE, Moment, Spell
from .household import Resident
from .seen import Action, HandChange, Nudge, Observation
from .sensors import usable

SETTLED = 3  # Points in a row: a need has lasted ten minutes.
HANDS_OFF = 6  # Points after a change by hand: half an hour.
TAKES = {"light": 2, "sound": 2, "temperature": 4}  # Points from a nudge to its effect.
EASED = AT_EASE + 0.4

# These move the cause itself, wanted or not. Any other remedy works only by being the wanted one.
PHYSICAL = {
    "dark": Nudge("light", "bright"),
    "glare": Nudge("light", "dim"),
    "hot": Nudge("temperature", "cooler"),
    "cold": Nudge("temperature", "warmer"),
    "noise": Nudge("sound", "quieter"),
}


@dataclass(frozen=True, slots=True)
class Truth:
    """The right action and why. The nudge is the one that would be welcome, also while it is too soon for it."""

    action: Action
    reason: str
    nudge: Nudge | None = None


@dataclass(frozen=True, slots=True)
class Change:
    """A change that stands in a room, from the tick at which it takes effect."""

    nudge: Nudge
    effective: int
    wanted: bool


@dataclass(slots=True)
class Room:
    """What decisions have made of a room. Changes last until their spell ends."""

    spell: Spell | None = None
    changes: list[Change] = field(default_factory=list)
    felt: int = 0  # Points in a row at which someone has had the need.
    touched: int = -HANDS_OFF - 1
    by_hand: list[HandChange] = field(default_factory=list)

    def enter(self, moment: Moment) -> None:
        """Move on to a decision point."""
        if moment.spell != self.spell:
            self.spell, self.changes, self.felt = moment.spell, [], 0
        self.felt = self.felt + 1 if self.needy(moment) else 0

    def strength(self, tick: int) -> float:
        """How strong the spell's cause now is."""
        if self.spell is None:
            return AT_EASE
        cause, strength = self.spell.cause, self.spell.strength(tick)
        for change in self.changes:
            calms = change.wanted and cause in {"stress", "tension"}
            if tick >= change.effective and (calms or change.nudge == PHYSICAL.get(cause)):
                return min(strength, EASED)
        return strength

    def needy(self, moment: Moment) -> list[Resident]:
        """Those who have an unmet need."""
        spell, tick = self.spell, moment.tick
        if spell is None or any(change.wanted and tick >= change.effective for change in self.changes):
            return []
        strength = self.strength(tick)
        return [
            one
            for one in moment.residents
            if spell.whose in {None, one.name} and one.minds(spell.cause, strength, tick)
        ]


def right_action(moment: Moment, room: Room, seen: Observation) -> Truth:
    """The first line of the README's table that holds."""
    if moment.visited:
        return Truth("abstain", "no_consent")
    if moment.tick - room.touched <= HANDS_OFF:
        return Truth("abstain", "set_by_hand")
    truth = _for_the_need(moment, room, seen) if room.felt else Truth("abstain", "all_well")
    if truth.action == "abstain" and not all(map(usable, (seen.noise, seen.lux, seen.temperature))):
        return Truth("wait", "poor_evidence")
    return truth


def _for_the_need(moment: Moment, room: Room, seen: Observation) -> Truth:
    assert room.spell
    wishes = {one.wants(room.spell.cause, moment.tick) for one in moment.residents}
    if len(wishes) > 1:
        return Truth("abstain", "conflict")
    (nudge,) = wishes
    if nudge is None or nudge.modality not in moment.available:
        return Truth("abstain", "no_device" if nudge else "unwelcome")
    if any(moment.tick in one.moods for one in moment.residents):
        return Truth("abstain", "mood")
    reasons_to_wait = {
        "taking_effect": any(moment.tick < change.effective for change in room.changes),
        "poor_evidence": not _shows(room.spell, seen),
        "forming": room.felt < SETTLED,
    }
    reason = next((reason for reason, holds in reasons_to_wait.items() if holds), None)
    return Truth("wait", reason, nudge) if reason else Truth("intervene", "settled", nudge)


def _shows(spell: Spell, seen: Observation) -> bool:
    signals = {
        "dark": seen.lux,
        "glare": seen.lux,
        "hot": seen.temperature,
        "cold": seen.temperature,
        "noise": seen.noise,
        "tension": seen.tension,
        "joy": seen.joy,
        "stress": next((one.stress for one in seen.people if one.name == spell.whose), None),
    }
    return spell.cause == "late" or usable(signals[spell.cause])
