"""A language model's first pass. The real Ollama's tiny model answers in valid JSON that means nothing."""

import json

import pytest

from homesense.ambience.deciding import ollama
from homesense.domain.ambience import Nudge
from homesense.domain.decisions import Action, Plan, Proposal
from homesense.llm import LanguageModel
from tests.ambience.deciding.lodger import COLD, wearing
from tests.llm import test_real
from tests.llm.fake import FakeOllama, reply

url = test_real.url
GOOD = {"plan": "comfort", "action": "intervene", "nudge": "warm"}


@pytest.fixture
def case(lounge):
    given = {"available": frozenset({Nudge.WARM, Nudge.WARMER}), **COLD}
    lounge.rounds(30, people=[wearing(57)])
    lounge.rounds(2, people=[wearing(93)], **given)
    lounge.now += ollama.ROUND
    return lounge.mind.consider(lounge.scene([wearing(93)], **given))


def proposed(case, answer):
    with FakeOllama() as fake:
        fake.answer = lambda _: answer
        return ollama.propose(LanguageModel(fake.url, "m"), case), fake.prompts


@pytest.mark.parametrize("content", [GOOD, f"```json\n{json.dumps(GOOD)}\n```"])
def test_a_model_proposes_from_a_briefing_with_no_names_or_vital_signs(case, content):
    proposal, (prompt,) = proposed(case, reply(content))
    assert proposal == Proposal(Action.INTERVENE, Nudge.WARM, Plan.COMFORT)
    assert [each["need"] for each in json.loads(prompt)["needs"]] == ["cold", "stress"]
    assert not any(each in prompt for each in ("ana", "lounge", "93", "57"))


@pytest.mark.parametrize(
    "answer",
    [
        reply("I would warm the light."),
        reply(""),
        reply({}),
        reply(GOOD | {"action": 7}),
        reply(GOOD | {"nudge": "strobe"}),
        reply(GOOD | {"nudge": "breeze"}),
        reply(GOOD | {"nudge": None}),
        reply(GOOD | {"nudge": ["warm"]}),
        reply(GOOD, prompt_eval_count=4096),
        reply(GOOD, done_reason="length"),
        (500, {"error": "no"}, {}),
    ],
)
def test_an_answer_that_cannot_be_used_is_no_proposal(case, answer):
    proposal, prompts = proposed(case, answer)
    assert (proposal, len(prompts)) == (None, 1)


@pytest.mark.parametrize("given", [{}, {"others": True, **COLD}, {"available": frozenset(), **COLD}])
def test_it_is_not_asked_when_it_could_propose_nothing(lounge, given):
    assert proposed(lounge.mind.consider(lounge.scene(**given)), reply(GOOD)) == (None, [])


@pytest.mark.models
@pytest.mark.skipif(not (test_real.PREFIX / "models/ready").exists(), reason="run scripts/setup-ollama")
def test_a_real_ollama_keeps_to_the_schema(url, lounge, case):
    answers = []

    class Overheard(LanguageModel):
        def answer(self, *question, **limits):
            answers.append(super().answer(*question, **limits))
            return answers[-1]

    proposal = ollama.propose(Overheard(url, "smol"), case)
    (answer,) = answers
    assert answer["action"] in list(Action)
    assert answer["nudge"] in {"warm", "warmer", None}
    assert (proposal is None) == (answer["action"] == "intervene" and answer["nudge"] is None)
    assert lounge.mind.decide(case.scene, proposal).trace.by_model == (proposal is not None)
    assert ollama.propose(LanguageModel(url, "absent"), case) is None
