"""What people's programs rely on. The integration's tests pin the rest in the same way."""

import dataclasses
import enum
import importlib
import importlib.util
import json
import re
from datetime import UTC
from pathlib import Path

import pytest
import yaml

from homesense import cli
from homesense.domain.house import Sentinel
from homesense.sentinels import discovery, live, messages, topics
from homesense.store.folder import Kind, open_store
from tests.app.callers import ANA
from tests.dynamics.talk import talk, week_of
from tests.report.months import fill
from tests.report.record import keep
from tests.surface.pinning import check, keys

ROOT = Path(__file__).parents[2]


def loaded(path):
    return yaml.load(path.read_text(), yaml.BaseLoader)


def test_commands_and_their_flags():
    found = []
    for name in cli._COMMANDS:  # noqa: SLF001
        importlib.import_module(f"homesense.cli.{name}").add_arguments(parser := cli._Parser(add_help=False))  # noqa: SLF001
        for action in parser._actions:  # noqa: SLF001
            needed = " (required)" if action.required else ""
            found += [f"{name} {each}{needed}" for each in action.option_strings or [action.dest.upper()]]
    check("commands", found)


def test_routes(home):
    check("routes", (f"{each.method} {each.resource.canonical}" for each in home.app.router.routes()))


def test_the_keys_of_answers(home):
    home.join("Cleo")
    home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": True, "ambience": True, "share_room": True}})
    fill(home.house.store, home.now, UTC, days=30, sound_days=2)
    home.restart()
    found = []
    for route in home.app.router.routes():
        path = route.resource.canonical
        if route.method == "GET" and "{" not in (asked := path.replace("{resident}", "me")):
            status, answer = home.call(ANA | {"X-HomeSense-Admin": "1"}, "GET", asked)
            found += keys(f"{path} ", answer) if status == 200 else ()
    found += keys("/api/ask ", home.ask(ANA, "POST", "ask", {"question": "When did we last talk?"}))
    check("answers", found)


@pytest.mark.models
def test_the_keys_that_commands_print(tmp_path, capfd):
    with open_store(store := tmp_path / "store", Kind.FILES) as opened:
        keep(opened, [*week_of(warmth=0.6), talk(2, 19, tension=1.0, incident="quarrel")])
    (said := tmp_path / "said.txt").write_text("Ana: Is there any soup left?\nBen: A bowl, I think.\n")
    call = Path(importlib.util.find_spec("pyannote.audio").origin).parent / "sample" / "sample.wav"
    found = []
    for words in (
        ["analyze", call],
        ["read", said],
        ["triage", said],
        ["ask", "When did we last argue?", "--data", store],
        ["report", "--data", store],
    ):
        assert cli.main([*map(str, words), "--json"]) == 0
        found += keys(f"{words[0]} ", json.JSONDecoder().raw_decode(capfd.readouterr().out)[0])
    # What lies inside these depends on which models could be had, and on what they happen to hear.
    varying = re.compile(r"((sounds|incidents|complaints)\[\]|reading\.evidence|fallbacks)\.")
    check("output", (each for each in found if not varying.search(each)))


def test_the_protocol():
    """tests/sentinels/vectors.json pins its bytes."""
    found = [f"topic {each}" for each in (topics.PAUSE, topics.up("ID"), topics.down("ID"), topics.discovery("ID"))]
    for module in (messages, live):
        for name, kind in vars(module).items():
            if isinstance(kind, type) and kind.__module__ == module.__name__:
                if issubclass(kind, enum.Enum):
                    found += [f"{name}.{member} = {value.value}" for member, value in kind.__members__.items()]
                elif dataclasses.is_dataclass(kind):
                    found += [f"{name}.{each.name}" for each in dataclasses.fields(kind)]
    config = discovery._config("ENGINE", Sentinel("ID", "Kitchen sentinel", "kitchen", b""), "Kitchen")  # noqa: SLF001
    found += [f"entity {each['platform']} {each['unique_id']}" for each in config["components"].values()]
    check("protocol", found)


def test_cards_and_their_options():
    found = []
    for card in ROOT.glob("frontend/src/*-card/card.ts"):
        source = card.read_text()
        found.append(tag := re.search(r'tag: "(homesense-[\w-]+)"', source)[1])
        found += [f"{tag} {each}" for each in ("title", *re.findall(r'name: "(\w+)",\s+label:', source))]
    check("cards", found)


def test_what_is_configured_in_files():
    found = [f"add-on {name}: {kind}" for name, kind in loaded(ROOT / "addon/config.yaml")["schema"].items()]
    for path in ROOT.glob("blueprints/**/*.yaml"):
        found += [f"blueprint {path.stem} {each}" for each in re.findall(r"!input (\w+)", path.read_text())]
    for path in (
        *ROOT.glob("esphome/boards/*.yaml"),
        *ROOT.glob("esphome/extras/*.yaml"),
        ROOT / "esphome/sentinel.yaml",
    ):
        name = path.relative_to(ROOT)
        found += [f"package {name}", *(f"package {name} {each}" for each in loaded(path).get("substitutions", ()))]
    check("files", found)
