-- `tied`, `made`, `done_when`, `said_no`, `done` and `chosen` are JSON.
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

CREATE TABLE reminder_choices (
    resident TEXT NOT NULL PRIMARY KEY REFERENCES owners ON DELETE CASCADE,
    chosen TEXT NOT NULL
);
