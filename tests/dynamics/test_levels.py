from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from homesense.domain.activity import Activity, Event, EventKind
from homesense.domain.audio import Sound
from homesense.domain.clock import Period
from homesense.domain.observation import Observation, Outcome
from homesense.domain.week import Trend
from homesense.dynamics.company import balance_of, conversations_from
from homesense.dynamics.days import change_in_talk, coverage_of, outlines_from, span_of
from homesense.dynamics.episodes import episodes_from, is_bathroom
from homesense.dynamics.events import events_from
from homesense.dynamics.lamps import days_from
from tests.dynamics.talk import MONDAY, SUNDAY, TALKS, talk, week_of

TAP, PAN, TV = "Water tap, faucet", "Sizzle", "Television"
ATHENS = ZoneInfo("Europe/Athens")


def clip(minutes, label=TAP, score=0.9, room="kitchen", outcome=Outcome.NO_SPEECH, start=MONDAY):
    at = start + timedelta(minutes=minutes)
    return Observation(f"{at}{room}", "s", room, at, at + timedelta(seconds=30), outcome, (Sound(label, score),))


def door(minutes, kind=EventKind.DOOR):
    at = MONDAY + timedelta(minutes=minutes)
    return Event(at, at + timedelta(seconds=1), "kitchen", kind)


def levels(clips, reported, talks, heard=()):
    events = events_from(clips, [turn for each in talks for turn in each.turns], reported)
    episodes = episodes_from(events, {"bath"})
    company = conversations_from(talks, episodes)
    return events, episodes, company, outlines_from(MONDAY.date(), SUNDAY, UTC, heard, episodes, company)


def monday(clips=(), reported=(), talks=()):
    return levels(clips, reported, talks)[3][0]


MINUTES = st.integers(1400, 1480)
CLIPS = st.lists(
    st.builds(
        clip,
        MINUTES,
        st.sampled_from([TAP, PAN, TV, "Laughter", "Music"]),
        st.sampled_from([0.01, 0.28, 0.9]),
        st.sampled_from(["kitchen", "bath"]),
        st.sampled_from(Outcome),
    )
)
REPORTED = st.lists(st.builds(door, MINUTES, st.sampled_from([EventKind.DOOR, EventKind.MEDIA])))
HEARD = st.lists(
    st.builds(
        lambda hour, hours: Period(MONDAY + timedelta(hours=hour), MONDAY + timedelta(hours=hour + hours)),
        st.integers(-30, 170),
        st.integers(1, 60),
    )
)


@settings(deadline=None, max_examples=40, suppress_health_check=list(HealthCheck))
@given(CLIPS, REPORTED, TALKS, HEARD, st.randoms(use_true_random=True))
def test_neither_the_order_of_arrival_nor_a_repeat_changes_anything(clips, reported, talks, heard, chance):
    def muddled(things):
        return chance.sample(things * 2, 2 * len(things))

    assert levels(*map(muddled, (clips, reported, talks, heard))) == levels(clips, reported, talks, heard)


@settings(deadline=None, max_examples=40, suppress_health_check=list(HealthCheck))
@given(CLIPS, REPORTED, TALKS, HEARD)
def test_no_time_and_no_conversation_counts_twice(clips, reported, talks, heard):
    days = levels(clips, reported, talks, heard)[3]
    assert all(time <= day.length for day in days for time in (day.heard, day.talk, *day.activity.values()))
    assert sum(day.conversations for day in days) == sum(each.start >= MONDAY for each in talks)


@pytest.mark.parametrize(("label", "gap"), [(TAP, 5), (PAN, 10), (TV, 10)])
def test_a_long_enough_gap_ends_an_episode(label, gap):
    assert len(episodes_from(events_from([clip(0, label), clip(gap + 0.4, label)]))) == 1
    assert len(episodes_from(events_from([clip(0, label), clip(gap + 0.5, label)]))) == 2


def test_a_weak_sound_bridges_an_episode_but_makes_none():
    weak = clip(4, score=0.2)
    assert [event.candidate for event in events_from([weak])] == [True]
    assert episodes_from(events_from([weak])) == []
    assert len(episodes_from(events_from([clip(0), weak, clip(8)]))) == 1


def test_water_in_a_bathroom_is_personal_care():
    assert monday([clip(0, room="bath")]).activity[Activity.PERSONAL_CARE] == timedelta(seconds=30)
    assert [is_bathroom(name) for name in ("Μπάνιο", "Gäste-WC", "Bedroom")] == [True, True, False]


def test_a_media_player_and_a_heard_television_make_one_episode():
    (episode,) = levels([clip(0, TV)], [door(8, EventKind.MEDIA), door(9)], [])[1]
    assert (episode.activity, episode.end) == (Activity.MEDIA, MONDAY + timedelta(minutes=8, seconds=1))


def test_cooking_is_shared_only_where_the_talk_is():
    assert levels([clip(60, PAN)], [], [talk(hour=1)])[2][0].shared == {Activity.COOKING}
    assert levels([clip(60, PAN, room="shed")], [], [talk(hour=1)])[2][0].shared == set()


def test_balance_goes_by_time_and_does_not_say_who():
    assert balance_of(talk()) == 1
    assert balance_of(talk(seconds=(9, 3))) == balance_of(talk(seconds=(3, 9))) == 0.5


def test_reciprocity_leaves_out_the_television():
    unanswered, television = clip(0, "Speech", outcome=Outcome.HEARD), clip(30, TV, outcome=Outcome.HEARD)
    assert monday([unanswered, television], talks=[talk()]).reciprocity == 0.5
    assert monday().reciprocity is None


def test_less_listening_is_not_less_talk():
    def change(talks, hours):
        first = SUNDAY - timedelta(days=27)
        heard = [span_of(first, SUNDAY - timedelta(days=7), UTC)]
        heard += [Period(at := MONDAY + timedelta(days=day), at + timedelta(hours=hours)) for day in range(7)]
        company = conversations_from([*week_of(3), *week_of(2), *week_of(1), *talks])
        days = outlines_from(first, SUNDAY, UTC, heard, [], company)
        return change_in_talk(days[-7:], days[:-7])

    assert change(week_of(), 24) is Trend.USUAL
    assert change(week_of(hours=[8]), 24) is Trend.LOWER
    assert change(week_of(hours=[8]), 9) is None


@pytest.mark.parametrize(("zone", "hour"), [(ZoneInfo("Europe/Berlin"), 2), (ATHENS, 3)])
def test_the_hour_that_comes_twice_counts_twice(zone, hour):
    first, last = date(2026, 10, 19), date(2026, 10, 25)
    twice = [datetime(2026, 10, 25, hour, 30, tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1)]
    episodes = episodes_from(events_from(clip(0, start=each) for each in twice))
    talks = [talk(start=each) for each in twice]
    days = outlines_from(first, last, zone, [span_of(first, last, zone)], episodes, conversations_from(talks))
    assert sum((day.length for day in days), timedelta()) == timedelta(hours=169)
    assert coverage_of(days) == 1
    assert (days[-1].conversations, days[-1].activity[Activity.WATER_USE]) == (2, timedelta(minutes=1))
    assert [(day.day, day.exchanges) for day in days_from(talks, zone)] == [(last, 2)]
