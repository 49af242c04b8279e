from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from homesense.domain.talk import Turn
from homesense.dynamics.exchanges import exchanges_from

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


def turn(at, speaker, room="kitchen", seconds=2, text="words"):
    return Turn(NOON + timedelta(seconds=at), NOON + timedelta(seconds=at + seconds), room, speaker, text)


def talk(speakers, room, start=0):
    return [turn(start + 3 * index, speaker, room) for index, speaker in enumerate(speakers)]


def people(turns):
    return [set(exchange.participants) for exchange in exchanges_from(turns)]


def test_an_exchange_follows_its_people_into_the_next_room():
    [exchange] = exchanges_from(talk("abab", "kitchen") + talk("bab", "study", 40))
    assert exchange.rooms == ("kitchen", "study")
    assert len(exchange.turns) == 7


def test_two_minutes_of_silence_end_an_exchange():
    assert len(exchanges_from([*talk("ab", "kitchen"), turn(5 + 119, "a")])) == 1
    assert len(exchanges_from([*talk("ab", "kitchen"), turn(5 + 120, "a")])) == 2


def test_two_conversations_at_once_stay_two():
    assert people(talk("ababab", "kitchen") + talk("cdcdcd", "study", 1)) == [{"a", "b"}, {"c", "d"}]


def test_one_remark_heard_next_door_does_not_make_its_speaker_company():
    stray = turn(7.5, "a", "study", 1)
    assert people([*talk("ababab", "kitchen"), *talk("cdcdcd", "study", 1), stray]) == [
        {"a", "b"},
        {"c", "d"},
    ]


def test_someone_who_walks_over_to_others_does_not_bring_their_partner():
    turns = talk("abab", "kitchen") + talk("cdcd", "study", 1) + talk("acad", "study", 30)
    assert people(turns) == [{"a", "b"}, {"a", "c", "d"}]


def test_calling_between_rooms_is_one_exchange():
    turns = [turn(0, "a"), turn(3, "b", "study"), turn(6, "a"), turn(9, "b", "study")]
    assert people(turns) == [{"a", "b"}]


def test_a_phone_call_next_door_stays_out_of_the_conversation():
    assert people(talk("ababab", "kitchen") + talk("cccc", "study", 1)) == [{"a", "b"}, {"c"}]


def test_an_unsure_turn_stays_only_between_residents_turns():
    between, after = turn(2.2, None, seconds=0.5, text="fine"), turn(20, None, text="fine")
    [exchange] = exchanges_from([*talk("ab", "kitchen"), between, after])
    assert [each.speaker for each in exchange.turns] == ["a", None, "b"]


def test_strangers_are_in_no_exchange():
    [exchange] = exchanges_from([*talk("ab", "kitchen"), turn(2.2, None, text=None)])
    assert len(exchange.turns) == 2


TURNS = st.lists(
    st.builds(turn, st.integers(0, 400), st.sampled_from("abcd"), st.sampled_from(["kitchen", "study"])),
    max_size=25,
)


@given(TURNS, st.randoms())
def test_order_and_repeats_change_nothing_and_every_turn_counts_once(turns, random):
    found = exchanges_from(turns)
    assert exchanges_from(random.sample(turns * 2, 2 * len(turns))) == found
    placed = [each for exchange in found for each in exchange.turns]
    assert len(placed) == len(set(placed))
    assert set(placed) == set(turns)
