"""Who is let in to each route.

Ana has a login, and Kit, who is Ben's ward, has none. Ana is in care: Dora is her carer, and Vic only looks.
"""

from tests.app.callers import ADMIN, ANA, BEN, NOBODY, automation, login

CALLERS = {
    "participant": ANA,
    "resident": login("Cleo"),
    "guardian": BEN,
    "admin": ADMIN,
    "admin resident": login("Dan", admin=True),
    "tablet": login("Tablet"),
    "carer": login("Dora"),
    "viewer": login("Vic"),
    "automation": automation("night"),
    "no login": NOBODY,
    "admin flag alone": {"X-HomeSense-Admin": "1"},
    "no token": ANA | {"Authorization": "", "X-HomeSense-Admin": "1"},
    "wrong token": ANA | {"Authorization": "Bearer " + "0" * 64},
}
RESIDENTS = {"participant", "resident", "guardian", "admin resident"}
USERS = RESIDENTS | {"admin", "tablet", "carer", "viewer"}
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

OWN = [("Ana", {"participant"}), ("Kit", set())]
GUARDED = [("Ana", {"participant"}), ("Kit", {"guardian"})]
CARERS = [("Ana", {"participant", "carer"}), ("Kit", set())]
CIRCLE = [("Ana", {"participant", "carer", "viewer"}), ("Kit", set())]
PERSONA = "companion/personas/{persona}"


def about_each(audience, *routes):
    return [(method, f"{ONE}/{path}", who, body, allowed) for method, path, body in routes for who, allowed in audience]


TABLE += [
    ("POST", "/api/store/accept", None, None, ADMINS),
    ("POST", "/api/store/forgotten", None, {"receipts": []}, HOUSEHOLD),
    *(("GET", f"/api/{path}", None, None, USERS) for path in ("care", "care/alerts", "today")),
    # Each of these then asks whose alert, camera or nudge it is.
    ("POST", "/api/care/alerts/{alert}/acknowledge", None, None, USERS),
    ("GET", "/api/care/alerts/{alert}/call", None, None, USERS),
    ("DELETE", "/api/cameras/{camera}", None, None, USERS),
    ("POST", "/api/ambience/nudges/{nudge}", None, {"answer": "up"}, USERS),
    ("GET", "/api/cameras", None, None, RESIDENTS),
    ("GET", "/api/care/companion", None, None, HOUSEHOLD),
    ("GET", "/api/care/illustrator", None, None, ADMINS),
    ("PUT", "/api/care/illustrator", None, {"entity_id": None}, ADMINS),
    ("POST", "/api/reminders/sensed", None, {"entity_id": "lock.door", "state": "locked", "changed": True}, HOUSEHOLD),
    ("GET", "/api/ambience", None, None, HOUSEHOLD),
    ("POST", "/api/ambience/rooms/{room}/mode", None, {"mode": "off"}, HOUSEHOLD),
    ("POST", "/api/ambience/setup", None, {"room_id": "kitchen"}, RESIDENTS | ADMINS),
    *about_each(
        OWN,
        *((method, "sightings", None) for method in ("GET", "DELETE")),
        *(("GET", path, None) for path in ("memories", "things", "companion/talks", "companion/illustrations")),
        ("POST", "memories", {"text": "The dog is called Biscuit"}),
        ("POST", "things", {"thing": "my glasses", "place": "in the drawer"}),
        *(("DELETE", path, None) for path in ("memories/{memory}", "things/{thing}")),
        *(("DELETE", path, None) for path in ("companion/talks", "companion/talks/{talk}")),
        *((method, "companion/illustrations/{memory}", None) for method in ("GET", "DELETE")),
        ("POST", "ambience/preferences", {"context": "late", "nudge": "dim", "leaning": 1}),
    ),
    *about_each(
        GUARDED,
        *(("GET", path, None) for path in ("safety-pause", "companion", "ambience")),
        *(("PATCH", path, {}) for path in ("care", "companion", "reminder-sharing")),
        ("POST", "safety-pause", {"agree": False}),
        ("POST", "cameras", {"entity_id": "camera.kitchen", "name": "Kitchen", "room": "kitchen"}),
        ("PATCH", "cameras/{camera}", {"agreed": False}),
        ("DELETE", "ambience", None),
        ("PUT", "ambience/wearable", {}),
    ),
    *about_each(
        CARERS,
        ("POST", "reminders", {"text": "Water the roses", "when": {"kind": "daily", "time": "08:00"}}),
        ("PATCH", "reminders/{reminder}", {}),
        ("DELETE", "reminders/{reminder}", None),
        ("POST", "reminders/{reminder}/tick", {"done": True}),
        ("PATCH", "reminder-sources", {}),
        ("PATCH", "companion/profile", {"revision": 0}),
        ("POST", "companion/personas", {"name": "Rose"}),
        ("PATCH", PERSONA, {"revision": 0}),
        ("DELETE", PERSONA, None),
        ("PUT", f"{PERSONA}/photo", {"picture": None}),
        ("POST", "companion/drafts/{draft}", {"approve": False}),
    ),
    *about_each(
        CIRCLE,
        *(("GET", path, None) for path in ("care/trends", "day", "reminders", "companion/profile", f"{PERSONA}/photo")),
    ),
]
