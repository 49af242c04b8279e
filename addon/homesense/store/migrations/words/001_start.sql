-- One JSON list for each exchange, with a text for each turn.
CREATE TABLE words (exchange TEXT PRIMARY KEY, texts TEXT NOT NULL);
