import pytest
from hypothesis import given
from hypothesis import strategies as st

from homesense.domain.commands import Command, Intent
from homesense.domain.errors import InputError
from homesense.hearing.kokora import LANGUAGES, check_name, commands_in
from homesense.hearing.kokora.phrasebook import phrasebooks


def intents(text, language="en", name="Kokora"):
    return [command.intent for command in commands_in(text, name, [language])]


def test_six_languages_have_phrases():
    assert {"en", "el", "de", "fr", "es", "it"} <= set(LANGUAGES)


@pytest.mark.parametrize("book", phrasebooks(LANGUAGES), ids=lambda book: book.language)
def test_every_phrase_works_in_a_house_of_all_languages(book):
    assert set(book.commands.values()) == set(Intent)
    for phrase, intent in book.commands.items():
        assert commands_in(f"{book.spell('Kokora')}, {phrase}.", "Kokora", LANGUAGES) == [Command(intent)]


@pytest.mark.parametrize(
    "text",
    [
        "Kokora, stop.",
        "KOKORA DON’T",
        "Well I went there and Kokora. Stop, this is private.",
        "Kokora, please stop.",
        "Cocora, stop",
        "Ko-Kora stop!",
        "Kakora, do not listen.",
        "Kokora, stop in ten minutes.",
        "Kokora, stop for a while.",
        "Kokora, stop for 0 minutes.",
    ],
)
def test_the_name_and_a_phrase_pause(text):
    assert commands_in(text, "Kokora", ["de"]) == [Command(Intent.PAUSE)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Stop.",
        "Kokora",
        "Cora, stop that.",
        "Coco, stop.",
        "Coca-Cola, stop.",
        "Cookery, don't bother.",
        "Kokora stopped.",
        "Does Kokora ever stop?",
        "Kokora, resume.",
        "Kokora, I don't agree.",
        "Kokora, I agree with Ben.",
        "Kokora, this is not my login.",
        "Kokora, arrête.",
    ],
)
def test_other_talk_is_no_command(text):
    assert intents(text) == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Kokora, don't forget that."),
        ("en", "Kokora, never forget that."),
        ("de", "Kokora, vergiss das nicht."),
        ("de", "Kokora, vergiss das bitte nie!"),
        ("de", "Kokora, ich stimme nicht zu."),
        ("fr", "Kokora, n'oublie pas ça."),
        ("fr", "Kokora, je suis pas d'accord."),
        ("es", "Kokora, no olvides eso."),
        ("es", "Kokora, no estoy de acuerdo."),
        ("it", "Kokora, non dimenticarlo."),
        ("it", "Kokora, non sono d'accordo."),
        ("el", "Κοκόρα, μην το ξεχάσεις."),
        ("el", "Κοκόρα, δεν συμφωνώ."),
    ],
)
def test_a_denial_neither_erases_nor_agrees(language, text):
    assert set(intents(text, language)) <= {Intent.PAUSE}


@pytest.mark.parametrize(
    ("language", "text", "minutes"),
    [
        ("en", "stop for two hours", 120),
        ("en", "stop. For half an hour.", 30),
        ("en", "stop for 20 minutes, please", 20),
        ("en", "don't listen for the next forty-five minutes", 45),
        ("en", "stop for an hour and a half", 90),
        ("en", "stop for two and a half hours", 150),
        ("en", "stop for 1.5 hours", 90),
        ("en", "stop for one hour and ten minutes", 70),
        ("en", "stop for a quarter of an hour", 15),
        ("en", "stop for an hour and an apple", 60),
        ("de", "stopp für zwei Stunden", 120),
        ("de", "hör auf für eine halbe Stunde", 30),
        ("de", "stop für fünfundzwanzig Minuten", 25),
        ("de", "Pause für zweieinhalb Stunden", 150),
        ("de", "stopp für eine Viertelstunde", 15),
        ("de", "stop for two hours", 120),
        ("fr", "arrête pendant deux heures", 120),
        ("fr", "arrête-toi pendant une demi-heure", 30),
        ("fr", "arrête pendant quatre-vingt-dix minutes", 90),
        ("fr", "stop pendant une heure et demie", 90),
        ("fr", "arrête pendant 2h", 120),
        ("es", "para durante dos horas", 120),
        ("es", "para media hora", 30),
        ("es", "detente por veinticinco minutos", 25),
        ("es", "para una hora y media", 90),
        ("it", "fermati per due ore", 120),
        ("it", "fermati per mezz'ora", 30),
        ("it", "basta per quarantacinque minuti", 45),
        ("el", "σταμάτα για δύο ώρες", 120),
        ("el", "σταμάτα για μισή ώρα", 30),
        ("el", "ΣΤΑΜΑΤΑ ΓΙΑ 20 ΛΕΠΤΑ", 20),
        ("el", "σταμάτα για ένα τέταρτο", 15),
    ],
)
def test_a_pause_may_say_how_long(language, text, minutes):
    assert commands_in(f"Kokora, {text}", "Kokora", [language]) == [Command(Intent.PAUSE, minutes)]


def test_commands_come_in_order():
    assert intents("Kokora, forget that. No, really. Kokora, stop.") == [Intent.FORGET, Intent.PAUSE]


def test_a_language_without_phrases_still_has_english():
    assert intents("Kokora, stop.", "ja") == [Intent.PAUSE]


@pytest.mark.parametrize("name", ["Jarvis", "Snow boy", "Hey Pepper", "Αθηνά", "Zoë", "O'Malley"])
def test_the_name_can_be_changed(name):
    check_name(name)
    assert intents(f"So, {name}, stop.", name=name) == [Intent.PAUSE]
    assert intents("Kokora, stop.", name=name) == []


@pytest.mark.parametrize("name", ["", " ", "Al", "R2D2", "one two three", "Stop", "Hey stop", "<|en|>", "ab" * 20])
def test_a_name_that_cannot_work_is_refused(name):
    with pytest.raises(InputError):
        check_name(name)


@given(st.text(), st.sampled_from(["", "stop for ", "forget that", "I agree"]))
def test_any_text_can_be_searched(text, phrase):
    commands_in(f"{text} Kokora, {phrase}{text}", "Kokora", LANGUAGES)
