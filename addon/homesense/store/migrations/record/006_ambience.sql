-- Each room's choices, and what the decider knows of the room itself, as JSON.
CREATE TABLE ambience_rooms (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    setup TEXT NOT NULL,
    memory TEXT
);

CREATE TABLE ambience_residents (
    resident TEXT PRIMARY KEY REFERENCES residents ON DELETE CASCADE,
    memory TEXT NOT NULL
);

CREATE TABLE wearables (
    resident TEXT NOT NULL REFERENCES residents ON DELETE CASCADE,
    vital TEXT NOT NULL,
    entity TEXT NOT NULL,
    device TEXT NOT NULL,
    PRIMARY KEY (resident, vital)
);

-- Only `grounds` is about people.
CREATE TABLE nudges (
    id TEXT PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    nudge TEXT NOT NULL,
    at REAL NOT NULL,
    conditions TEXT NOT NULL,
    grounds TEXT,
    suggested INTEGER NOT NULL,
    done REAL
);
CREATE INDEX nudges_by_room ON nudges (room, at);

CREATE TABLE nudged (
    nudge TEXT NOT NULL REFERENCES nudges ON DELETE CASCADE,
    resident TEXT NOT NULL REFERENCES residents ON DELETE CASCADE,
    answers TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (nudge, resident)
);

-- The grounds are drawn from all who were there, so they go with any one of them, in the same transaction.
CREATE TRIGGER grounds_go AFTER DELETE ON nudged BEGIN
    UPDATE nudges SET grounds = NULL WHERE id = old.nudge;
END
