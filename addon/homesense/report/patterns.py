"""From the evidence to the patterns that the report speaks of, theme by theme."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from homesense.domain.reading import Dimension
from homesense.domain.week import Colour, Habits, Lamp, Trend
from homesense.dynamics.lamps import WELCOME
from homesense.report.evidence import ROUND_TALK, Evidence
from homesense.report.words import Wording

# Where "often" begins, for making up and for talking all together.
_OFTEN = 0.5
# In a talk between two, this is one of them speaking for 70% of the time.
_EVEN = 0.6


@dataclass(frozen=True)
class Pattern:
    """Something observed. `key` names its wording, and `values` fill that in."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict)


def patterns_in(evidence: Evidence, say: Wording) -> dict[str, list[Pattern]]:
    """The patterns of each theme that is made of observations, the weightiest first."""
    lamps, habits = evidence.week.lamps, evidence.week.habits
    assert habits
    good = [Pattern(f"{each}_green") for each in lit(lamps, Colour.GREEN) if each in WELCOME]
    watch = [Pattern(f"{each}_amber") for each in reversed(lit(lamps, Colour.AMBER))]
    kinds = [say(f"recurring.{each}") for each in evidence.recurring]
    unlit = not lit(lamps, Colour.GREEN) and not watch
    calm = any(each not in WELCOME for each in lit(lamps, Colour.GREEN))
    return {
        "overview": list(_overview(evidence, say, unlit=unlit)),
        "signals": list(_signals(lamps, say)) or [Pattern("watch_unknown" if unlit else "no_baseline")],
        "key_moments": [
            *([Pattern("recurring", {"kinds": say.listed(kinds)})] if kinds else []),
            Pattern("moments_private"),
        ],
        "relationships": [*repair_patterns(habits, say), Pattern("pairs_private")],
        "inclusion": list(_inclusion(habits, say)) or [Pattern("inclusion_unknown")],
        "good_moments": good or [Pattern("good_unheard")],
        "watch": watch or [Pattern("nothing_to_watch" if calm else "watch_unknown")],
        "limits": list(_limits(evidence, say, unlit=unlit)),
    }


def lit(lamps: Mapping[Dimension, Lamp], colour: Colour) -> list[Dimension]:
    """The dimensions whose lamps have a colour."""
    return [each for each, lamp in lamps.items() if lamp.state is colour]


def gist(lamps: Mapping[Dimension, Lamp], say: Wording) -> Pattern:
    """Some lamps in one sentence, with the good first."""
    good = [each for each in lit(lamps, Colour.GREEN) if each in WELCOME]
    hard = [each for each in lit(lamps, Colour.AMBER) if each not in WELCOME]
    if found := {name: _named(some, say) for name, some in (("good", good), ("hard", hard)) if some}:
        return Pattern("_and_".join(found), found)
    return Pattern("unlit" if len(lit(lamps, Colour.GREY)) == len(lamps) else "plain")


def repair_patterns(habits: Habits, say: Wording) -> Iterator[Pattern]:
    """What was heard after tension."""
    if habits.repair_rate is not None:
        share = say(f"shares.{round(habits.repair_rate * 100)}")
        yield Pattern("repair_often" if habits.repair_rate >= _OFTEN else "repair_seldom", {"share": share})
    if habits.recovery_hours is not None:
        yield Pattern("recovery", {"hours": say(f"hours.{habits.recovery_hours}")})


def _named(dimensions: Iterable[Dimension], say: Wording) -> str:
    return say.listed(say(f"dimensions_in_sentence.{each}") for each in dimensions)


def _overview(evidence: Evidence, say: Wording, *, unlit: bool) -> Iterator[Pattern]:
    if evidence.conversations:
        yield Pattern("talk", {"count": evidence.conversations})
    else:
        yield Pattern("little_heard") if unlit else Pattern("talk_few", {"count": ROUND_TALK})
    if evidence.talk in {Trend.HIGHER, Trend.LOWER}:
        yield Pattern("more_talk" if evidence.talk is Trend.HIGHER else "less_talk")
    if evidence.shared:
        yield Pattern("shared", {"activity": say.listed(say(f"activities.{each}") for each in evidence.shared)})


def _signals(lamps: Mapping[Dimension, Lamp], say: Wording) -> Iterator[Pattern]:
    for group, trend in (
        ("hard", Trend.HIGHER),
        ("welcome", Trend.LOWER),
        ("welcome", Trend.HIGHER),
        ("hard", Trend.LOWER),
    ):
        if moved := [
            each for each, lamp in lamps.items() if lamp.trend is trend and (each in WELCOME) == (group == "welcome")
        ]:
            yield Pattern(f"{group}_{trend}", {"lamps": _named(moved, say)})
    if steady := [each for each, lamp in lamps.items() if lamp.trend is Trend.USUAL]:
        yield Pattern("as_usual", {"lamps": _named(steady, say)})


def _inclusion(habits: Habits, say: Wording) -> Iterator[Pattern]:
    if habits.inclusion is not None:
        share = say(f"shares_of_days.{round(habits.inclusion * 100)}")
        yield Pattern("gathered" if habits.inclusion >= _OFTEN else "seldom_gathered", {"share": share})
    if habits.balance is not None:
        yield Pattern("balanced" if habits.balance >= _EVEN else "uneven")


def _limits(evidence: Evidence, say: Wording, *, unlit: bool) -> Iterator[Pattern]:
    if evidence.days_given is not None:
        yield Pattern("coverage_files", {"days": evidence.days_given})
    elif coverage := evidence.week.coverage:
        yield Pattern("coverage", {"share": say("percent", number=round(coverage * 100))})
    else:
        yield Pattern("coverage_little")
    if grey := lit(evidence.week.lamps, Colour.GREY):
        yield Pattern("all_grey") if unlit else Pattern("grey", {"lamps": _named(grey, say)})
    yield Pattern("machine")
