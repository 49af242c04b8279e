-- What an exchange was about. Either column would give its words away, so both go in the statement that removes them.
-- `topics` has a line of word stems for each turn. `vectors` has a row of bytes for each, made by `model`.
CREATE TABLE subjects (
    exchange TEXT PRIMARY KEY REFERENCES words ON DELETE CASCADE,
    topics TEXT NOT NULL,
    model TEXT,
    vectors BLOB
);

CREATE TRIGGER words_changed AFTER UPDATE ON words BEGIN
    DELETE FROM subjects WHERE exchange = old.exchange;
END;
