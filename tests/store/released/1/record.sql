-- A fictional household, as the first release stored it.
BEGIN TRANSACTION;
CREATE TABLE blanks (room TEXT, start REAL NOT NULL, end REAL NOT NULL);
CREATE TABLE claims (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    resident TEXT NOT NULL REFERENCES residents ON DELETE CASCADE,
    agrees INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (room, resident)
);
CREATE TABLE exchanges (
    id TEXT PRIMARY KEY,
    start REAL NOT NULL,
    end REAL NOT NULL,
    reading TEXT
);
INSERT INTO "exchanges" VALUES('e0',1772467200.0,1772467206.0,'{"reader": "builtin-2", "scores": {"warmth": 0.0, "joy": 0.0, "withdrawal": 0.0, "tension": 0.75}, "repair": false, "types": [], "incidents": [{"kind": "quarrel", "people": ["ana", "ben"], "turns": [0, 1]}], "complaints": [], "evidence": {}}');
INSERT INTO "exchanges" VALUES('e1',1772553600.0,1772553606.0,'{"reader": "builtin-2", "scores": {"warmth": 0.0, "joy": 0.0, "withdrawal": 0.0, "tension": null}, "repair": false, "types": [], "incidents": [], "complaints": [], "evidence": {}}');
INSERT INTO "exchanges" VALUES('e2',1772640000.0,1772640006.0,NULL);
CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "facts" VALUES('kind','"household"');
INSERT INTO "facts" VALUES('settings','{"name": "Kokora", "languages": ["en"], "pause_minutes": 60, "time_zone": "Europe/Athens"}');
CREATE TABLE house_events (
    start REAL NOT NULL,
    end REAL NOT NULL,
    room TEXT NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (start, room, kind)
) WITHOUT ROWID;
CREATE TABLE ignored_voices (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    model TEXT NOT NULL,
    vectors BLOB NOT NULL,
    seconds BLOB NOT NULL
);
CREATE TABLE listening (room TEXT NOT NULL, start REAL NOT NULL, end REAL NOT NULL);
INSERT INTO "listening" VALUES('kitchen',1772409600.0,1772755200.0);
CREATE TABLE losses (room TEXT NOT NULL, start REAL NOT NULL, end REAL NOT NULL);
CREATE TABLE observations (
    clip TEXT PRIMARY KEY,
    room TEXT NOT NULL,
    start REAL NOT NULL,
    end REAL NOT NULL,
    outcome TEXT NOT NULL,
    sounds TEXT
) WITHOUT ROWID;
INSERT INTO "observations" VALUES('c0','kitchen',1772466600.0,1772466605.0,'no_speech','[["Bark", 0.9]]');
INSERT INTO "observations" VALUES('c1','kitchen',1772553000.0,1772553005.0,'no_speech','[["Silence", 0.9]]');
INSERT INTO "observations" VALUES('c2','kitchen',1772639400.0,1772639405.0,'no_speech','[["Silence", 0.9]]');
CREATE TABLE ollama_agreements (
    resident TEXT PRIMARY KEY REFERENCES residents ON DELETE CASCADE,
    url TEXT NOT NULL,
    since REAL NOT NULL
);
CREATE TABLE participants (
    exchange TEXT NOT NULL REFERENCES exchanges ON DELETE CASCADE,
    resident TEXT NOT NULL REFERENCES residents,
    UNIQUE (exchange, resident)
);
INSERT INTO "participants" VALUES('e0','ana');
INSERT INTO "participants" VALUES('e0','ben');
INSERT INTO "participants" VALUES('e1','ana');
INSERT INTO "participants" VALUES('e1','ben');
INSERT INTO "participants" VALUES('e2','ana');
INSERT INTO "participants" VALUES('e2','ben');
CREATE TABLE readings_as_read (exchange TEXT PRIMARY KEY REFERENCES exchanges ON DELETE CASCADE, reading TEXT NOT NULL);
INSERT INTO "readings_as_read" VALUES('e1','{"reader": "builtin-2", "scores": {"warmth": 0.0, "joy": 0.0, "withdrawal": 0.0, "tension": 0.75}, "repair": false, "types": [], "incidents": [{"kind": "quarrel", "people": ["ana", "ben"], "turns": [0, 1]}], "complaints": [], "evidence": {}}');
CREATE TABLE residents (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    person TEXT,
    login TEXT UNIQUE,
    guardian TEXT REFERENCES residents ON DELETE SET NULL,
    keep_words_days INTEGER NOT NULL,
    consents TEXT NOT NULL
);
INSERT INTO "residents" VALUES('ana','Ana',NULL,NULL,NULL,30,'{"reflection": 1772409600.0}');
INSERT INTO "residents" VALUES('ben','Ben',NULL,NULL,NULL,30,'{"reflection": 1772409600.0}');
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    mode TEXT NOT NULL,
    before_off TEXT NOT NULL,
    raised_at REAL,
    lowered_by TEXT,
    lowered_from TEXT,
    raise_to TEXT
);
INSERT INTO "rooms" VALUES('kitchen','Kitchen','full','full',NULL,NULL,NULL,NULL);
CREATE TABLE sentinels (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    room TEXT NOT NULL REFERENCES rooms,
    secret BLOB NOT NULL
);
INSERT INTO "sentinels" VALUES('s1','Kitchen sentinel','kitchen',X'0000000000000000000000000000000000000000000000000000000000000000');
CREATE TABLE turns (
    exchange TEXT NOT NULL REFERENCES exchanges ON DELETE CASCADE,
    position INTEGER NOT NULL,
    start REAL NOT NULL,
    end REAL NOT NULL,
    room TEXT NOT NULL,
    speaker TEXT,
    language TEXT,
    laughter INTEGER NOT NULL,
    PRIMARY KEY (exchange, position)
) WITHOUT ROWID;
INSERT INTO "turns" VALUES('e0',0,1772467200.0,1772467203.0,'kitchen','ana','en',0);
INSERT INTO "turns" VALUES('e0',1,1772467204.0,1772467206.0,'kitchen','ben','en',0);
INSERT INTO "turns" VALUES('e1',0,1772553600.0,1772553603.0,'kitchen','ana','en',0);
INSERT INTO "turns" VALUES('e1',1,1772553604.0,1772553606.0,'kitchen','ben','en',0);
INSERT INTO "turns" VALUES('e2',0,1772640000.0,1772640003.0,'kitchen','ana','en',0);
INSERT INTO "turns" VALUES('e2',1,1772640004.0,1772640006.0,'kitchen','ben','en',0);
CREATE TABLE verdicts (
    exchange TEXT NOT NULL REFERENCES exchanges ON DELETE CASCADE,
    incident TEXT NOT NULL,
    resident TEXT NOT NULL REFERENCES residents ON DELETE CASCADE,
    kind TEXT,
    PRIMARY KEY (exchange, incident, resident)
);
INSERT INTO "verdicts" VALUES('e1','{"kind": "quarrel", "people": ["ana", "ben"], "turns": [0, 1]}','ben',NULL);
CREATE TABLE voiceprints (
    resident TEXT PRIMARY KEY REFERENCES residents ON DELETE CASCADE,
    model TEXT NOT NULL,
    vectors BLOB NOT NULL,
    seconds BLOB NOT NULL
);
CREATE INDEX observations_by_start ON observations (start);
CREATE INDEX exchanges_by_end ON exchanges (end);
CREATE INDEX participants_by_resident ON participants (resident);
CREATE INDEX listening_by_end ON listening (end);
COMMIT;
PRAGMA user_version = 1;
