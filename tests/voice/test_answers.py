import pytest

from homesense.voice.answers import yes_or_no

YES = {
    "en": ["Yes.", "Yes, please!", "Yeah, I took them with breakfast.", "I did.", "I have, thanks.", "Yes, help me!"],
    "el": ["Ναι.", "Ναι, τα πήρα.", "Το έκανα.", "Yes."],
    "de": ["Ja.", "Ja, bitte.", "Hab ich schon gemacht."],
    "fr": ["Oui.", "Oui, aidez-moi !", "C'est fait."],
    "es": ["Sí.", "Sí, por favor.", "Ya lo hice."],
    "it": ["Sì.", "Sì, aiutami!", "Già fatto."],
}
NO = {
    "en": [
        "No.",
        "No, thank you.",
        "I'm fine.",
        "Not yet.",
        "No, I don't need help.",
        "I don't need any help.",
        "No, I'm all right, I just dropped a pan.",
        "I did not.",
        "No, I haven't.",
    ],
    "el": ["Όχι.", "Όχι, είμαι καλά.", "Όχι ακόμα.", "Δεν χρειάζομαι βοήθεια."],
    "de": ["Nein, danke.", "Mir geht's gut.", "Noch nicht.", "Ich brauche keine Hilfe."],
    "fr": ["Non merci.", "Ça va.", "Pas encore.", "Je n'ai pas besoin d'aide.", "Je vais bien."],
    "es": ["No.", "Estoy bien.", "Todavía no.", "No necesito ayuda.", "No, estoy bien."],
    "it": ["No, grazie.", "Sto bene.", "Non ancora.", "Non ho bisogno di aiuto."],
}
NEITHER = {
    "en": [
        "",
        "Thank you.",
        "No, help me!",
        "Help me.",
        "I don't know.",
        "I'm not sure.",
        "I think so.",
        "I'm not fine.",
        "No, I can't get up.",
        "No, my leg is stuck.",
        "No one is here.",
        "Oh no.",
        "I'm fine, but my chest hurts.",
        "Yes, I'm fine.",
        "Yes, I will in a minute.",
        "I have fallen.",
        "Okay.",
        "Do you need help?",
    ],
    "el": ["Όχι, βοήθεια!", "Δεν ξέρω.", "Δεν είμαι καλά.", "Ναι, θα τα πάρω."],
    "de": ["Nein, Hilfe!", "Ich weiß nicht.", "Mir geht es nicht gut.", "Ja, gleich."],
    "fr": ["Non, aidez-moi !", "Je ne sais pas.", "Ça va pas.", "Ça ne va pas.", "Oui, plus tard."],
    "es": ["No, ¡ayuda!", "No sé.", "No estoy bien.", "No puedo.", "Sí, luego."],
    "it": ["No, aiuto!", "Non lo so.", "Non sto bene.", "Sì, dopo."],
}


@pytest.mark.parametrize(("meaning", "answers"), [(True, YES), (False, NO), (None, NEITHER)])
def test_only_a_clear_answer_is_a_yes_or_a_no(meaning, answers):
    said = [(text, language) for language, texts in answers.items() for text in texts]
    assert [each for each in said if yes_or_no(*each) is not meaning] == []


def test_a_language_with_no_list_is_read_as_english():
    assert (yes_or_no("Yes.", "nl"), yes_or_no("Nee.", "nl"), yes_or_no("No.", None)) == (True, None, False)
