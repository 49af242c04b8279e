"""Talking in Assist, and what comes of a talk."""

import base64
import logging

from tests.app.callers import ADMIN, ANA, BEN, NOBODY
from tests.companion.company import CLEO, DORA, image
from tests.llm.talker import HANG
from tests.sentinels.house import until

SWIM = "Rose and I swam at Kalami every summer."


def test_a_reply_draws_on_the_profile_memories_and_turns_but_no_subject_to_avoid(company, ollama, caplog):
    caplog.set_level(logging.DEBUG)
    company.write(biography="Ana taught music. George died in May.", interests=["sailing"], avoid=["George"])
    for text in ("I was born on a ship.", "My sister is called Iris.", "I once met a queen."):
        company.remember(text, 1)
    for text in ("George built the bee hives.", "The bees swarmed in June.", "The bus is late on Fridays."):
        company.remember(text)
    company.type("Good morning to you")
    ollama.says = ["Bees are busy. Did George like them? He must have."]
    assert company.type("What about my bees?") == "Bees are busy."
    for part in ("taught music", "sailing", "born on a ship", "swarmed in June", "Good morning", "That sounds lovely"):
        assert part in ollama.prompt
    assert [each for each in ("died", "built") if each in ollama.prompt] == []
    assert company.at(ANA, "GET", "/talks")["talks"][0]["turns"][-1]["intent"] == "encourage"
    assert "bees" not in f"{caplog.text} {company.state}".lower()


def test_where_a_thing_is_comes_from_the_record_and_never_from_the_model(company, ollama):
    company.ask(ANA, "POST", "residents/me/things", {"thing": "my tablets", "place": "in the egg cup"})
    assert "in the egg cup" in company.type("Where are my pills?")
    assert company.type("Where did I put my keys?") == "You haven't told me where to find your keys."
    assert ollama.chats == []
    company.type("Where did I get my ring?")
    assert len(ollama.chats) == 1


def test_only_a_resident_who_has_agreed_is_answered(company, ollama):
    assert "signed in" in company.type("Tell me about Ana", NOBODY)
    assert "signed in" in company.type("Tell me about Ana", CLEO)
    assert "needs your agreement" in company.type("Tell me about Ana", BEN)
    company.at(ANA, "PATCH", "", {"assist": False})
    assert "Οι διαχειριστές" in company.type("Καλημέρα", language="el-GR")
    assert "1 to 1000 printable characters" in company.type("la " * 400)
    assert (ollama.chats, company.kept()) == ([], [])


def test_a_typed_emergency_interrupts_a_reply_and_raises_an_alert(company, ollama):
    ollama.says = ["Let me think.", HANG]
    with company.assist() as socket:
        socket.send({"text": "Tell me a story", "language": "en"})
        until(lambda: socket.told)
        assert "call for help" in company.type("Help me, I can't breathe!")
        until(lambda: socket.told[-1] == {"type": "end", "goes_on": False})
    assert [each.get("text") for each in socket.told] == ["Let me think.", "I have to stop there.", None]
    assert until(lambda: company.state["care"]["emergency"])["room"] == "Assist"
    assert len(ollama.chats) == 1


def test_a_pause_stops_the_talk_but_not_a_call_for_help(company):
    company.ask(NOBODY, "POST", "pause", {})
    assert company.type("Hello there") == "HomeSense is paused."
    company.type("Help me, I can't breathe!", NOBODY, room="hall")
    assert until(lambda: company.state["care"]["emergency"])["room"] == "hall"


def test_what_is_no_speech_is_neither_said_nor_kept(company, ollama):
    cut = {"message": {"content": "And then"}, "done": True, "done_reason": "length"}
    for ollama.says in ([], ['```json\n{"a": 7}\n```'], [cut], ["Τι ωραία μέρα."]):
        assert "could not find the words" in company.type("Hello there")
    assert company.kept() == ["Hello there"] * 4
    for ollama.notes in ("Some prose", {"importance": 7, "biography": "", "scene": ""}, {}):
        company.tell(SWIM)
    assert (ollama.noted, company.memories()) == ([SWIM] * 3, [])


def test_a_draft_is_the_residents_until_shared_and_never_overwrites_an_edit(company, ollama):
    def drafts(caller):
        return {each["text"]: each["id"] for each in company.at(caller, "GET", "/profile")["drafts"]}

    ollama.notes = {"importance": 3, "biography": (swam := "Ana swam at Kalami every summer."), "scene": ""}
    company.tell(SWIM)
    company.at(ANA, "PATCH", "", {"share_drafts": True})
    for said, ollama.notes["biography"] in (
        ("I taught music for years.", taught := "Ana taught music for years."),
        ("I sang in a choir.", "Ana sang in a choir in Vienna."),
        ("I never kept any bees.", "Ana kept bees."),
    ):
        company.tell(said)
    assert company.memories()[-1] == SWIM
    assert [list(drafts(each)) for each in (ANA, CLEO, DORA)] == [
        [swam, taught],
        [taught],
        [],
    ]
    assert company.status(CLEO, "POST", company.path(f"/drafts/{drafts(ANA)[swam]}"), {"approve": True}) == 404

    seen = company.write(biography="Born at sea.")["revision"]
    approved = company.at(CLEO, "POST", f"/drafts/{drafts(CLEO)[taught]}", {"approve": True})
    assert approved["biography"] == f"Born at sea.\n{taught}"
    assert company.status(CLEO, "PATCH", company.path("/profile"), {"revision": seen, "biography": "Stale"}) == 409

    company.at(ANA, "DELETE", "/talks")
    assert (company.kept(), company.memories(), drafts(ANA), company.holding("Kalami")) == ([], [], {}, set())
    assert company.at(DORA, "GET", "/profile")["biography"] == approved["biography"]


def test_a_vivid_memory_is_drawn_without_names_once_both_have_agreed(company, ollama):
    assistant = company.assistant
    usual = assistant._answer  # noqa: SLF001

    async def answer(request):
        if request["type"] != "illustrate":
            return await usual(request)
        return await assistant._send(request["id"].to_bytes(4, "little") + image())  # noqa: SLF001

    assistant._answer = answer  # noqa: SLF001
    ollama.notes = {"importance": 3, "biography": "", "scene": "two girls, Ana and rose, swimming in the sea at kalami"}
    assert company.status(ANA, "PATCH", company.path(""), {"illustrator": "ai_task.painter"}) == 409
    company.ask(ADMIN, "PUT", "care/illustrator", {"entity_id": "ai_task.painter"})
    company.tell("We swam in the sea as girls.")
    company.at(ANA, "PATCH", "", {"illustrator": "ai_task.painter"})
    company.tell(SWIM)
    (drawn,) = until(lambda: company.at(ANA, "GET", "/illustrations")["illustrations"])
    (request,) = assistant.asked("illustrate")
    assert (drawn["text"], request["entity_id"]) == (SWIM, "ai_task.painter")
    assert request["text"].endswith(": two girls and swimming in the sea")
    picture = company.at(ANA, "GET", f"/illustrations/{drawn['memory_id']}")["picture"]
    assert base64.b64decode(picture.partition(",")[2]).startswith(b"\xff\xd8")

    company.ask(ADMIN, "PUT", "care/illustrator", {"entity_id": "ai_task.other"})
    assert company.at(ANA, "GET", "")["illustrator"] is None
    assert company.ask(ANA, "GET", "residents/me/export")["companion"]["illustrations"] == [drawn]
    company.ask(ANA, "DELETE", "residents/me")
    assert company.holding("Kalami") == set()
