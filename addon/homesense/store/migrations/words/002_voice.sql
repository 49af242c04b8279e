-- Announcements that wait. `content` is JSON, and `sound` is sealed.
CREATE TABLE announcements (id TEXT PRIMARY KEY, content TEXT NOT NULL, sound BLOB);

-- Whom each has yet to reach.
CREATE TABLE recipients (
    announcement TEXT NOT NULL REFERENCES announcements ON DELETE CASCADE,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    PRIMARY KEY (announcement, kind, id)
);
