from datetime import UTC, datetime, time, timedelta
from string import Formatter
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from homesense.care.reminders.drafting import Draft
from homesense.care.reminders.language import language
from homesense.care.reminders.telling import question_of
from homesense.care.reminders.timing import Standing, fresh
from homesense.care.reminders.wishes import Wish, is_dose, request_in
from homesense.domain.reminders import Cue, Daily, Mark, Moment, Once, Reminder, Way

ATHENS = ZoneInfo("Europe/Athens")
NOW = datetime(2026, 3, 2, 12, tzinfo=ATHENS).astimezone(UTC)  # A Monday.
ROOMS = {"kitchen": "Kitchen", "living": "Living room", "bedroom": "Bedroom", "saloni": "Σαλόνι"}


def code_of(text):
    return "en" if text.isascii() else "el"


def drafted(text, *answers):
    request = request_in(text, code_of(text))
    assert request.wish is Wish.REMIND
    draft = Draft(request.language, ROOMS, request.private)
    draft.hear(request.sentence)
    for each in answers:
        draft.answer(draft.settle(NOW, ATHENS), each)
    return draft.settle(NOW, ATHENS), draft.task


def at(day, hour, minute=0):
    return Once(datetime(2026, 3, day, hour, minute, tzinfo=ATHENS))


def after(minutes):
    return Once(NOW + timedelta(minutes=minutes))


@pytest.mark.parametrize(
    ("text", "when", "task"),
    [
        ("remind me to take my tablets at eight every morning.", Daily(time(8)), "take my tablets"),
        ("Every evening at 9.30, remind me to lock the door", Daily(time(21, 30)), "lock the door"),
        ("remind me at 7 a.m. on weekdays to feed the cat, please", Daily(time(7), (0, 1, 2, 3, 4)), "feed the cat"),
        ("remind me to call Ben every Monday and Friday at noon", Daily(time(12), (0, 4)), "call Ben"),
        ("remind me on Sundays at six forty-five pm to ring Ben", Daily(time(18, 45), (6,)), "ring Ben"),
        ("remind me to take 2.5 mg of B12 daily at 08:00", Daily(time(8)), "take 2.5 mg of B12"),
        ("remind me to put the cake in the oven in twenty minutes", after(20), "put the cake in the oven"),
        ("can you remind me in an hour and a half to stretch?", after(90), "stretch"),
        ("remind me in half an hour about the washing", after(30), "the washing"),
        ("remind me to bring the washing in in 10 minutes", after(10), "bring the washing in"),
        ("remind me tomorrow at half past six in the evening to call Ben", at(3, 18, 30), "call Ben"),
        ("remind me at quarter to one this afternoon to eat", at(2, 12, 45), "eat"),
        ("remind me at ten to call Ben tonight", at(2, 22), "call Ben"),
        ("remind me at one tonight to look at the moon", at(3, 1), "look at the moon"),
        ("remind me at 830 tonight to lock up", at(2, 20, 30), "lock up"),
        ("θύμισέ μου στις οκτώμισι το βράδυ να φάω", at(2, 20, 30), "φάω"),
        ("remind me at 9am to pay the rent", at(3, 9), "pay the rent"),
        ("set a reminder for Ben's visit on Friday at 15:10", at(6, 15, 10), "Ben's visit"),
        ("remind me to water the basil when I'm in the kitchen", Cue(Moment.ROOM, "kitchen"), "water the basil"),
        ("whenever I go into the living room remind me to stretch", Cue(Moment.ROOM, "living", repeat=True), "stretch"),
        ("remind me to open the window when I start cooking", Cue(Moment.ACTIVITY, "cooking"), "open the window"),
        ("remind me to lock the door when I leave the house", Cue(Moment.LEAVING), "lock the door"),
        ("Θύμισέ μου να πάρω τα χάπια μου κάθε πρωί στις οκτώ", Daily(time(8)), "πάρω τα χάπια μου"),
        (
            "θύμισέ μου τις καθημερινές στις 7 το πρωί να ταΐσω τη γάτα",
            Daily(time(7), (0, 1, 2, 3, 4)),
            "ταΐσω τη γάτα",
        ),
        ("θύμισέ μου κάθε Δευτέρα και Παρασκευή στις 2 το μεσημέρι να φάω", Daily(time(14), (0, 4)), "φάω"),
        ("θύμισέ μου σε είκοσι λεπτά να βγάλω το κέικ", after(20), "βγάλω το κέικ"),
        ("θύμισέ μου σε μισή ώρα να κλείσω το φούρνο", after(30), "κλείσω το φούρνο"),
        ("θύμισέ μου αύριο στις έξι και μισή το απόγευμα να φύγω", at(3, 18, 30), "φύγω"),
        ("θύμισέ μου απόψε στις δέκα παρά τέταρτο να κλειδώσω", at(2, 21, 45), "κλειδώσω"),
        ("θύμισέ μου να ποτίσω όταν είμαι στο σαλόνι", Cue(Moment.ROOM, "saloni"), "ποτίσω"),
        ("θύμισέ μου όταν αρχίσω να μαγειρεύω να αερίσω", Cue(Moment.ACTIVITY, "cooking"), "αερίσω"),
        ("θύμισέ μου να κλειδώσω κάθε φορά που φεύγω από το σπίτι", Cue(Moment.LEAVING, repeat=True), "κλειδώσω"),
    ],
)
def test_a_request_gives_its_time_and_its_task(text, when, task):
    assert drafted(text) == (when, task)


@pytest.mark.parametrize(
    ("text", "question", "answers", "when"),
    [
        ("remind me to call Ben at eight", "ask_part", ["In the evening."], at(2, 20)),
        ("remind me to call Ben at eight", "ask_part", ["Later."], at(2, 20)),
        ("remind me to call Ben", "ask_when", ["When I leave."], Cue(Moment.LEAVING)),
        ("remind me to call Ben", "ask_when", ["Half an hour."], after(30)),
        ("remind me to call Ben after dinner", "ask_when", ["Seven thirty.", "Evening."], at(2, 19, 30)),
        ("remind me to call Ben tomorrow morning", "ask_time", ["Half past nine."], at(3, 9, 30)),
        ("remind me to wash when I'm in the bathroom", "ask_room", ["The kitchen."], Cue(Moment.ROOM, "kitchen")),
        ("remind me in five minutes", "ask_task", ["To call Ben."], after(5)),
        ("θύμισέ μου να φάω στις οκτώ", "ask_part", ["Το βράδυ."], at(2, 20)),
        ("θύμισέ μου να φάω αύριο το πρωί", "ask_time", ["Εννιά."], at(3, 9)),
    ],
)
def test_what_is_missing_is_asked_for(text, question, answers, when):
    assert drafted(text)[0] == question
    assert drafted(text, *answers)[0] == when


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("remind me to take my tablets every other day at 8 am", "beyond"),
        ("remind me to take my tablets every four hours", "beyond"),
        ("remind me to take my tablets at 8 am and at 6 pm", "beyond"),
        ("remind me to take my tablets every day at eight and six", "beyond"),
        ("remind me to take my tablets every morning and evening at eight", "beyond"),
        ("remind me to take my tablets every day except Sunday at 8 am", "beyond"),
        ("remind me to take my tablets at 8 am every day for five days", "beyond"),
        ("remind me the day after tomorrow at 9 am to pay", "beyond"),
        ("remind me on the 5th of April at 9 am to pay", "beyond"),
        ("remind me tomorrow when I'm in the kitchen to eat", "beyond"),
        ("remind me in 9999 days to eat", "beyond"),
        ("remind me at 9 this morning to eat", "passed"),
        (f"remind me at 9 pm to {'eat and ' * 30}", "too_long"),
        ("θύμισέ μου μεθαύριο στις 9 το πρωί να φάω", "beyond"),
        ("θύμισέ μου κάθε πρωί και βράδυ στις 9 να φάω", "beyond"),
    ],
)
def test_what_cannot_be_kept_is_refused(text, reason):
    assert drafted(text)[0] == reason


@pytest.mark.parametrize(
    ("wish", "texts"),
    [
        (Wish.LIST, ["What are my reminders?", "do I have any reminders", "Ποιες είναι οι υπενθυμίσεις μου;"]),
        (Wish.CANCEL, ["cancel the reminder to call Ben", "Ακύρωσε την υπενθύμιση για τα χάπια"]),
        (Wish.DATE, ["What day is it?", "what's the date today", "remind me what day it is", "Τι μέρα είναι;"]),
        (Wish.NEXT, ["What's next?", "what have I got on today", "Τι ακολουθεί;"]),
        (Wish.COMING, ["Who is coming today?", "is anyone visiting", "Ποιος έρχεται σήμερα;"]),
        (Wish.DID, ["Did I take my pills?", "have I had my medicine yet", "I took my tablets?", "Πήρα τα χάπια μου;"]),
        (Wish.DID, ["remind me whether I took my tablets", "Έχω πάρει τα φάρμακά μου", "μήπως πήρα το χάπι"]),
        (Wish.DONE, ["I have taken my tablets.", "I've just locked the door", "Πήρα τα χάπια μου."]),
        (Wish.ADVICE, ["Should I take another?", "can I have another pill", "how many tablets should I take?"]),
        (Wish.ADVICE, ["is it safe to take another one", "I missed it, should I take two?", "Να πάρω άλλο ένα;"]),
        (Wish.ADVICE, ["do I need another tablet?", "should I take another ramipril", "χρειάζομαι άλλο χάπι;"]),
        (Wish.ADVICE, ["do I need to take my tablets now", "Πρέπει να πάρω το χάπι μου;"]),
        (
            None,
            ["I haven't taken my tablets", "I skipped my tablets", "I took my tablets yesterday", "I will take them"],
        ),
        (None, ["remind me where my glasses are", "how was our week?", "can I have another biscuit", "call Ben", ""]),
        (None, ["Δεν πήρα τα χάπια μου", "I think I took my tablets"]),
    ],
)
def test_other_wishes(wish, texts):
    assert {text: (found := request_in(text, code_of(text))) and found.wish for text in texts} == dict.fromkeys(
        texts, wish
    )


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("de", "Soll ich noch eine Tablette nehmen?"),
        ("fr", "Dois-je prendre un autre comprimé ?"),
        ("es", "¿Debo tomar otra pastilla?"),
        ("it", "Devo prendere un'altra pastiglia?"),
    ],
)
def test_a_dose_is_referred_on_in_every_language(code, text):
    assert request_in(text, code).wish is Wish.ADVICE
    assert request_in("Hallo", code) is None


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Lock my door.", "Did you remember to lock your door?"),
        ("Dentist", "Did you remember this: Dentist?"),
        ("Take my heart pills", "Have you already had your heart pills? I am asking about today at 8 in the morning."),
        ("order my tablets", "Did you remember to order your tablets?"),
        ("take my tablets back to the chemist", "Did you remember to take your tablets back to the chemist?"),
        ("κλειδώσω την πόρτα μου", "Θυμήθηκες να κλειδώσεις την πόρτα σου;"),
        ("Να πάρω τα χάπια μου", "Έχεις ήδη πάρει τα χάπια σου; Ρωτώ για σήμερα στις 8 το πρωί."),
    ],
)
def test_a_reminder_is_put_as_a_question(text, question):
    code, when = code_of(text), at(2, 8)
    reminder = Reminder("r", "ana", text, code, when, Mark(Way.CARD, NOW), NOW, medicine=is_dose(text, code, when))
    assert question_of(Standing(reminder, (), NOW, ATHENS), fresh(reminder, None, when.at, NOW)) == question


def test_greek_has_all_that_english_says():
    english, greek = (language(code).data["wording"] for code in ("en", "el"))
    assert english.keys() == greek.keys()
    for key, text in greek.items():
        assert {each[1] for each in Formatter().parse(text)} <= {None, *(e[1] for e in Formatter().parse(english[key]))}


WORDS = "at in to past half 8 12 24 0 00:00 59 ٣ ² oh twenty pm every on Monday"
WORDS += " tonight when I'm the minutes days and , στις και παρά"


@settings(deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=9), st.booleans())
def test_any_words_give_a_time_or_something_to_say(words, greek):
    text = " ".join(["θύμισέ μου να φάω" if greek else "remind me to eat", *words])
    request = request_in(text, "el" if greek else "en")
    draft = Draft(request.language, ROOMS)
    draft.hear(request.sentence)
    when = draft.settle(NOW, ATHENS)
    assert (
        when in request.language.data["wording"]
        if isinstance(when, str)
        else not isinstance(when, Once) or when.at > NOW
    )
