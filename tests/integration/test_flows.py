import pytest
from aiohttp import web

from custom_components.homesense import config_flow
from dialogs import TEXTS, Dialog
from fake_engine import KEY, TOKEN, FakeEngine, until

SENTINEL = {"id": "s1", "name": "Shelf", "room": "kitchen", "online": True}


async def test_an_address_and_a_token_are_enough(engine, setup):
    done = await setup.submit(url=f" 127.0.0.1:{engine.port}/ ", token=f"{TOKEN}\n")
    assert done["data"] == {"url": engine.url, "token": TOKEN}
    assert done["result"].unique_id == "e1"


async def test_a_bare_host_gets_the_usual_port(engine, setup, monkeypatch):
    monkeypatch.setattr(config_flow, "DEFAULT_PORT", engine.port)
    assert (await setup.submit(url="127.0.0.1", token=TOKEN))["data"]["url"] == engine.url


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"token": "wrong"}, "invalid_auth"),
        ({"token": "two\nlines"}, "invalid_auth"),
        ({"token": " "}, "code_or_token"),
        ({"code": "0000-0000-0000"}, "code_or_token"),
        ({"url": ""}, "invalid_address"),
        ({"url": "ftp://127.0.0.1"}, "invalid_address"),
        ({"url": "127.0.0.1:port"}, "invalid_address"),
    ],
)
async def test_a_typing_mistake_can_be_corrected(engine, setup, typed, error):
    right = {"url": engine.url, "token": TOKEN}
    assert (await setup.submit(**right | typed))["errors"] == {"base": error}
    assert (await setup.submit(**right))["type"] == "create_entry"


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        ("<html>A router</html>", "not_an_engine"),
        ("[]", "not_an_engine"),
        ("{}", "not_an_engine"),
        ('{"engine_id": "e1", "version": "9", "schema": 3, "min_schema": 2}', "engine_too_new"),
        ('{"engine_id": "e1", "version": "0", "schema": 0, "min_schema": 0}', "engine_too_old"),
    ],
)
async def test_the_handshake_turns_away_what_it_cannot_use(engine, setup, answer, error):
    engine.overrides["GET info"] = lambda: web.Response(text=answer)
    assert (await setup.submit(url=engine.url, token=TOKEN))["errors"] == {"base": error}


async def test_an_engine_that_is_down_says_so(engine, setup):
    await engine.stop()
    assert (await setup.submit(url=engine.url, token=TOKEN))["errors"] == {"base": "cannot_connect"}


async def test_set_up_offers_a_trial_when_there_is_a_sentinel(engine, setup):
    engine.sentinels = [SENTINEL]
    await setup.submit(url=engine.url, token=TOKEN)
    await setup.choose("try_it")
    assert (await setup.submit(name="Tamino"))["type"] == "progress"
    engine.trial["caught"] = 1
    assert (await setup.wait())["step_id"] == "caught"
    assert (await setup.choose("save"))["type"] == "create_entry"
    assert engine.state["settings"]["name"] == "Tamino"


async def test_a_new_token_is_taken_only_from_the_same_engine(hass, engine, entry):
    engine.token = "new"
    for engine_id, outcome, token in [("e2", "another_engine", TOKEN), ("e1", "reauth_successful", "new")]:
        engine.info["engine_id"] = engine_id
        dialog = Dialog(hass.config_entries.flow, TEXTS["config"], await entry.start_reauth_flow(hass))
        assert (await dialog.submit(token="new"))["reason"] == outcome
        assert entry.data["token"] == token
    await hass.async_block_till_done()


async def test_the_engine_can_move(hass, entry):
    moved = FakeEngine()
    await moved.start()
    dialog = Dialog(hass.config_entries.flow, TEXTS["config"], await entry.start_reconfigure_flow(hass))
    assert (await dialog.submit(url=moved.url, token=TOKEN))["reason"] == "reconfigure_successful"
    await until(lambda: moved.sockets)
    await hass.config_entries.async_unload(entry.entry_id)
    await moved.stop()


async def test_options_need_the_engine(engine, options):
    await engine.stop()
    assert (await options()).screen["reason"] == "cannot_connect"


async def test_with_no_sentinel_there_is_nothing_to_try_or_remove(options):
    assert (await options()).screen["menu_options"] == [
        "add_sentinel",
        "announcements",
        "settings",
        "models",
        "ollama",
        "agents",
    ]


async def test_settings_are_saved_as_an_admin(engine, options, sign):
    dialog = await options("settings")
    engine.refuse("PATCH settings", "invalid", 400)
    assert (await dialog.submit(name="X", languages=["xx"]))["errors"] == {"base": "invalid"}
    engine.overrides.clear()
    assert (await dialog.submit(name="Tamino", languages=["el", "nl"]))["type"] == "create_entry"
    assert engine.requests[-1].values == {"name": "Tamino", "languages": ["el", "nl"]}
    assert engine.requests[-1].caller == {"X-HomeSense-Login": sign("flow:admin"), "X-HomeSense-Admin": "1"}


async def test_a_new_name_is_not_saved_until_the_household_chooses(engine, options):
    engine.sentinels = [SENTINEL]
    dialog = await options("settings")
    await dialog.submit(name="Tamino", languages=["en"])
    await dialog.choose("try_it")
    await dialog.submit(name="Tamino")
    engine.trial["running"] = False
    assert (await dialog.wait())["step_id"] == "missed"
    await dialog.choose("finish")
    assert engine.asked("POST name-trial") == [{"name": "Tamino"}]
    assert engine.state["settings"]["name"] == "Kokora"


async def test_a_trial_that_fails_is_not_called_a_miss(engine, options):
    engine.sentinels = [SENTINEL]
    dialog = await options("try_it")
    engine.refuse("POST name-trial", "conflict", 409)
    assert (await dialog.submit(name="Tamino"))["errors"] == {"base": "conflict"}
    engine.overrides.clear()
    await dialog.submit(name="Tamino")
    await engine.stop()
    assert (await dialog.wait())["step_id"] == "interrupted"


async def test_a_name_that_could_not_be_saved_says_so(engine, options):
    engine.sentinels = [SENTINEL]
    dialog = await options("settings")
    await dialog.submit(name="X", languages=["en"])
    engine.refuse("PATCH settings", "invalid", 400)
    assert (await dialog.choose("save"))["reason"] == "not_saved"


async def test_a_new_sentinels_key_is_shown_once_and_not_kept(engine, entry, options, area_registry):
    area = area_registry.async_create("Living room")
    dialog = await options("add_sentinel")
    assert (await dialog.submit(name="Shelf", area="gone"))["errors"] == {"base": "unknown_area"}
    engine.refuse("POST sentinels", "conflict", 409)
    assert (await dialog.submit(name="Shelf", area=area.id))["errors"] == {"base": "conflict"}
    engine.overrides.clear()
    assert (await dialog.submit(name="Shelf", area=area.id))["description_placeholders"]["key"] == KEY
    assert engine.asked("POST sentinels")[-1] == {"name": "Shelf", "room": "Living room", "room_id": area.id}
    assert KEY not in str(entry.as_dict())


async def test_a_sentinel_can_be_removed(engine, options):
    engine.sentinels = [SENTINEL]
    dialog = await options("remove_sentinel")
    engine.refuse("DELETE sentinels/s1", "store", 500)
    assert (await dialog.submit(sentinel="s1"))["errors"] == {"base": "failed"}
    engine.overrides.clear()
    assert (await dialog.submit(sentinel="s1"))["type"] == "create_entry"


async def test_there_is_one_engine_at_most(hass, engine, setup):
    other = Dialog(setup.flows, TEXTS["config"], await setup.flows.async_init("homesense", context={"source": "user"}))
    await setup.submit(url=engine.url, token=TOKEN)
    engine.info["engine_id"] = "e2"
    assert (await other.submit(url=engine.url, token=TOKEN))["reason"] == "single_instance_allowed"
    late = await hass.config_entries.flow.async_init("homesense", context={"source": "user"})
    assert late["reason"] == "single_instance_allowed"


async def test_models_are_chosen_and_left_to_the_profile(engine, options):
    dialog = await options("models")
    assert dialog.suggested["words"] == "base"
    engine.refuse("PATCH engine", "invalid", 400)
    assert (await dialog.submit(profile="lean", voices="x/y"))["errors"] == {"base": "invalid"}
    engine.overrides.clear()
    assert (await dialog.submit(profile="lean", sounds=" yamnet ", turns=""))["type"] == "create_entry"
    models = {"profile": "lean", "words": None, "voices": None, "sounds": "yamnet", "turns": None}
    assert engine.asked("PATCH engine")[-1] == {"models": models}
    assert engine.requests[-1].caller["X-HomeSense-Admin"] == "1"


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ({"model": "qwen3.5:4b", "url": "127.0.0.1:1"}, {"model": "qwen3.5:4b", "url": "127.0.0.1:1"}),
        ({"model": "qwen3.5:4b"}, {"model": "qwen3.5:4b"}),
        ({"model": " ", "url": "127.0.0.1:1"}, None),
    ],
)
async def test_ollama_is_set_and_turned_off(engine, options, typed, sent):
    engine.choices["ollama"] = {"model": "old", "url": "http://127.0.0.1:11434"}
    dialog = await options("ollama")
    assert dialog.suggested == engine.choices["ollama"]
    await dialog.submit(**typed)
    assert engine.asked("PATCH engine") == [{"ollama": sent}]


@pytest.mark.parametrize(
    ("code", "status", "reason"), [("not_found", 404, "update_engine"), ("failed", 500, "cannot_connect")]
)
async def test_an_engine_that_cannot_be_set_says_why(engine, options, code, status, reason):
    engine.refuse("GET engine", code, status)
    assert (await options("models")).screen["reason"] == reason
