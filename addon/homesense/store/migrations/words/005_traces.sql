-- What the memory aid noticed without being told. It is no more fit for a backup than overheard words are.
CREATE TABLE sightings (
    resident TEXT NOT NULL,
    room TEXT NOT NULL,
    at REAL NOT NULL,
    activity TEXT,
    things TEXT NOT NULL -- JSON: each thing's place.
);
CREATE INDEX sightings_of ON sightings (resident, at);

CREATE TABLE stays (resident TEXT NOT NULL, trace TEXT NOT NULL, room TEXT, start REAL NOT NULL, end REAL NOT NULL);
CREATE INDEX stays_of ON stays (resident, end);
