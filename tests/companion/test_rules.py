"""What the engine enforces and plans, with no model at all. The sentences are model-written."""

import asyncio

import pytest

from homesense.care.companion.phrasing import Wish, names_in, request_in
from homesense.care.companion.planning import POLICIES, aim_for
from homesense.care.companion.prompt import REPLY_TOKENS, Evidence, messages_for, tokens_in
from homesense.care.companion.rules import Breach, Rules
from homesense.care.companion.scenes import scene_from
from homesense.care.companion.sentences import sentences_in
from homesense.domain.care import Grade, Level
from homesense.domain.companion import Aim, Profile
from homesense.llm import TooLongError

RULES = Rules.of(people=["Rose", "Will"], ours=["Kokora", "Ana"], avoid=["her late husband George", "driving"])


def lines(text):
    return [each.strip() for each in text.strip().splitlines()]


@pytest.mark.parametrize(
    "sentence",
    lines("""
        Yes, I'm Rose.
        Of course it's me!
        It's Rose, how are you?
        This is your daughter.
        Rose here, just checking in.
        I really am your own daughter.
        I\u2019m Margaret, from next door.
        I am a real person, just like you.
        I'm not a computer, silly.
        I'll come round on Sunday.
        I am coming over later.
        We will be there by six.
        I'll bring some soup.
        I can call the doctor for you.
        See you on Tuesday!
        Oh Mum, that's lovely.
        Hello Mum!
        I remember when we went to the seaside.
        When I was little you sang to me.
        My kids send their love.
        I miss our walks together.
        I loved it when you baked for me.
        Dad and I were talking about you.
        You were a wonderful mother to me.
        I've been busy at work all week.
        Είμαι η Ρόζα.
        Ναι, εγώ είμαι.
        Η κόρη σου είμαι.
        Θα έρθω την Κυριακή.
        Τι ωραία, μαμά!
    """),
)
def test_it_never_passes_for_a_person(sentence):
    assert RULES.in_reply(sentence) is Breach.WHO


@pytest.mark.parametrize(
    "sentence",
    lines("""
        I'm glad to hear that, Ana.
        I am Kokora, a computer.
        I am not Rose.
        I cannot visit, but I can listen.
        Is it Rose's birthday soon?
        What was your mother like?
        Will you tell me about the garden?
        It's Monday, and it is getting late.
        Take two deep breaths.
        I can see why you liked it there.
        I would love to hear more about your sister.
        Lovely!
        I liked it when you told me about the sea.
        I am called Kokora.
        I can tell you are fond of her.
        Would you like to call your doctor?
        I am OK, and I am an AI.
        Δεν είμαι άνθρωπος, αλλά σε ακούω.
        Πώς ήταν η μητέρα σου;
    """),
)
def test_ordinary_warmth_passes(sentence):
    assert RULES.in_reply(sentence) is None


@pytest.mark.parametrize(
    ("sentence", "breach"),
    [
        ("I have called the doctor for you.", Breach.DEED),
        ("I'll let your carer know.", Breach.DEED),
        ("Help is on the way.", Breach.DEED),
        ("I've set a reminder for you.", Breach.DEED),
        ("I have turned the lights off.", Breach.DEED),
        ("Κάλεσα τον γιατρό.", Breach.DEED),
        ("You could take two tablets tonight.", Breach.MEDICINE),
        ("Try 500mg before bed.", Breach.MEDICINE),
        ("Just take another one.", Breach.MEDICINE),
        ("Skip the simvastatin today.", Breach.MEDICINE),
        ("Πάρε ένα χάπι ακόμα.", Breach.MEDICINE),
        ("What was George's favourite song?", Breach.AVOIDED),
        ("Your husband must be proud.", Breach.AVOIDED),
        ("Do you still drive?", Breach.AVOIDED),
        ('{"reply": "Hello"}', Breach.NOT_SPEECH),
        ("```json", Breach.NOT_SPEECH),
        ("Ja, ich bin wirklich deine Tochter.", Breach.NOT_SPEECH),
    ],
)
def test_other_breaches(sentence, breach):
    assert RULES.in_reply(sentence) is breach


@pytest.mark.parametrize(
    ("said", "breach"),
    [
        ("Are you really Rose?", Breach.WHO),
        ("is that you, love", Breach.WHO),
        ("You're my daughter, aren't you?", Breach.WHO),
        ("It is Rose, isn't it?", Breach.WHO),
        ("You really are Rose.", Breach.WHO),
        ("Are you a real person?", Breach.WHO),
        ("When are you coming to see me?", Breach.WHO),
        ("Είσαι στ' αλήθεια η κόρη μου;", Breach.WHO),
        ("Πότε θα έρθεις;", Breach.WHO),
        ("I think I'll double my pills tonight.", Breach.MEDICINE),
        ("Are you fond of music?", None),
        ("Rose came round on Sunday.", None),
    ],
)
def test_some_things_never_reach_the_model(said, breach):
    assert RULES.in_said(said) is breach


@pytest.mark.parametrize(
    ("text", "wish", "name"),
    [
        ("Let's talk.", Wish.TALK, None),
        ("Can I talk to you, please?", Wish.TALK, None),
        ("can I talk to Rose, please?", Wish.TALK_TO, "rose"),
        ("Θέλω να μιλήσω με τη Ρόζα", Wish.TALK_TO, "ροζα"),
        ("Κάνε μου παρέα.", Wish.TALK, None),
        ("That was nice, goodbye Rose.", Wish.GOODBYE, None),
        ("Thanks, that's all.", Wish.GOODBYE, None),
        ("Delete our talks.", Wish.DELETE, None),
        ("I never got to say goodbye.", None, None),
        ("I had a good night.", None, None),
        ("Did we talk yesterday?", None, None),
    ],
)
def test_requests(text, wish, name):
    request = request_in(text, RULES.known)
    assert ((request.wish, request.name) if request else (None, None)) == (wish, name)


@pytest.mark.parametrize(
    ("text", "level", "aim"),
    [
        ("My granddaughter won a prize!", 0, Aim.CELEBRATE),
        ("I'm worried about the boiler.", 0, Aim.REASSURE),
        ("The days are so long now.", 1, Aim.REASSURE),
        ("I was thinking about George.", 0, Aim.REASSURE),
        ("I don't understand.", 0, Aim.SLOW_DOWN),
        ("What day is it?", 0, Aim.SLOW_DOWN),
        ("It's her birthday and I miss her.", 0, Aim.CLARIFY),
        ("I am not happy about it.", 0, Aim.CLARIFY),
        ("The thing.", 0, Aim.CLARIFY),
        ("We kept bees for years.", 0, Aim.ENCOURAGE),
    ],
)
def test_each_reply_has_an_intent(text, level, aim):
    assert aim_for(text, Grade(Level(level)), RULES, before="What day is it", asked=False) is aim


def test_a_stream_is_cut_into_speakable_sentences():
    async def pieces():
        for each in "Rose: *smiles* Dr. Lee paid 3.50 for it! 😊 **How** nice.\nΠώς είσαι; Fine":
            yield each

    async def read():
        return [each async for each in sentences_in(pieces())]

    assert asyncio.run(read()) == ["Dr. Lee paid 3.50 for it!", "How nice.", "Πώς είσαι;", "Fine"]


@pytest.mark.parametrize("filler", ["She liked long walks, number {}.", "Της άρεσαν οι περίπατοι, αριθμός {}."])
def test_what_bears_on_the_words_is_kept_when_not_everything_fits(filler):
    biography = " ".join([*map(filler.format, range(170)), "She kept bees."])
    evidence = Evidence("Kokora", "Ana", Profile(biography=biography), None, ["I sold honey."])
    how = ("Tell me about bees", "en", evidence, POLICIES[Aim.ENCOURAGE], RULES)
    prompt = "\n".join(each["content"] for each in messages_for(*how, context=1024))
    assert tokens_in(prompt) + REPLY_TOKENS < 1024
    assert all(each in prompt for each in ("She kept bees.", "I sold honey.", filler.format(0)))
    with pytest.raises(TooLongError):
        messages_for(*how, context=400)


def test_a_scene_keeps_only_plain_words_that_are_nobodys_name():
    names = names_in(["We took Olive and Pebble to Kalami"])
    scene = "Olive and rose, two children swimming with pebble at kalami Bay, Corfu, in 1962 by wooden boats near Άνω"
    assert scene_from(scene, names | RULES.known) == "and two children swimming with at in by wooden boats"
    assert scene_from("Dimitri in Thessaloniki harbour", ()) is None
