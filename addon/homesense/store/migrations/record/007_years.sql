-- A day of old observations, compressed. As rows, ten years of them would take over 2 GB. `end` is the last one's start.
CREATE TABLE packs (start REAL NOT NULL, end REAL NOT NULL, content BLOB NOT NULL);
CREATE INDEX packs_by_start ON packs (start);

CREATE INDEX losses_by_end ON losses (end);
CREATE INDEX listening_by_start ON listening (start);
CREATE INDEX exchanges_unread ON exchanges (end) WHERE reading IS NULL;

-- The exchanges between just two people. Like the rest of the graph it is derived, and goes with what it came from.
CREATE TABLE pairs (
    start REAL NOT NULL,
    exchange TEXT NOT NULL,
    one TEXT NOT NULL,
    other TEXT NOT NULL,
    PRIMARY KEY (start, exchange),
    FOREIGN KEY (start, exchange) REFERENCES scores ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TRIGGER link_pair AFTER INSERT ON scores BEGIN
    INSERT INTO pairs SELECT new.start, new.exchange, min(resident), max(resident)
    FROM participants WHERE exchange = new.exchange GROUP BY exchange HAVING count(*) = 2;
END;
INSERT INTO pairs SELECT start, exchange, min(resident), max(resident)
FROM scores JOIN participants USING (exchange) GROUP BY start, exchange HAVING count(*) = 2;
