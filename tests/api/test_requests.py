import aiohttp
import pytest

from homesense.privacy import held
from tests.app.callers import ADMIN, ANA, NOBODY


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "pause", b"{"),
        ("POST", "pause", b"\xff\xfe\xfd"),
        ("POST", "pause", b"[" * 20_000),
        ("POST", "pause", []),
        ("POST", "pause", {"minutes": 0}),
        ("POST", "pause", {"minutes": True}),
        ("POST", "pause", {"minutes": 10**30}),
        ("PATCH", "settings", {"name": ""}),
        ("PATCH", "settings", {"languages": ["klingon"]}),
        ("PATCH", "settings", {"time_zone": "Nowhere/Land"}),
        ("PATCH", "settings", {"pause_minutes": 1}),
        ("POST", "rooms/kitchen/mode", {"mode": ["off"]}),
        ("POST", "rooms/kitchen/claim", {}),
        ("POST", "sentinels", {"name": "\ud800", "room": "Hall"}),
        ("PATCH", "residents/me", {"consents": {"everything": True}}),
        ("PATCH", "residents/me", {"consents": {"reflection": "no"}}),
        ("PATCH", "residents/me", {"keep_words_days": -1}),
        ("GET", "residents/me/exchanges?before=yesterday", None),
        ("GET", "residents/me/exchanges?before=2026-03-02T18:00:00", None),
        ("GET", "residents/me/exchanges?limit=0", None),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_bad_input_is_refused_and_changes_nothing(home, method, path, body):
    before = home.state
    status, answer = home.call(ADMIN | ANA, method, path, body)
    assert (status, answer["error"]["code"]) == (400, "invalid")
    assert home.state == before


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("GET", "clips/1", None, 404),
        ("POST", "rooms/attic/mode", {"mode": "off"}, 404),
        ("DELETE", "sentinels/0123456789ab", None, 404),
        ("GET", "residents/nobody", None, 404),
        ("PUT", "state", None, 405),
        ("POST", "pause", b" " * 70_000, 413),
    ],
    ids=lambda value: str(value)[:20],
)
def test_every_error_has_one_shape(home, method, path, body, status):
    found, answer = home.call(ADMIN, method, path, body)
    assert (found, answer["error"].keys()) == (status, {"code", "message"})


def test_a_malformed_login_is_not_taken_for_none(home):
    assert home.status({"X-HomeSense-Login": "ana"}, "GET", "state") == 400


def test_a_failure_quotes_nothing(home, monkeypatch, caplog):
    lines = home.chat("marzipan")

    def fail(*_):
        raise ValueError(lines[0])

    monkeypatch.setattr(held, "export", fail)
    status, answer = home.call(ANA, "GET", "residents/me/export")
    assert status == 500
    assert "ValueError" in caplog.text
    assert "marzipan" not in caplog.text + str(answer)


def test_a_sentinels_key_is_shown_once(home):
    added = home.add_sentinel("Hall")
    listed = home.ask(ADMIN, "GET", "sentinels")["sentinels"][-1]
    assert added["key"].startswith("hs1-")
    assert listed == {"id": added["id"], "name": "Hall sentinel", "room": "hall", "online": False}


async def test_the_stream_gives_the_state_and_then_each_change(home):
    headers = {"Authorization": f"Bearer {(home.folder / 'token').read_text().strip()}"}
    async with (
        aiohttp.ClientSession(headers=headers) as session,
        session.ws_connect(f"http://127.0.0.1:{home.port}/api/events") as socket,
    ):
        assert await socket.receive_json(timeout=30) == {"type": "state", "state": home.state}
        home.ask(NOBODY, "POST", "pause")
        assert (await socket.receive_json(timeout=30))["state"]["pause"]["paused"]
