-- The words behind alerts. `owners` is a JSON list of the residents who let their carers read them.
CREATE TABLE alert_words (
    alert TEXT NOT NULL,
    room TEXT NOT NULL,
    start REAL NOT NULL,
    end REAL NOT NULL,
    owners TEXT NOT NULL,
    speaker TEXT,
    text TEXT NOT NULL
);
CREATE INDEX alert_words_by_alert ON alert_words (alert);
