"""The two passes. The first says what might help. The second trusts nothing of it, whoever made it."""

from dataclasses import dataclass

from homesense.ambience.deciding.contexts import CONTEXTS, NUDGES, TALK, UNDOES
from homesense.ambience.deciding.lessons import Lesson
from homesense.ambience.deciding.weighing import Case, Need
from homesense.domain.ambience import Modality, Nudge
from homesense.domain.decisions import Action, Policy, Proposal

# `_WORTH_A_TRY` was chosen on the simulated tuning households, and the rest are judgements.
FORMING_ROUNDS = 2
_LIKELY = 0.5
# What is less than likely is tried only on a need that has lasted, and never with the day's last changes.
_WORTH_A_TRY = 0.1
_TRYING_ROUNDS = 4
_KEPT_IN_HAND = 3
_TRIES_A_SPELL = 2
_LONG_SHOT = 0.05
_MINUTE = 60
_HANDS_OFF = 30 * _MINUTE
_TAKES = {Modality.LIGHT: 10 * _MINUTE, Modality.SOUND: 10 * _MINUTE, Modality.TEMPERATURE: 20 * _MINUTE}
# As long as the host lets a nudge stand.
_HOLDS = 60 * _MINUTE
_RESTS = 120 * _MINUTE
# Rounds are never exactly on time.
_SLACK = _MINUTE
_ALL = frozenset(NUDGES)


@dataclass(frozen=True)
class Ruling:
    """`chance` is that of the action being right, before calibration."""

    action: Action
    policy: Policy
    chance: float = 0.5
    need: Need | None = None
    nudge: Nudge | None = None


def propose(case: Case) -> Proposal:
    """The likeliest remedy for the most pressing need."""
    nudges = _unrefused(case)
    need = _pressing(case, nudges)
    if need is None or need.chance(nudges) < _WORTH_A_TRY:
        return Proposal(Action.ABSTAIN)
    plan = CONTEXTS[need.spell.cue].plan
    if need.rounds < FORMING_ROUNDS:
        return Proposal(Action.WAIT, plan=plan)
    return Proposal(Action.INTERVENE, need.best(nudges), plan)


def check(proposal: Proposal, case: Case) -> Ruling:
    """It may hold a nudge back, and says why. It never puts forward one of its own."""
    if not case.scene.agreed:
        return Ruling(Action.ABSTAIN, Policy.NO_CONSENT)
    if case.touched is not None and abs(case.now - case.touched) < _HANDS_OFF - _SLACK:
        return Ruling(Action.ABSTAIN, Policy.SET_BY_HAND)
    nudge = proposal.nudge if proposal.action is Action.INTERVENE else None
    nudges = _unrefused(case) & ({nudge} if nudge else _ALL)
    need = _pressing(case, nudges or _ALL)
    ruling = _against_history(case, need) or _against_context(case, need, nudge)
    if ruling is None:
        assert need is not None
        ruling = _against_confidence(case, need, nudge)
    # Missing evidence is not calm.
    if case.blind and ruling.action is Action.ABSTAIN and ruling.policy is not Policy.DAILY_LIMIT:
        return Ruling(Action.WAIT, Policy.POOR_EVIDENCE, need=need)
    return ruling


def _against_history(case: Case, need: Need | None) -> Ruling | None:
    """One change at a time, one that stands for each spell, and no pestering."""
    refused = {each.id for each in case.history if each.outcome.against}
    standing = [each for each in case.history if each.id not in refused]
    if any(_ago(case, each) < _TAKES[each.nudge.modality] - _SLACK for each in standing):
        return Ruling(Action.WAIT, Policy.TAKING_EFFECT, need=need)
    if need is None:
        return None
    if _answering(case, need, standing):
        return Ruling(Action.ABSTAIN, Policy.ALL_WELL, 1, need)
    if case.mood > _LIKELY or len(_answering(case, need, list(case.history))) >= _TRIES_A_SPELL:
        return Ruling(Action.ABSTAIN, Policy.REFUSED_LATELY, 1 - need.chance(_unrefused(case)), need)
    return None


def _against_context(case: Case, need: Need | None, nudge: Nudge | None) -> Ruling | None:
    if need is None:
        return Ruling(Action.ABSTAIN, Policy.ALL_WELL, 1)
    if case.scene.changes_left <= 0:
        return Ruling(Action.ABSTAIN, Policy.DAILY_LIMIT, 1 - need.chance(case.scene.available), need)
    if nudge and nudge not in case.scene.available:
        return Ruling(Action.ABSTAIN, Policy.NO_DEVICE, need=need)
    if nudge and nudge not in _unrefused(case):
        return Ruling(Action.ABSTAIN, Policy.REFUSED_LATELY, need=need)
    # A heated talk that is also merry may be play.
    felt = {each.spell.cue for each in case.needs if each.felt > _LIKELY}
    if need.spell.cue in TALK and felt >= TALK:
        return Ruling(Action.ABSTAIN, Policy.CUES_DISAGREE, need=need)
    return None


def _against_confidence(case: Case, need: Need, nudge: Nudge | None) -> Ruling:
    chance = need.chance(_unrefused(case)) * (1 - case.mood)
    likely = chance >= _LIKELY
    if not likely and not (nudge and _may_try(case, need, nudge)):
        return Ruling(Action.ABSTAIN, _why_not(case, need), 1 - chance, need)
    if need.spell.blind:
        return Ruling(Action.WAIT, Policy.POOR_EVIDENCE, chance, need)
    if need.rounds < FORMING_ROUNDS:
        return Ruling(Action.WAIT, Policy.FORMING, chance, need)
    if nudge is None:
        return Ruling(Action.WAIT, Policy.UNSURE, 1 - chance, need)
    if nudge in need.ruled_out or need.welcome[nudge] < _LONG_SHOT:
        return Ruling(Action.ABSTAIN, Policy.UNWELCOME, 1 - chance, need)
    policy = Policy.PREFERRED if likely and need.welcome[nudge] >= _LIKELY else Policy.TRYING
    return Ruling(Action.INTERVENE, Policy.DEFAULT if need.by_default else policy, chance, need, nudge)


def _may_try(case: Case, need: Need, nudge: Nudge) -> bool:
    """Nothing is learned without trying."""
    return (
        CONTEXTS[need.spell.cue].plain is not None
        # The reading of a talk would be stale by then.
        and need.rounds >= (FORMING_ROUNDS if need.spell.cue in TALK else _TRYING_ROUNDS)
        and case.scene.changes_left > _KEPT_IN_HAND
        and need.chance(frozenset({nudge})) >= _WORTH_A_TRY
    )


def _why_not(case: Case, need: Need) -> Policy:
    if need.felt < _LIKELY or not (CONTEXTS[need.spell.cue].plain or any(need.favourites.values())):
        return Policy.ALL_WELL
    if len(set(need.favourites.values())) > 1:
        return Policy.WISHES_DIFFER
    if need.chance(_ALL - case.scene.available) >= need.chance(_ALL) / 2 > _WORTH_A_TRY:
        return Policy.NO_DEVICE
    return Policy.UNWELCOME if None in need.favourites.values() else Policy.UNSURE


def _pressing(case: Case, nudges: frozenset[Nudge]) -> Need | None:
    """One that is answered already comes last, so that a cold room can still be lit."""
    refused = {each.id for each in case.history if each.outcome.against}
    standing = [each for each in case.history if each.id not in refused]
    return max(
        case.needs,
        key=lambda need: (need.chance(nudges) * (not _answering(case, need, standing)), need.chance(_ALL)),
        default=None,
    )


def _answering(case: Case, need: Need, lessons: list[Lesson]) -> set[str]:
    """The nudges that were made for this spell. A long one may have another after a rest."""
    since = max(need.spell.began, case.now - _RESTS)
    return {each.id for each in lessons if each.cue is need.spell.cue and each.at >= since}


def _unrefused(case: Case) -> frozenset[Nudge]:
    """What can be done, less what was just turned down for any cause, and what would undo a person's change or ours."""
    lately = [each for each in case.history if _ago(case, each) < _HOLDS]
    refused = {each.nudge for each in lately if each.outcome.against}
    standing = {each.nudge for each in lately} - refused
    standing |= {nudge for nudge, at in case.set_by_hand.items() if abs(case.now - at) < _RESTS}
    return case.scene.available.difference(refused, *(UNDOES[each] for each in standing))


def _ago(case: Case, lesson: Lesson) -> float:
    return abs(case.now - lesson.at)
