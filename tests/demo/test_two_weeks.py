"""Two weeks that differ only in what is said, as audio through the real pipeline."""

import json
import subprocess
import sys
import wave
from datetime import UTC, datetime, timedelta

import pytest

from demo.family import HOUSE_SEED, KITCHEN, PIP, THEO, spoken
from homesense.domain.audio import SAMPLE_RATE, to_pcm
from homesense.hearing.enrolment import passages
from homesense.simulate.rooms import House

pytestmark = pytest.mark.models

PAIR = (THEO, PIP)
FIRST_EVENING = datetime(2026, 3, 2, 17, tzinfo=UTC)
QUARRELSOME = (
    ("You left this mess again. I am sick of it.", "Stop yelling at me, you always do this."),
    ("Why do you never listen to a word I say?", "Because all you ever do is complain."),
    ("You lied to me, and I am furious with you.", "That's rubbish. You blame me for everything."),
    ("How could you be so careless and selfish?", "Don't you dare talk to me like that."),
    ("You're late again. You just don't care.", "Oh, shut up and get off my back."),
    ("This is all your fault, as usual.", "My fault? You're the one who ruined it."),
    ("I have had enough of your stupid excuses.", "And I hate the way you treat me."),
    ("You never lift a finger in this house.", "That is so unfair. You make me so angry."),
    ("Don't roll your eyes at me, it's rude.", "Then stop nagging me all the time."),
)
AFFECTIONATE = (
    ("I made your favourite soup, sweetheart.", "Thank you, that is so kind of you."),
    ("I am so proud of you, my darling.", "That means a lot to me. I love you."),
    ("You look tired. Let me make you some tea.", "You always take such good care of me."),
    ("I missed you today. Come and have a hug.", "I missed you too. It's good to be home."),
    ("Thank you for helping me, you were wonderful.", "Any time. I love doing things with you."),
    ("Don't worry, love, I am here for you.", "I know you are. I feel better already."),
    ("What a lovely day we had together.", "It was the best. You make me so happy."),
    ("I brought you these flowers, just because.", "Oh, they're beautiful! You are so sweet."),
    ("Good night, my dear. I love you very much.", "I love you too. Sleep well, Dad."),
)


def record(path, house, lines, seed=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(house.record(spoken(tuple(lines), seed))[KITCHEN]))


def lamps_of(week, folder):
    house = House(HOUSE_SEED, [KITCHEN])
    for person in PAIR:
        passage = [(person, KITCHEN, line) for line in passages()["en"][:6]]
        record(folder / "voices" / person.name / "passage.wav", house, passage)
    for index, texts in enumerate(week):
        at = FIRST_EVENING + timedelta(days=index // 3, hours=index % 3)
        lines = [(person, KITCHEN, text) for person, text in zip(PAIR, texts, strict=True)]
        record(folder / "rooms" / KITCHEN / f"{at:%Y-%m-%dT%H-%M-%S}.wav", house, lines, index)
    command = [sys.executable, "-m", "homesense", "analyze", folder, "--json"]
    models = ["--words-model", "base", "--sounds-model", "off"]
    return json.loads(subprocess.run([*command, *models], check=True, stdout=subprocess.PIPE).stdout)["lamps"]


def test_a_quarrelsome_week_and_an_affectionate_one_light_different_lamps(tmp_path):
    bitter, fond = lamps_of(QUARRELSOME, tmp_path / "bitter"), lamps_of(AFFECTIONATE, tmp_path / "fond")
    assert (bitter["warmth"]["state"], bitter["tension"]["state"]) == ("amber", "amber")
    assert fond["warmth"]["state"] == "green"
    # It stays grey in a home where no tension has ever been heard.
    assert fond["tension"]["state"] != "amber"
