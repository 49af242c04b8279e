"""What hassfest and HACS would check, as far as it can be done without them."""

import json
import re
from importlib.util import find_spec
from pathlib import Path
from string import Formatter

import pytest
import yaml
from homeassistant.const import Platform
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.service import async_get_all_descriptions
from homeassistant.setup import async_setup_component

from dialogs import INTEGRATION, TEXTS
from fake_engine import resident, voice

HOME_ASSISTANT = Path(find_spec("homeassistant").origin).parent
GREEK = json.loads((INTEGRATION / "translations/el.json").read_text())
ICONS = json.loads((INTEGRATION / "icons.json").read_text())
MANIFEST = json.loads((INTEGRATION / "manifest.json").read_text())
PRODUCTS = {"HomeSense", "Ollama", "M5Stack Atom Echo", "ESP32-S3-BOX-3", "Home Assistant Voice Preview Edition"}


def flat(texts, *path):
    if isinstance(texts, str):
        return {path: texts}
    return {key: text for name, part in texts.items() for key, text in flat(part, *path, name).items()}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_greek_has_the_same_keys_and_placeholders():
    english, greek = ({key: placeholders(text) for key, text in flat(each).items()} for each in (TEXTS, GREEK))
    assert greek == english


def test_greek_is_greek():
    assert {text for text in flat(GREEK).values() if not re.search("[ά-ώ]", text)} == PRODUCTS


@pytest.mark.parametrize("texts", [TEXTS, GREEK], ids=["en", "el"])
def test_texts_are_plain(texts):
    for path, text in flat(texts).items():
        assert re.fullmatch(r"[a-z0-9]([a-z0-9_-]*[a-z0-9])?", path[-1]), path
        assert text == text.strip(), path
        # No address, no HTML, and no quote that the frontend would take for an escape.
        assert not re.search(r"://|<\w|'\{|\}'", text), path


def test_every_field_is_explained():
    for flow in (TEXTS["config"], TEXTS["options"], TEXTS["config_subentries"]["resident"]):
        for step in flow["step"].values():
            assert set(step.get("data", ())) == set(step.get("data_description", ()))


async def test_every_entity_has_a_name_and_an_icon(hass, engine, new_entry, entity_registry):
    engine.residents = [resident("Ana")]
    engine.state["voice"] = voice(ana="kitchen")
    await hass.config_entries.async_setup(new_entry.entry_id)
    entities = er.async_entries_for_config_entry(entity_registry, new_entry.entry_id)
    named = {(platform, key) for platform, keys in TEXTS["entity"].items() for key in keys}
    # The list exists only once a resident shows it, as in test_reminders.
    assert {(each.domain, each.translation_key) for each in entities} == named - {("todo", "reminders")}
    for each in entities:
        assert each.original_device_class or each.translation_key in ICONS["entity"][each.domain]


@pytest.mark.usefixtures("enable_custom_integrations")
async def test_every_action_has_words_an_icon_and_selectors(hass):
    assert await async_setup_component(hass, "homesense", {})
    described = (await async_get_all_descriptions(hass))["homesense"]
    assert set(described) == set(TEXTS["services"]) == set(ICONS["services"])
    for name, action in described.items():
        assert set(action["fields"]) == set(TEXTS["services"][name].get("fields", ()))
        assert all(field["selector"] for field in action["fields"].values())


def test_the_manifest_is_in_order_and_names_what_is_imported():
    assert list(MANIFEST) == ["domain", "name", *sorted(MANIFEST.keys() - {"domain", "name"})]
    source = "".join(file.read_text() for file in INTEGRATION.rglob("*.py"))
    lines = re.findall(r"homeassistant\.components(?:\.(\w+)| import ([\w, ]+))", source)
    imported = {name.strip() for module, names in lines for name in (module or names).split(",")}
    named = {*MANIFEST["dependencies"], *MANIFEST["after_dependencies"]}
    # hassfest lets any integration use these.
    free = {*Platform, *(file.stem for file in INTEGRATION.glob("*.py")), "automation", "persistent_notification"}
    assert imported - free <= named <= imported | {"recorder"}


def test_every_rule_of_the_quality_scale_is_marked():
    ours, platinum = (
        yaml.safe_load((folder / "quality_scale.yaml").read_text())["rules"]
        for folder in (INTEGRATION, HOME_ASSISTANT / "components/peblar")
    )
    assert set(ours) == set(platinum)
    assert all(
        mark == "done" or (mark["status"] in ("done", "todo", "exempt") and mark["comment"]) for mark in ours.values()
    )
