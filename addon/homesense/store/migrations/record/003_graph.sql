-- The household graph. All of it is derived, and kept true by the foreign keys and triggers below: nothing here
-- outlives the rows that it came from. Lists of ids are text, with a newline before and after each.

-- An exchange's reading as numbers, in order of time.
CREATE TABLE scores (
    start REAL NOT NULL,
    exchange TEXT NOT NULL REFERENCES exchanges ON DELETE CASCADE,
    turns INTEGER NOT NULL,
    warmth REAL,
    joy REAL,
    withdrawal REAL,
    tension REAL,
    PRIMARY KEY (start, exchange)
) WITHOUT ROWID;
CREATE INDEX scores_by_exchange ON scores (exchange);

-- A resident's link to an exchange, as far as they were in earshot. The reading was made from the whole of it, so
-- only someone who was there throughout has its scores and kinds.
CREATE TABLE talks (
    resident TEXT NOT NULL,
    start REAL NOT NULL,
    exchange TEXT NOT NULL REFERENCES exchanges ON DELETE CASCADE,
    end REAL NOT NULL,
    people TEXT NOT NULL,
    rooms TEXT NOT NULL,
    judged INTEGER NOT NULL,
    warmth REAL,
    joy REAL,
    withdrawal REAL,
    tension REAL,
    kinds TEXT,
    PRIMARY KEY (resident, start, exchange)
) WITHOUT ROWID;
CREATE INDEX talks_by_exchange ON talks (exchange);

-- A resident's link to an incident that stands. `turns` are the positions of its evidence.
CREATE TABLE incidents (
    resident TEXT NOT NULL,
    kind TEXT NOT NULL,
    start REAL NOT NULL,
    exchange TEXT NOT NULL REFERENCES exchanges ON DELETE CASCADE,
    number INTEGER NOT NULL,
    end REAL NOT NULL,
    people TEXT NOT NULL,
    rooms TEXT NOT NULL,
    turns TEXT NOT NULL,
    PRIMARY KEY (resident, kind, start, exchange, number)
) WITHOUT ROWID;
CREATE INDEX incidents_by_exchange ON incidents (exchange);

-- The turns within two minutes of a participant's own, as in privacy/held.py.
CREATE VIEW earshot AS
SELECT resident, turns.* FROM participants JOIN turns USING (exchange)
WHERE EXISTS (
    SELECT 1 FROM turns AS own
    WHERE own.exchange = turns.exchange AND own.speaker = resident
    AND max(own.start, turns.start) - min(own.end, turns.end) < 120
);

-- Setting the reading, if only to null, is the last step of keeping an exchange, and every verdict sets it again.
CREATE TRIGGER link_exchange AFTER UPDATE OF reading ON exchanges BEGIN
    DELETE FROM scores WHERE exchange = new.id;
    DELETE FROM talks WHERE exchange = new.id;
    DELETE FROM incidents WHERE exchange = new.id;

    INSERT INTO scores VALUES (
        new.start, new.id, (SELECT count(*) FROM turns WHERE exchange = new.id),
        json_extract(new.reading, '$.scores.warmth'), json_extract(new.reading, '$.scores.joy'),
        json_extract(new.reading, '$.scores.withdrawal'), json_extract(new.reading, '$.scores.tension')
    );

    INSERT INTO talks
    SELECT resident, near.start, new.id, near.end, people, rooms,
        coalesce(warmth, joy, withdrawal, tension) IS NOT NULL,
        iif(heard = turns, warmth, NULL), iif(heard = turns, joy, NULL),
        iif(heard = turns, withdrawal, NULL), iif(heard = turns, tension, NULL),
        iif(heard = turns,
            (SELECT group_concat(json_extract(value, '$.kind')) FROM json_each(new.reading, '$.incidents')), NULL)
    FROM scores, (
        SELECT resident, min(start) AS start, max(end) AS end, count(*) AS heard,
            char(10) || replace(group_concat(DISTINCT speaker || char(10)), char(10) || ',', char(10)) AS people,
            char(10) || replace(group_concat(DISTINCT room || char(10)), char(10) || ',', char(10)) AS rooms
        FROM earshot WHERE exchange = new.id GROUP BY resident
    ) AS near
    WHERE scores.exchange = new.id;

    INSERT INTO incidents
    SELECT person.value, json_extract(incident.value, '$.kind'), min(start), new.id, incident.key, max(end),
        (SELECT char(10) || group_concat(value || char(10), '') FROM json_each(incident.value, '$.people')),
        char(10) || replace(group_concat(DISTINCT room || char(10)), char(10) || ',', char(10)),
        json_extract(incident.value, '$.turns')
    FROM json_each(new.reading, '$.incidents') AS incident, json_each(incident.value, '$.people') AS person,
        json_each(incident.value, '$.turns') AS evidence
    CROSS JOIN turns ON exchange = new.id AND position = evidence.value
    GROUP BY incident.key, person.value;
END;
UPDATE exchanges SET reading = reading;

-- The days whose sounds have been made into episodes. `tagged` is whether any clip of the day had its sounds named.
CREATE TABLE days (start REAL PRIMARY KEY, end REAL NOT NULL, zone TEXT NOT NULL, tagged INTEGER NOT NULL) WITHOUT ROWID;

-- A run of one kind of sound in one room. Its observations are that room's, between its start and its end.
CREATE TABLE episodes (
    kind TEXT NOT NULL,
    start REAL NOT NULL,
    room TEXT NOT NULL,
    end REAL NOT NULL,
    day REAL NOT NULL REFERENCES days ON DELETE CASCADE,
    PRIMARY KEY (kind, start, room)
) WITHOUT ROWID;
CREATE INDEX episodes_by_day ON episodes (day);

-- A day that gains or loses anything leaves the graph at once, and is added again from what remains.
CREATE TRIGGER observation_added AFTER INSERT ON observations BEGIN
    DELETE FROM days WHERE start = (SELECT max(start) FROM days WHERE start <= new.start) AND end > new.start;
END;
CREATE TRIGGER observation_erased AFTER DELETE ON observations BEGIN
    DELETE FROM days WHERE start = (SELECT max(start) FROM days WHERE start <= old.start) AND end > old.start;
END;
CREATE TRIGGER house_event_added AFTER INSERT ON house_events BEGIN
    DELETE FROM days WHERE start = (SELECT max(start) FROM days WHERE start <= new.start) AND end > new.start;
END;
CREATE TRIGGER house_event_erased AFTER DELETE ON house_events BEGIN
    DELETE FROM days WHERE start = (SELECT max(start) FROM days WHERE start <= old.start) AND end > old.start;
END;
