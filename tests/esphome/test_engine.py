"""The real component on ESPHome's host platform, and the whole engine with its real models."""

from contextlib import ExitStack
from datetime import timedelta

import numpy as np
import pytest

from homesense.app.running import running_engine
from homesense.domain.clock import utc_now
from homesense.domain.settings import Config, ModelChoice
from homesense.simulate.voices import speak
from tests.app.callers import ANA, BEN, Api
from tests.app.home import event_loop
from tests.app.served import eventually
from tests.esphome.host import Board
from tests.mosquitto import Mosquitto, free_port
from tests.sentinels.house import House, hiss

pytestmark = pytest.mark.models

LINES = (
    ("kristin", "I have hidden the purple elephant behind the sofa for tomorrow."),
    ("john", "Thank you, I think that the children will love it after breakfast."),
)


class Engine(Api, ExitStack):
    """Its clock can be put forward, so that nobody waits for the talk to end."""

    def __init__(self, folder, broker):
        super().__init__()
        self.folder, self.port, self.ahead = folder, free_port(), timedelta()
        config = Config(folder, port=self.port, broker=broker, models=ModelChoice(words="base", sounds="off"))
        run, running = self.enter_context(event_loop()), running_engine(config, lambda: utc_now() + self.ahead)
        run(running.__aenter__())
        self.callback(lambda: run(running.__aexit__(None, None, None)))

    def enrol(self, device, caller, name, voice):
        self.ask(caller, "POST", "residents", {"name": name})
        self.consent(caller, given=True)
        passage = self.ask(caller, "POST", "residents/me/enrolment")["passage"]
        assert device.wait_until_listening(120)
        device.hear(self.spoken(*((voice, line) for line in passage), ahead=True))
        assert device.flush(300)
        eventually(lambda: self.ask(caller, "GET", "residents/me/enrolment")["state"] == "done")

    def spoken(self, *lines, ahead=False):
        samples = np.concatenate([np.pad(speak(text, voice), 8000) for voice, text in lines])
        self.ahead += timedelta(seconds=len(samples) / 16_000 + 5 if ahead else 0)
        return samples + hiss(len(samples) / 16_000)

    def filed(self):
        self.ahead += timedelta(seconds=0 if self.state["backlog"] else 10)
        return " ".join(filter(None, self.words())).lower()


def test_the_engine_transcribes_what_the_component_sends_and_pauses_it_when_told(program, tmp_path):
    with Mosquitto() as mosquitto, House(mosquitto) as house, Engine(tmp_path / "data", house.broker) as engine:
        eventually(lambda: engine.state["ready"] and engine.state["broker"])
        study = house.device(key=engine.add_sentinel("Study")["key"])
        engine.enrol(study, ANA, "Ana", "kristin")
        engine.enrol(study, BEN, "Ben", "john")
        engine.ahead += timedelta(minutes=10)

        with Board(program, tmp_path, mosquitto.port, engine.add_sentinel("Kitchen")["key"]) as board:
            board.await_listening()
            board.say(np.concatenate([engine.spoken(*LINES), hiss(1.5)]))
            words = eventually(engine.filed)
            assert "purple elephant behind the sofa" in words
            assert "after breakfast" in words

            # How often one try is enough is for the benchmark.
            board.say(engine.spoken(("bryce", "Kokora, stop."), ("john", "Kokora, stop.")))
            eventually(lambda: engine.paused and board.latest("microphone") == "off" and board.latest("sound") == "end")
            board.pull_the_plug()
            board.start()
            eventually(lambda: board.latest("light") == "ff9a1f")
            board.say(hiss(1.2))
            assert board.latest("microphone") is None

            board.tap()
            board.await_listening()
            assert not engine.paused
