"""The gate that every proposal passes, whoever made it. It is pure, and trusts nothing of a decision."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum

from homesense.ambience.devices import Command, Device, commands_for
from homesense.domain.ambience import ROUND, Nudge, Scene
from homesense.domain.decisions import Action, Decision
from homesense.domain.nudging import DAILY_LIMIT

# These are judgements of what goes unnoticed in a living room, not fits.
HIGHEST_DAILY_LIMIT = 48
FRESH = timedelta(seconds=90)
SUGGESTION_LASTS = 3 * ROUND
APART = timedelta(minutes=4)
NO_REVERSAL = timedelta(minutes=15)
HANDS_OFF = timedelta(minutes=30)
_OPPOSITES = (
    {Nudge.WARM, Nudge.COOL},
    {Nudge.DIM, Nudge.BRIGHT},
    {Nudge.CALM, Nudge.UPBEAT},
    {Nudge.WARMER, Nudge.COOLER},
    {Nudge.WARMER, Nudge.BREEZE},
)


class Refusal(StrEnum):
    """Why nothing is changed."""

    NOTHING_PROPOSED = "nothing_proposed"
    OFF = "off"
    NO_CONSENT = "no_consent"
    STALE = "stale"
    QUIET_HOURS = "quiet_hours"
    DAILY_LIMIT = "daily_limit"
    TOO_SOON = "too_soon"
    SET_BY_HAND = "set_by_hand"
    NO_DEVICE = "no_device"


@dataclass(frozen=True)
class Situation:
    """How a room stands at the moment of acting, by the host's own knowledge. `now` is in the household's zone."""

    now: datetime
    allowed: bool
    """Whether ambience is on for the room, and the house is not paused."""
    people: Mapping[str, bool]
    """Each resident who is known to be there, and whether they have agreed."""
    devices: Sequence[Device]
    others: bool = False
    quiet: bool = False
    changes: Sequence[tuple[datetime, Nudge]] = ()
    """The room's nudges of the last day, or more."""
    daily_limit: int = DAILY_LIMIT
    media: Mapping[Nudge, str] = field(default_factory=dict)
    """What the household chose as calm and upbeat sound."""

    @property
    def changes_left(self) -> int:
        """How many more nudges today may have."""
        today = sum(at.astimezone(self.now.tzinfo).date() == self.now.date() for at, _ in self.changes)
        return max(0, min(self.daily_limit, HIGHEST_DAILY_LIMIT) - today)


def gate(decision: Decision, scene: Scene, situation: Situation) -> tuple[Command, ...] | Refusal:
    """The exact commands for a decision that was made about a scene, or why there are none."""
    if decision.action is not Action.INTERVENE or not isinstance(decision.nudge, Nudge):
        return Refusal.NOTHING_PROPOSED
    if not scene.agreed:
        return Refusal.NO_CONSENT
    return permit(decision.nudge, [each.id for each in scene.people], scene.at, FRESH, situation)


def permit(
    nudge: Nudge, people: Sequence[str], decided: datetime, lasts: timedelta, situation: Situation
) -> tuple[Command, ...] | Refusal:
    """The same for a nudge that was meant for some people, and keeps for some time."""
    now, there = situation.now, situation.people
    # A clock may have jumped either way, so only the distance counts.
    lately = [(_apart(now, at), each) for at, each in situation.changes]
    refusals = {
        Refusal.OFF: not situation.allowed,
        Refusal.NO_CONSENT: not there or situation.others or not all(there.values()),
        Refusal.STALE: _apart(now, decided) > lasts or set(people) != set(there),
        Refusal.QUIET_HOURS: situation.quiet,
        Refusal.DAILY_LIMIT: not situation.changes_left,
        Refusal.TOO_SOON: any(
            ago < APART or (ago < NO_REVERSAL and {nudge, each} in _OPPOSITES) for ago, each in lately
        ),
        Refusal.SET_BY_HAND: any(
            each.touched and each.modality is nudge.modality and _apart(now, each.touched) < HANDS_OFF
            for each in situation.devices
        ),
    }
    refusal = next((each for each, holds in refusals.items() if holds), None)
    return refusal or commands_for(nudge, situation.devices, situation.media.get(nudge)) or Refusal.NO_DEVICE


def available(devices: Sequence[Device], media: Mapping[Nudge, str]) -> frozenset[Nudge]:
    """The nudges for which some device has room."""
    return frozenset(each for each in Nudge if commands_for(each, devices, media.get(each)))


def _apart(one: datetime, other: datetime) -> timedelta:
    # Subtracting within one zone goes by the wall clock, which is wrong when that changes.
    return timedelta(seconds=abs(one.timestamp() - other.timestamp()))
