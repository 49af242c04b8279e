"""Each kind of caller against each route. Ana has a login, and Kit, who is Ben's ward, has none."""

import json
from collections import defaultdict

import pytest

from tests.app.callers import ADMIN, ANA, BEN, NOBODY, automation, login

CALLERS = {
    "participant": ANA,
    "resident": login("Cleo"),
    "guardian": BEN,
    "admin": ADMIN,
    "admin resident": login("Dan", admin=True),
    "tablet": login("Tablet"),
    "automation": automation("night"),
    "no login": NOBODY,
    "admin flag alone": {"X-HomeSense-Admin": "1"},
    "no token": ANA | {"Authorization": "", "X-HomeSense-Admin": "1"},
    "wrong token": ANA | {"Authorization": "Bearer " + "0" * 64},
}
RESIDENTS = {"participant", "resident", "guardian", "admin resident"}
USERS = RESIDENTS | {"admin", "tablet"}
ADMINS = {"admin", "admin resident"}
HOUSEHOLD = USERS | {"automation", "no login", "admin flag alone"}
ONE = "/api/residents/{resident}"
CONSENT = {"consents": {"care": True}}

# Method, path, whom it is about, body, and who is let in.
TABLE = [
    ("GET", "/health", None, None, set(CALLERS)),
    ("GET", "/api/info", None, None, HOUSEHOLD),
    ("GET", "/api/state", None, None, HOUSEHOLD),
    ("GET", "/api/events", None, None, HOUSEHOLD),
    ("POST", "/api/pause", None, None, HOUSEHOLD),
    ("POST", "/api/resume", None, None, USERS | {"automation"}),
    ("PATCH", "/api/settings", None, {"name": "Penelope"}, ADMINS),
    ("PATCH", "/api/settings", None, {"languages": ["el"]}, ADMINS),
    ("PATCH", "/api/settings", None, {"pause_minutes": 30}, USERS),
    ("PATCH", "/api/settings", None, {"time_zone": "Europe/Athens"}, HOUSEHOLD),
    ("POST", "/api/rooms/{room}/mode", None, {"mode": "off"}, HOUSEHOLD),
    ("POST", "/api/rooms/{room}/mode", None, {"mode": "full"}, USERS),
    ("POST", "/api/rooms/{room}/claim", None, {"mine": True}, RESIDENTS),
    ("POST", "/api/rooms/{room}/agreement", None, {"agree": True}, {"participant"}),
    ("GET", "/api/sentinels", None, None, HOUSEHOLD),
    ("POST", "/api/sentinels", None, {"name": "Hall sentinel", "room": "Hall"}, ADMINS),
    ("DELETE", "/api/sentinels/{sentinel}", None, None, ADMINS),
    ("PATCH", "/api/sentinels/{sentinel}", None, {"room": "Hall"}, ADMINS),
    ("PATCH", "/api/rooms/{room}", None, {"name": "Attic"}, ADMINS),
    ("DELETE", "/api/rooms/{room}", None, None, ADMINS),
    ("GET", "/api/engine", None, None, ADMINS),
    ("PATCH", "/api/engine", None, {"models": {"profile": "lean"}}, ADMINS),
    *(("GET", f"/api/{path}", None, None, HOUSEHOLD) for path in ("trends", "house", "progress", "ask/suggestions")),
    ("POST", "/api/ask", None, {"question": "How was our week?"}, HOUSEHOLD),
    ("POST", "/api/name-trial", None, None, USERS),
    ("GET", "/api/name-trial", None, None, USERS),
    ("GET", "/api/ignored-voices", None, None, RESIDENTS),
    ("POST", "/api/ignored-voices", None, {"name": "Newsreader", "room": "kitchen"}, RESIDENTS),
    ("DELETE", "/api/ignored-voices/{voice}", None, None, RESIDENTS),
    ("GET", "/api/residents", None, None, USERS),
    ("POST", "/api/residents", None, {"name": "Eve"}, USERS),
    ("POST", "/api/residents", None, {"name": "Eve", "ward": True}, RESIDENTS),
    ("GET", ONE, "Ana", None, {"participant"}),
    ("GET", ONE, "Kit", None, {"guardian"}),
    ("PATCH", ONE, "Ana", CONSENT, {"participant"}),
    ("PATCH", ONE, "Kit", CONSENT, {"guardian"}),
    ("DELETE", ONE, "Ana", None, {"participant"}),
    ("DELETE", ONE, "Kit", None, {"guardian"}),
    ("GET", f"{ONE}/exchanges", "Ana", None, {"participant"}),
    ("GET", f"{ONE}/exchanges", "Kit", None, set()),
    ("GET", f"{ONE}/export", "Ana", None, {"participant"}),
    ("GET", f"{ONE}/export", "Kit", None, set()),
    *((method, f"{ONE}/enrolment", "Ana", None, {"participant"}) for method in ("POST", "GET", "DELETE")),
    *((method, f"{ONE}/enrolment", "Kit", None, {"guardian"}) for method in ("POST", "GET", "DELETE")),
    ("GET", "/api/report", None, None, HOUSEHOLD),
    ("POST", "/api/house-events", None, {"kind": "door", "room": "kitchen"}, HOUSEHOLD),
    *(
        (method, f"{ONE}/{path}", about, body, allowed)
        for method, path, body in [
            ("GET", "report", None),
            ("GET", "trends", None),
            ("GET", "incidents", None),
            ("POST", "incidents/{incident}", {"verdict": "reject"}),
            ("GET", "ollama", None),
            ("POST", "ollama", {"agree": False}),
        ]
        for about, allowed in [("Ana", {"participant"}), ("Kit", set())]
    ),
    ("POST", "/api/announce", None, {"rooms": ["kitchen"], "text": "Dinner"}, HOUSEHOLD),
    ("PATCH", "/api/voice/settings", None, {"carry_questions": False}, USERS),
    ("GET", "/api/voice/link", None, None, HOUSEHOLD),
    ("GET", f"{ONE}/call", "Ana", None, USERS),
    *(
        (method, f"{ONE}/{path}", about, body, allowed)
        for method, path, body in [("GET", "voice", None), ("PATCH", "voice", {}), ("GET", "calls", None)]
        for about, allowed in [("Ana", {"participant"}), ("Kit", {"guardian"})]
    ),
    ("POST", f"{ONE}/login", "Ana", None, set()),
    ("POST", f"{ONE}/login", "Kit", None, USERS),
    *(("POST", f"{ONE}/departure", about, {"logins": ["0" * 64]}, ADMINS) for about in ("Ana", "Kit")),
]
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
    return home


def everything(home):
    tables = [row[0] for row in home.record.run("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    return home.state, [[tuple(row) for row in home.record.run(f"SELECT * FROM {each}")] for each in tables]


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
    upgrade = WEBSOCKET if path.endswith(("/events", "/link", "/call")) else {}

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
