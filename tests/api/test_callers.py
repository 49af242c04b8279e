"""Each kind of caller against each route."""

import json
from collections import defaultdict

import pytest

from tests.api.audiences import CALLERS, TABLE
from tests.app.callers import ADMIN, ANA, BEN
from tests.care.alerts.circle import carer

WEBSOCKET = {
    "Connection": "upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


@pytest.fixture
def family(home):
    home.join("Cleo")
    home.join("Dan")
    home.add_ward("Kit", BEN)
    home.ask(ANA, "POST", "rooms/bedroom/claim", {"mine": True})
    home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": True}})
    home.ask(ANA, "PATCH", "residents/me/care", {"carers": [carer("Dora"), carer("Vic", "viewer")]})
    return home


def everything(home):
    return home.state, [
        [tuple(row) for row in file.run(f"SELECT * FROM {table}")]
        for file in (home.record, home.house.store.notes, home.house.store.words)
        for (table,) in file.run("SELECT name FROM sqlite_schema WHERE type = 'table'")
    ]


def test_every_route_has_a_row(home):
    served = {(route.method, route.resource.canonical) for route in home.app.router.routes()}
    assert served == {row[:2] for row in TABLE}


@pytest.mark.parametrize(
    ("method", "path", "about", "body", "allowed"), TABLE, ids=[" ".join(map(str, row[:4])) for row in TABLE]
)
def test_only_its_audience_is_let_in(family, method, path, about, body, allowed):
    path = path.replace("{incident}", "1-1")
    named = {"resident": family.ids.get(about), "room": "bedroom", "sentinel": family.sentinels["study"]}
    path = path.format_map(defaultdict(lambda: "0", named))
    upgrade = WEBSOCKET if path.endswith(("/events", "/link", "/call", "/care/companion")) else {}

    def statuses(names):
        return {name: family.status(CALLERS[name] | upgrade, method, path, body) for name in sorted(names)}

    before, refused = everything(family), set(CALLERS) - allowed
    assert statuses(refused) == {name: 401 if "token" in name else 403 for name in refused}
    assert everything(family) == before
    # Someone who is let in may still find that it is gone, or has been done already.
    assert set(statuses(allowed).values()) <= {101, 200, 404, 409}


def test_no_answer_gives_words_to_anyone_but_a_participant(family):
    family.chat("marzipan")
    family.settle()
    paths = {
        path.format_map(defaultdict(lambda: "0", resident=resident))
        for method, path, *_ in TABLE
        for resident in ("me", *family.ids.values())
        if method == "GET"
    }
    told = {
        name
        for name, caller in CALLERS.items()
        for path in paths
        if "marzipan" in json.dumps(family.call(caller, "GET", path)[1])
    }
    assert told == {"participant", "guardian"}  # Ben took part too.


def test_a_copy_of_the_record_opens_nothing(family):
    stored = family.record.run("SELECT login FROM residents WHERE name = 'Ana'")[0][0]
    assert not family.holding(ANA["X-HomeSense-Login"])
    assert family.status({"X-HomeSense-Login": stored}, "GET", f"residents/{family.ids['Ana']}/export") == 403


def test_a_login_cannot_be_written_into_a_resident(family):
    for about in ("Ana", "Kit"):
        body = {"login": ADMIN["X-HomeSense-Login"]}
        assert family.status(BEN, "PATCH", f"residents/{family.ids[about]}", body) in {400, 403}
    assert family.status(ADMIN, "POST", "residents", {"name": "ana"}) == 409
    assert family.status(ADMIN, "GET", "residents/me") == 404
