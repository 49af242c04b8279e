-- Instants are Unix seconds. No words are kept in this file, since it is backed up.
CREATE TABLE facts (key TEXT PRIMARY KEY, value TEXT NOT NULL);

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

CREATE TABLE sentinels (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    room TEXT NOT NULL REFERENCES rooms,
    secret BLOB NOT NULL
);

CREATE TABLE residents (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    person TEXT,
    login TEXT UNIQUE,
    guardian TEXT REFERENCES residents ON DELETE SET NULL,
    keep_words_days INTEGER NOT NULL,
    consents TEXT NOT NULL
);

CREATE TABLE claims (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    resident TEXT NOT NULL REFERENCES residents ON DELETE CASCADE,
    agrees INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (room, resident)
);

CREATE TABLE voiceprints (
    resident TEXT PRIMARY KEY REFERENCES residents ON DELETE CASCADE,
    model TEXT NOT NULL,
    vectors BLOB NOT NULL,
    seconds BLOB NOT NULL
);

CREATE TABLE observations (
    clip TEXT PRIMARY KEY,
    room TEXT NOT NULL,
    start REAL NOT NULL,
    end REAL NOT NULL,
    outcome TEXT NOT NULL,
    sounds TEXT
) WITHOUT ROWID;
CREATE INDEX observations_by_start ON observations (start);

CREATE TABLE exchanges (
    id TEXT PRIMARY KEY,
    start REAL NOT NULL,
    end REAL NOT NULL,
    reading TEXT
);
CREATE INDEX exchanges_by_end ON exchanges (end);

CREATE TABLE participants (
    exchange TEXT NOT NULL REFERENCES exchanges ON DELETE CASCADE,
    resident TEXT NOT NULL REFERENCES residents,
    UNIQUE (exchange, resident)
);
CREATE INDEX participants_by_resident ON participants (resident);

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

-- A participant's word on an incident, which is kept as it was read. A null kind rejects it.
CREATE TABLE verdicts (
    exchange TEXT NOT NULL REFERENCES exchanges ON DELETE CASCADE,
    incident TEXT NOT NULL,
    resident TEXT NOT NULL REFERENCES residents ON DELETE CASCADE,
    kind TEXT,
    PRIMARY KEY (exchange, incident, resident)
);

-- The reader's own reading, where verdicts have amended the one in exchanges.
CREATE TABLE readings_as_read (exchange TEXT PRIMARY KEY REFERENCES exchanges ON DELETE CASCADE, reading TEXT NOT NULL);

-- Doors, motion and media, as Home Assistant reported them.
CREATE TABLE house_events (
    start REAL NOT NULL,
    end REAL NOT NULL,
    room TEXT NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (start, room, kind)
) WITHOUT ROWID;

CREATE TABLE ollama_agreements (
    resident TEXT PRIMARY KEY REFERENCES residents ON DELETE CASCADE,
    url TEXT NOT NULL,
    since REAL NOT NULL
);

-- Spans that someone asked to have forgotten, kept only as long as a late clip could fall into one.
CREATE TABLE blanks (room TEXT, start REAL NOT NULL, end REAL NOT NULL);

-- When a full room had a working sentinel, and the sound that was dropped unheard all the same.
CREATE TABLE listening (room TEXT NOT NULL, start REAL NOT NULL, end REAL NOT NULL);
CREATE INDEX listening_by_end ON listening (end);
CREATE TABLE losses (room TEXT NOT NULL, start REAL NOT NULL, end REAL NOT NULL);

-- Guests and presenters whose voices are known only so that nobody else is taken for them.
CREATE TABLE ignored_voices (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    model TEXT NOT NULL,
    vectors BLOB NOT NULL,
    seconds BLOB NOT NULL
);
