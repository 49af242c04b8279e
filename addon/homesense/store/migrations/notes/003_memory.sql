CREATE TABLE memories (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    importance REAL NOT NULL,
    room TEXT -- Where it was said, for "forget that". Null if it was typed.
);
CREATE INDEX memories_of ON memories (resident);

-- Derived, and made again whenever one is missing.
CREATE TABLE memory_vectors (
    memory TEXT NOT NULL REFERENCES memories ON DELETE CASCADE,
    model TEXT NOT NULL,
    vector BLOB NOT NULL,
    PRIMARY KEY (memory, model)
) WITHOUT ROWID;

-- A row for each time that a thing was put somewhere, in the order of the rowids, which no clock can upset.
CREATE TABLE placings (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    thing TEXT NOT NULL,
    place TEXT, -- Null once it is no longer where it was.
    language TEXT NOT NULL,
    at REAL NOT NULL,
    room TEXT
);
CREATE INDEX placings_of ON placings (resident);

CREATE TABLE cameras (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    entity TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    room TEXT NOT NULL
);

-- Each is to one camera, and to the one Ollama address that its pictures go to.
CREATE TABLE camera_agreements (
    camera TEXT NOT NULL REFERENCES cameras ON DELETE CASCADE,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    url TEXT NOT NULL,
    PRIMARY KEY (camera, resident)
) WITHOUT ROWID;
