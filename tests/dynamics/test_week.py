from datetime import UTC

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from homesense.domain.reading import Dimension
from homesense.domain.week import Colour, Missing, Trend
from homesense.dynamics.habits import habits_ending
from homesense.dynamics.lamps import days_from, week_ending
from tests.dynamics.talk import PAIRS, SUNDAY, TALKS, talk, week_of

some = settings(deadline=None, max_examples=60, suppress_health_check=list(HealthCheck))


def week(talks):
    highest = {each: max((one.reading.scores[each] or 0 for one in talks), default=0) for each in Dimension}
    return week_ending(SUNDAY, days_from(talks, UTC), highest)


def habits(talks, **how):
    return habits_ending(SUNDAY, talks, UTC, **how)


@some
@given(TALKS, st.randoms(use_true_random=True))
def test_neither_the_order_of_arrival_nor_a_repeat_changes_the_week(talks, chance):
    muddled = chance.sample(talks * 2, 2 * len(talks))
    assert (week(muddled), habits(muddled)) == (week(talks), habits(talks))


@some
@given(TALKS, st.randoms(use_true_random=True))
def test_less_evidence_never_lights_a_grey_lamp(talks, chance):
    before = week(talks)
    for kept in range(len(talks), 0, -2):
        after = week(talks := chance.sample(talks, kept - 1))
        assert all(after.lamps[each].state is Colour.GREY for each, lamp in before.lamps.items() if lamp.reason)
        before = after


@pytest.mark.parametrize(
    ("talks", "reason"),
    [
        (week_of(hours=[8], tension=0.5), Missing.TOO_FEW_EXCHANGES),
        ([talk(day, hour, tension=0.5) for day in (0, 1) for hour in range(9)], Missing.TOO_FEW_DAYS),
        (week_of(tension=None), Missing.CANNOT_JUDGE),
        (week_of(), Missing.NONE_HEARD_YET),
        ([talk(-30, tension=0.5), *week_of()], None),
    ],
)
def test_low_tension_is_green_only_on_evidence(talks, reason):
    lamp = week(talks).lamps[Dimension.TENSION]
    assert (lamp.state, lamp.reason) == (Colour.GREY if reason else Colour.GREEN, reason)


@pytest.mark.parametrize(
    ("weeks", "now", "trend"),
    [(2, 0.2, None), (3, 0.2, Trend.LOWER), (3, 0.4, Trend.USUAL), (3, 0.7, Trend.HIGHER)],
)
def test_a_trend_takes_three_weeks_and_more_than_chance(weeks, now, trend):
    past = [each for ago in range(1, weeks + 1) for each in week_of(ago, warmth=0.5)]
    lamp = week([*past, *week_of(warmth=now)]).lamps[Dimension.WARMTH]
    assert (lamp.baseline, lamp.trend) == (trend and 0.5, trend)


def test_connection_needs_two_lit_lamps():
    assert week(week_of(warmth=0.6, joy=None)).connection is None
    assert week(week_of(warmth=0.6, joy=0.6)).connection == 10
    assert week(week_of(warmth=0.15, joy=0.15)).connection == 5
    assert week(week_of(tension=0.6, withdrawal=0.6)).connection == 0


def quarrels(pairs=PAIRS, days=6):
    return [talk(day, 8, pairs[day % len(pairs)], tension=0.8) for day in range(days)]


def test_only_the_same_people_can_make_up():
    others = [talk(day, 12, PAIRS[(day + 1) % 3], repair=True) for day in range(0, 6, 3)]
    own = [talk(day, 12, PAIRS[day % 3], repair=True) for day in range(6)]
    assert habits(quarrels() + others).repair_rate == 0
    assert (habits(quarrels() + own).repair_rate, habits(quarrels() + own).recovery_hours) == (1, 6)


def test_no_recovery_heard_is_no_time():
    assert (habits(quarrels()).repair_rate, habits(quarrels()).recovery_hours) == (0, None)


def test_a_quarrel_that_flares_up_again_is_one():
    assert habits([*quarrels(days=4), talk(0, 8.25, tension=0.8)]).repair_rate is None


def test_a_figure_about_two_people_is_not_the_households():
    two = quarrels(PAIRS[:1]) + week_of(pairs=PAIRS[:1], hours=[20])
    found = habits(two)
    assert [found.repair_rate, found.recovery_hours, found.balance, found.inclusion] == [None] * 4
    assert habits([*two, talk(0, 1, PAIRS[1])]).repair_rate is None
    assert habits(two, fewest_people=2).repair_rate == 0


def test_inclusion_is_the_share_of_days_with_three_together():
    gathered = [talk(day, 20, ("Ana", "Ben", "Cleo")) for day in range(4)]
    assert (habits(week_of()).inclusion, habits(week_of() + gathered).inclusion) == (0, 0.5)
