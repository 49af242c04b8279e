BEGIN TRANSACTION;
CREATE TABLE camera_agreements (
    camera TEXT NOT NULL REFERENCES cameras ON DELETE CASCADE,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    url TEXT NOT NULL,
    PRIMARY KEY (camera, resident)
) WITHOUT ROWID;
CREATE TABLE cameras (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    entity TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    room TEXT NOT NULL
);
INSERT INTO "cameras" VALUES('7335230a4b7d01dd','2485bbeafe01dcf5','camera.kitchen','Kitchen','kitchen');
CREATE TABLE companion_agreements (
    resident TEXT NOT NULL PRIMARY KEY REFERENCES owners ON DELETE CASCADE,
    ollama TEXT,
    illustrator TEXT,
    assist INTEGER NOT NULL,
    share_drafts INTEGER NOT NULL
);
INSERT INTO "companion_agreements" VALUES('2485bbeafe01dcf5',NULL,NULL,0,1);
CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    remark TEXT NOT NULL REFERENCES remarks (id) ON DELETE CASCADE,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    shared INTEGER NOT NULL
);
INSERT INTO "drafts" VALUES('d1','2485bbeafe01dcf5','r1','Ana grew up by the sea.',1776796417.1,1);
CREATE TABLE illustrations (
    memory TEXT NOT NULL PRIMARY KEY REFERENCES memories ON DELETE CASCADE,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    scene TEXT NOT NULL,
    at REAL NOT NULL,
    asked INTEGER NOT NULL DEFAULT 0,
    picture BLOB
);
INSERT INTO "illustrations" VALUES('1ad5d4d6c573d2b9','2485bbeafe01dcf5','children swimming',1776796417.1,0,NULL);
CREATE TABLE memories (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    importance REAL NOT NULL,
    room TEXT -- Where it was said, for "forget that". Null if it was typed.
);
INSERT INTO "memories" VALUES('1ad5d4d6c573d2b9','2485bbeafe01dcf5','We swam in the bay every summer',1776796417.1,0.7,NULL);
CREATE TABLE memory_vectors (
    memory TEXT NOT NULL REFERENCES memories ON DELETE CASCADE,
    model TEXT NOT NULL,
    vector BLOB NOT NULL,
    PRIMARY KEY (memory, model)
) WITHOUT ROWID;
CREATE TABLE owners (id TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "owners" VALUES('2485bbeafe01dcf5');
CREATE TABLE personas (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    name TEXT NOT NULL,
    manner TEXT NOT NULL,
    voice TEXT,
    photo BLOB
);
INSERT INTO "personas" VALUES('4349347f18c35423','2485bbeafe01dcf5',0,'Rose','Cheerful',NULL,NULL);
CREATE TABLE placings (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    thing TEXT NOT NULL,
    place TEXT, -- Null once it is no longer where it was.
    language TEXT NOT NULL,
    at REAL NOT NULL,
    room TEXT
);
INSERT INTO "placings" VALUES('19f087cc4fe8bc1f','2485bbeafe01dcf5','my glasses','in the hall drawer','en',1776796417.1,NULL);
CREATE TABLE profiles (
    resident TEXT NOT NULL PRIMARY KEY REFERENCES owners ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    biography TEXT NOT NULL,
    family_notes TEXT NOT NULL,
    interests TEXT NOT NULL, -- A JSON list, as is the next.
    avoid TEXT NOT NULL
);
INSERT INTO "profiles" VALUES('2485bbeafe01dcf5',1,'Ana taught music.','','["roses"]','[]');
CREATE TABLE remark_memories (
    memory TEXT NOT NULL PRIMARY KEY REFERENCES memories ON DELETE CASCADE,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    remark TEXT NOT NULL REFERENCES remarks (id) ON DELETE CASCADE
);
INSERT INTO "remark_memories" VALUES('1ad5d4d6c573d2b9','2485bbeafe01dcf5','r1');
CREATE TABLE remarks (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    talk TEXT NOT NULL,
    at REAL NOT NULL,
    room TEXT, -- Null in Assist.
    text TEXT NOT NULL,
    aim TEXT, -- Null for the resident's own.
    persona TEXT,
    to_note INTEGER NOT NULL -- Whether it has yet to be looked over for memories.
);
INSERT INTO "remarks" VALUES(1,'r1','2485bbeafe01dcf5','t1',1776796417.1,NULL,'I grew up by the sea.',NULL,NULL,0);
INSERT INTO "remarks" VALUES(2,'r2','2485bbeafe01dcf5','t1',1776796417.1,NULL,'What was it like?','encourage',NULL,0);
CREATE TABLE reminder_choices (
    resident TEXT NOT NULL PRIMARY KEY REFERENCES owners ON DELETE CASCADE,
    chosen TEXT NOT NULL
);
INSERT INTO "reminder_choices" VALUES('2485bbeafe01dcf5','{"share": true, "todo": false, "calendars": [], "visitors": [], "doors": []}');
CREATE TABLE reminder_occasions (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    reminder TEXT NOT NULL REFERENCES reminders ON DELETE CASCADE,
    slot TEXT,
    due REAL NOT NULL,
    opened REAL NOT NULL,
    asked INTEGER NOT NULL,
    last_asked REAL,
    pushed INTEGER NOT NULL,
    closed INTEGER NOT NULL,
    said_no TEXT,
    done TEXT,
    UNIQUE (reminder, slot)
);
INSERT INTO "reminder_occasions" VALUES('1705f748458660f8','2485bbeafe01dcf5','28f913ba72765a76','2026-04-21',1776798180.0,1776796417.1,0,NULL,0,0,NULL,'{"how": "card", "at": 1776796417.1, "by": null, "sure": true, "room": null}');
CREATE TABLE reminders (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    text TEXT NOT NULL,
    language TEXT NOT NULL,
    tied TEXT NOT NULL,
    made TEXT NOT NULL,
    since REAL NOT NULL,
    done_when TEXT,
    medicine INTEGER NOT NULL,
    private INTEGER NOT NULL,
    reworded REAL
);
INSERT INTO "reminders" VALUES('28f913ba72765a76','2485bbeafe01dcf5','Take my tablets','en','{"time": "19:03:00", "days": [0, 1, 2, 3, 4, 5, 6]}','{"how": "card", "at": 1776796417.1, "by": null, "sure": true, "room": null}',1776796417.1,NULL,1,0,NULL);
INSERT INTO "reminders" VALUES('3740e4e2380a7617','2485bbeafe01dcf5','Πότισε τις γλάστρες','en','{"moment": "room", "what": "kitchen", "repeat": false}','{"how": "card", "at": 1776796417.1, "by": null, "sure": true, "room": null}',1776796417.1,NULL,0,0,NULL);
CREATE INDEX memories_of ON memories (resident);
CREATE INDEX placings_of ON placings (resident);
CREATE INDEX remarks_of ON remarks (resident, talk);
CREATE INDEX remarks_in ON remarks (room, at);
CREATE INDEX remarks_to_note ON remarks (resident) WHERE to_note;
CREATE INDEX remark_memories_of ON remark_memories (remark);
COMMIT;
PRAGMA user_version = 4;
