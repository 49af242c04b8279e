-- How each resident may be reached, as JSON.
CREATE TABLE voice_choices (
    resident TEXT PRIMARY KEY REFERENCES residents ON DELETE CASCADE,
    choices TEXT NOT NULL
);

-- The called resident's own log. It names no room. `name` is only for a caller who is not a resident.
CREATE TABLE calls (
    id TEXT PRIMARY KEY,
    resident TEXT NOT NULL REFERENCES residents ON DELETE CASCADE,
    caller TEXT REFERENCES residents ON DELETE SET NULL,
    name TEXT,
    browser INTEGER NOT NULL,
    dropped_in INTEGER NOT NULL,
    start REAL NOT NULL,
    opened REAL,
    end REAL,
    ending TEXT
);
