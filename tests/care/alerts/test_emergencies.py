import pytest

from homesense.domain.alerts import Answer
from homesense.domain.care import Cause
from tests.app.callers import ADMIN, ANA, BEN, NOBODY, automation
from tests.app.home import FORGET, full_disk
from tests.care.alerts.circle import CRY, DORA, DOUBTFUL, ELI, FAY, PLAIN, VIC, carer

RAISED = [("raised", "Dora")]


def only(care, caller=DORA):
    (alert,) = care.alerts(caller)
    return alert


def test_carers_take_turns_then_the_household_until_one_acknowledges(home, care):
    care.send()
    home.wait(minutes=10)  # Nobody's turn runs out while Home Assistant is away.
    assert (care.news(), care.news(seconds=59)) == (RAISED, [])
    assert [care.news(minutes=1) for _ in range(3)] == [[("escalated", each)] for each in ("Eli", None, "Dora")]
    assert home.state["care"]["emergency"].keys() == {"id", "room", "time", "acknowledged"}
    alert = only(care)["id"]
    callers = VIC, BEN, ADMIN, automation("any"), NOBODY, ELI, DORA
    assert [care.acknowledge(each, alert) for each in callers] == [403, 404, 404, 403, 403, 200, 200]
    assert (care.news(), care.news(minutes=5)) == ([("acknowledged", None)], [])
    assert only(care, VIC)["acknowledged"]["name"] == "Eli"
    assert [only(care, each)["may_drop_in"] for each in (DORA, VIC, ANA)] == [True, False, False]
    care.news(minutes=26)
    assert (home.state["care"], only(care)["may_drop_in"]) == ({"emergency": None}, False)


def test_the_rounds_slow_down_but_never_stop_and_a_new_cry_quickens_them(care):
    care.send()
    assert sum(bool(care.news(minutes=1)) for _ in range(66)) == 16 + 10
    care.send(room="study")
    assert (care.news(), care.news(minutes=1)) == ([("escalated", "Dora")], [("escalated", "Eli")])
    assert only(care)["rooms"] == ["study", "kitchen"]


def test_cries_from_several_rooms_and_late_copies_are_one_alert(home, care):
    first = care.send()
    care.send(voice=None, room="study")
    care.send(DOUBTFUL, cause=Cause.CRASH)
    assert care.news() == RAISED
    care.acknowledge(DORA, only(care)["id"])
    care.news()
    home.wait(minutes=1)
    care.send()
    assert care.news() == [("repeated", "Dora")]
    care.send(cause=Cause.BUTTON)
    assert care.news(hours=3) == []
    home.restart()
    care.alerting.take(first)
    assert (care.news(), only(care)["rooms"]) == ([], ["kitchen", "study"])
    care.send()
    assert care.news() == RAISED


@pytest.mark.parametrize(("by", "sign"), [(ANA, {}), (DORA, {"cause": Cause.SMOKE_ALARM}), (DORA, {"voice": "Ben"})])
def test_what_cannot_be_the_same_emergency_is_a_new_one(care, by, sign):
    care.look_after("Ben", carer("Dora"))
    care.send()
    assert care.acknowledge(by, only(care)["id"]) == 200
    care.send(**sign)
    assert len(care.alerts()) == 2


def test_a_voice_makes_it_theirs_and_any_other_is_everyones_in_care(home, care):
    care.look_after("Ben", carer("Fay"), carer("Dora"))
    care.send()
    assert (care.alerts(FAY), care.alerts(BEN)) == ([], [])
    care.acknowledge(DORA, only(care)["id"])
    care.news(hours=1)
    care.send(voice=None)
    assert [care.news(minutes=1)[0][1] for _ in range(4)] == ["Dora", "Fay", "Eli", None]
    assert only(care, FAY)["residents"] == [home.ids["Ben"]]
    assert care.acknowledge(BEN, only(care, FAY)["id"]) == 403


def test_a_button_in_another_room_is_not_the_first_callers_to_call_off(care):
    care.look_after("Ben", carer("Fay"))
    care.send()
    care.send(cause=Cause.BUTTON, room="study")
    assert care.acknowledge(ANA, only(care, FAY)["id"]) == 403


@pytest.mark.parametrize("sign", [{"cause": Cause.BUTTON}, {"voice": None}])
@pytest.mark.parametrize("acknowledged", [False, True])
def test_one_residents_emergency_does_not_swallow_a_call_from_another_room(home, care, sign, acknowledged):
    care.look_after("Ben", carer("Fay"))
    care.send(voice="Ben")
    if acknowledged:
        care.acknowledge(FAY, only(care, FAY)["id"])
    care.news()
    home.wait(seconds=30)
    care.send(room="bedroom", **sign)
    assert "Dora" in [name for _ in range(3) for _, name in care.news(minutes=1)]
    assert care.acknowledge(BEN, only(care)["id"]) == 403


def test_a_call_that_comes_while_the_engine_is_stopping_goes_out_after_the_restart(home, care):
    care.alerting.take(care.sign(cause=Cause.BUTTON))  # The features stop before the sentinels and the watch do.
    home.restart()
    assert care.news() == RAISED


def test_with_no_carer_it_is_the_households_and_a_repair(home, care):
    care.choose("Ana", carers=[carer("Vic", "viewer")])
    assert "care_no_carer" in [each["kind"] for each in home.state["problems"]]
    care.send()
    assert (care.news(), care.news(minutes=1)) == ([("raised", None)], [("escalated", None)])
    assert [care.acknowledge(each, only(care, BEN)["id"]) for each in (VIC, BEN)] == [403, 200]


def test_with_nobody_in_care_only_the_button_works(home, care):
    home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": False}})
    care.send()
    assert care.news() == []
    care.send(cause=Cause.BUTTON)
    assert (care.news(), care.acknowledge(ADMIN, only(care, ADMIN)["id"])) == ([("raised", None)], 200)


@pytest.mark.parametrize("cause", [Cause.WORDS, Cause.CRASH, Cause.SMOKE_ALARM])
def test_doubt_asks_first_and_a_restart_in_the_middle_alerts(home, care, cause):
    care.send(DOUBTFUL if cause is Cause.WORDS else PLAIN, cause=cause)
    assert (care.news(minutes=5), only(care)["state"], home.state["care"]["emergency"]) == ([], "asking", None)
    assert care.acknowledge(DORA, only(care)["id"]) == 409
    home.restart()
    assert (care.news(), only(care)["answer"]) == (RAISED, "unasked")


def test_a_no_answers_only_its_own_question(home, care):
    def answer(room, given):
        asked = next(each for each in care.alerts() if (each["state"], each["room"]) == ("asking", room))
        care.alerting.emergencies.answered(asked["id"], given)

    care.send(DOUBTFUL, cause=Cause.SMOKE_ALARM)
    answer("kitchen", Answer.NO)
    care.send(DOUBTFUL, cause=Cause.SMOKE_ALARM, room="study")
    assert (care.news(minutes=5), only(care)["state"]) == ([], "declined")
    care.send(DOUBTFUL, cause=Cause.SMOKE_ALARM)
    care.send(DOUBTFUL, room="study")
    answer("kitchen", Answer.NO)
    assert care.news() == []
    care.send(room="bedroom")
    assert (care.news(), [each["state"] for each in care.alerts()]) == (RAISED, ["open", "declined", "declined"])
    assert care.alerts()[0]["rooms"] == ["bedroom", "study"]


@pytest.mark.parametrize("days", [-400, 400])
def test_a_jump_of_the_clock_moves_it_on_by_one_turn(home, care, days):
    care.send()
    care.news()
    assert (care.news(days=days), care.news(seconds=30)) == ([("escalated", "Eli")], [])
    care.alerting.sweep()
    home.restart()
    assert care.news(seconds=30) == [("escalated", None)]


def test_it_goes_out_on_a_full_disk_and_is_saved_later(home, care):
    care.choose("Ana", share_words=True)
    with full_disk():
        care.send()
        assert (care.news(), care.news(minutes=1)) == (RAISED, [("escalated", "Eli")])
        assert care.acknowledge(ELI, only(care)["id"]) == 200
    care.alerting.save()
    home.restart()
    assert (care.news(), only(care)["words"]) == ([("acknowledged", None)], [CRY])


def test_words_are_kept_only_if_allowed_and_only_for_the_card(home, care):
    care.send(text="The aubergine went first.")
    assert not home.holding("aubergine")
    care.choose("Ana", share_words=True)
    sent = care.send()
    care.alerting.take(sent)
    care.alerting.save()
    assert [only(care, each)["words"] for each in (ANA, DORA, VIC)] == [[CRY]] * 3
    assert home.ask(ANA, "GET", "residents/me/export")["alerts"] == [only(care, ANA)]
    assert all(each.startswith("private/words.db") for each in home.holding("aubergine"))
    assert "aubergine" not in str(home.state)


def test_nobodys_words_are_kept_on_a_housemates_say_so(home, care):
    care.choose("Ana", share_words=True)
    care.send(voice="Ben")
    care.send(voice=None)  # It may be Ben.
    care.look_after("Ben", carer("Fay"))
    care.send(voice=None)
    assert not home.holding("aubergine")
    care.choose("Ben", share_words=True)
    care.send(voice=None, text="Anybody there?")
    care.send(voice="Ben")
    assert (only(care)["words"], only(care, FAY)["words"]) == (["Anybody there?"], ["Anybody there?", CRY])


def test_nothing_is_quoted_of_what_was_declined(home, care):
    care.choose("Ana", share_words=True)
    care.send(DOUBTFUL)
    care.alerting.emergencies.answered(only(care)["id"], Answer.NO)
    care.alerting.save()
    assert (only(care)["state"], home.holding("aubergine")) == ("declined", set())


@pytest.mark.parametrize(("answer", "listed"), [(Answer.NO, 0), (Answer.SILENCE, 1)])
def test_a_housemates_false_alarm_does_not_tell_where_they_were(care, answer, listed):
    care.send(DOUBTFUL, voice="Ben", room="bedroom")
    assert care.alerts(ANA) == care.alerts(DORA) == []
    (asked,) = care.alerting.book
    care.alerting.emergencies.answered(asked.id, answer)
    assert len(care.alerts(ANA)) == len(care.alerts(DORA)) == listed


ERASURES = {
    "forget that": lambda home: home.command("Ben", FORGET),
    "forget me": lambda home: home.ask(ANA, "DELETE", "residents/me"),
    "a late pause": lambda home: home.house.pause.begin(60, at=home.now.replace(hour=17, minute=30)),
    "no more care": lambda home: home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": False}}),
    "no more sharing": lambda home: home.ask(ANA, "PATCH", "residents/me/care", {"share_words": False}),
    "no more keeping": lambda home: home.ask(ANA, "PATCH", "residents/me", {"keep_words_days": 0}),
}


@pytest.mark.parametrize("erasure", ERASURES)
def test_an_erasure_takes_the_words_and_leaves_the_alert(home, care, erasure):
    care.choose("Ana", share_words=True)
    care.send()
    care.news()
    assert home.holding("aubergine")
    ERASURES[erasure](home)
    assert not home.holding("aubergine")
    assert bool(home.holding(home.ids["Ana"])) == (erasure != "forget me")
    home.restart()
    assert care.news(minutes=1) == [("escalated", "Eli")]
    assert care.acknowledge(ELI, only(care)["id"]) == 200
    assert only(care)["may_drop_in"] == (erasure not in {"forget me", "no more care"})


def test_words_expire_with_the_residents_own_and_alerts_after_ninety_days(home, care):
    care.choose("Ana", share_words=True)
    care.send()
    care.acknowledge(DORA, only(care)["id"])
    care.news(days=31)
    care.alerting.sweep()
    assert (only(care)["words"], home.holding("aubergine")) == ([], set())
    home.wait(days=60)
    care.alerting.sweep()
    assert care.alerts() == []
