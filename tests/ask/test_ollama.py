import pytest

from homesense.ask import ollama as second
from homesense.ask.desk import Desk, Request
from homesense.llm import LanguageModel
from homesense.privacy import ollama
from tests.llm import test_real
from tests.llm.fake import FakeOllama, reply
from tests.llm.test_real import url  # noqa: F401 - a fixture

ODD = "How many times did Ben and I tilt lances on 4 March?"
PLAIN = "How many times did we argue on 4 March?"


def sorting(matter, asks, other=False):
    return reply({"matter": matter, "asks": asks, "other_condition": other})


@pytest.fixture
def fake():
    with FakeOllama() as fake:
        trial = {text: sorting(*right or ("other", "other")) for text, right in second._TRIAL.items()}  # noqa: SLF001
        fake.said = sorting("quarrel", "count")
        fake.answer = lambda prompt: trial.get(prompt, fake.said)
        yield fake


def ask(home, address, question, *agreeing, model="m", **more):
    desk = Desk(home.house, second=second.Second(LanguageModel(address, model)))
    for name in agreeing:
        ollama.agree(home.record, home.ids[name], desk.second.model.url, home.now)
    return desk.ask(Request(question, home.ids["Ana"], **more))


def test_it_plans_only_once_the_asker_agrees(family, fake):
    assert (ask(family, fake.url, ODD, "Ben").verdict, fake.requests) == ("refused", [])
    answer = ask(family, fake.url, ODD, "Ana")
    assert (answer.planned_by, answer.figures["count"], answer.context.plan.people) == ("m", 1, (family.ids["Ben"],))


@pytest.mark.parametrize(
    "question", ["Whose fault was it?", "Did Ben and Cleo tilt lances?", "Did I tilt lances with Zed?"]
)
def test_it_cannot_undo_a_refusal(family, fake, question):
    assert ask(family, fake.url, question, "Ana").verdict == "refused"


@pytest.mark.parametrize("said", [reply("prose"), sorting("quarrel", "count", True), sorting([], 7), (500, {}, {})])
def test_a_doubtful_plan_is_a_refusal(family, fake, said):
    fake.said = said
    assert ask(family, fake.url, ODD, "Ana").verdict == "refused"


@pytest.mark.parametrize(
    ("text", "used"),
    [
        ("On Wednesday 4 March 2026 you were part of 1 quarrel that HomeSense recorded.", True),
        ("HomeSense recorded 1 quarrel of yours on Wednesday 4 March 2026.", True),
        ("HomeSense recorded 2 quarrels on Wednesday 4 March 2026.", False),
        ("HomeSense recorded 1 quarrel with Cleo on Wednesday 4 March 2026.", False),
        ("HomeSense has not recorded 1 quarrel on Wednesday 4 March 2026.", False),
    ],
)
def test_a_rewording_must_keep_to_the_answer(family, fake, text, used):
    fake.said = reply({"answer": text})
    assert (ask(family, fake.url, PLAIN, "Ana", "Ben", reword=True).text == text) is used


def test_nothing_is_reworded_without_both_agreeing_or_with_a_quotation(family, fake):
    ask(family, fake.url, PLAIN, "Ana", reword=True)
    assert "boiler" in ask(family, fake.url, "What did we argue about on 4 March?", "Ben", reword=True).text
    assert not fake.requests


@pytest.mark.models
@pytest.mark.skipif(not (test_real.PREFIX / "models/ready").exists(), reason="run scripts/setup-ollama")
def test_a_real_model_that_talks_nonsense_changes_nothing(family, url, caplog):  # noqa: F811
    assert ask(family, url, ODD, "Ana", "Ben", model="smol").verdict == "refused"
    assert "failed its trial" in caplog.text
    answer = ask(family, url, PLAIN, model="smol", reword=True)
    assert "1 quarrel" in answer.text
    assert "4 March 2026" in answer.text
