"""Who lives in the simulated houses, and what they say. The sentences are model-written."""

from dataclasses import dataclass

import numpy as np

from homesense.domain.audio import Samples, cut
from homesense.domain.people import Voiceprint
from homesense.models.voices import VoiceModel
from homesense.simulate.rooms import LEAD_IN_SECONDS, House, Say
from homesense.simulate.voices import speak
from tests.app.callers import Api, login

_ENROLMENT = (
    "The kettle had only just boiled when the post came through the door.",
    "We usually walk to the market on Saturday and buy too much cheese.",
    "A small grey cat was asleep on the wall beside the garden gate.",
    "If it rains tomorrow we can stay in and sort the old photographs.",
    "My favourite time of year is when the evenings start to get longer.",
    "Please put the blue jug back on the shelf above the window.",
)


@dataclass(frozen=True)
class Cast:
    """Residents' voices by name, their sentences, and their houses' seeds."""

    voices: dict[str, str]
    sentences: tuple[str, ...]
    houses: tuple[int, ...]

    def line(self, name: str, number: int) -> Samples:
        """One of the sentences in a resident's voice."""
        return speak(self.sentences[number % len(self.sentences)], self.voices[name])

    def rehearse(self) -> None:
        """Synthesise everything, so that none of it is timed."""
        for voice in self.voices.values():
            for text in (*_ENROLMENT, *self.sentences):
                speak(text, voice)

    def voiceprint(self, name: str, resident: str, house: House, model: VoiceModel) -> Voiceprint:
        """What enrolling in one room gives."""
        room = house.rooms[list(self.voices).index(name)]
        says = [Say(room, speak(text, self.voices[name]), spot=0) for text in _ENROLMENT]
        heard = [cut(house.record([say])[room], LEAD_IN_SECONDS, LEAD_IN_SECONDS + say.end + 0.1) for say in says]
        seconds = np.array([say.end for say in says], np.float32)
        return Voiceprint(resident, model.name, np.stack([model.embed(each) for each in heard]), seconds)

    def move_in(self, api: Api) -> dict[str, str]:
        """Make them residents who take calls and share their room, and give their ids."""
        ids = {name: api.ask(login(name), "POST", "residents", {"name": name})["id"] for name in self.voices}
        for name in ids:
            consents = dict.fromkeys(("reflection", "intercom", "share_room"), True)
            api.ask(login(name), "PATCH", "residents/me", {"consents": consents})
            api.ask(login(name), "PATCH", "residents/me/voice", {"drop_in": list(ids.values())})
        return ids


TUNING = Cast(
    {"Ana": "kristin", "Ben": "john", "Cleo": "norman"},
    (
        "Has anyone seen my keys?",
        "I think the washing is nearly done.",
        "That was a long day.",
        "We should leave at about half past six.",
        "It is getting cold in here.",
        "I will ring the dentist first thing in the morning.",
        "Where did I put that?",
        "There is some soup left if you want it.",
    ),
    (1, 2, 3),
)
HELD_OUT = Cast(
    {"Ana": "ljspeech", "Ben": "bryce", "Cleo": "cori"},
    (
        "Is the back door locked?",
        "I cannot find the other glove anywhere.",
        "This room needs a tidy.",
        "The parcel should come some time after lunch.",
        "I am going to sit down for a bit.",
        "Remind me to water the tomatoes before we go out.",
        "What time is it now?",
        "Somebody has left the window open again.",
        "We are out of coffee.",
        "I might have an early night tonight.",
        "The bins go out on Thursday this week.",
    ),
    (201, 202, 203, 204),
)
