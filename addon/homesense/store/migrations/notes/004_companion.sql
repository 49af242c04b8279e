CREATE TABLE companion_agreements (
    resident TEXT NOT NULL PRIMARY KEY REFERENCES owners ON DELETE CASCADE,
    ollama TEXT,
    illustrator TEXT,
    assist INTEGER NOT NULL,
    share_drafts INTEGER NOT NULL
);

CREATE TABLE profiles (
    resident TEXT NOT NULL PRIMARY KEY REFERENCES owners ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    biography TEXT NOT NULL,
    family_notes TEXT NOT NULL,
    interests TEXT NOT NULL, -- A JSON list, as is the next.
    avoid TEXT NOT NULL
);

CREATE TABLE personas (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    name TEXT NOT NULL,
    manner TEXT NOT NULL,
    voice TEXT,
    photo BLOB
);

-- In the order of their numbers, which no clock can upset.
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
CREATE INDEX remarks_of ON remarks (resident, talk);
CREATE INDEX remarks_in ON remarks (room, at);
CREATE INDEX remarks_to_note ON remarks (resident) WHERE to_note;

-- The memories that came of a remark, and go with it.
CREATE TABLE remark_memories (
    memory TEXT NOT NULL PRIMARY KEY REFERENCES memories ON DELETE CASCADE,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    remark TEXT NOT NULL REFERENCES remarks (id) ON DELETE CASCADE
);
CREATE INDEX remark_memories_of ON remark_memories (remark);

CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    remark TEXT NOT NULL REFERENCES remarks (id) ON DELETE CASCADE,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    shared INTEGER NOT NULL
);

CREATE TABLE illustrations (
    memory TEXT NOT NULL PRIMARY KEY REFERENCES memories ON DELETE CASCADE,
    resident TEXT NOT NULL REFERENCES owners ON DELETE CASCADE,
    scene TEXT NOT NULL,
    at REAL NOT NULL,
    asked INTEGER NOT NULL DEFAULT 0,
    picture BLOB
);
