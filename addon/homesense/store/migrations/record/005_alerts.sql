-- `content` is JSON. It refers to nothing, since an alert outlives an erasure.
CREATE TABLE alerts (id TEXT PRIMARY KEY, content TEXT NOT NULL);

-- A cared-for resident's sentences of level 1 or more, without their words. `in_a_row` lasts until an ordinary one.
CREATE TABLE care_remarks (
    resident TEXT NOT NULL REFERENCES residents ON DELETE CASCADE,
    start REAL NOT NULL,
    end REAL NOT NULL,
    room TEXT NOT NULL,
    level INTEGER NOT NULL,
    in_a_row INTEGER NOT NULL,
    PRIMARY KEY (resident, start)
) WITHOUT ROWID;

-- Their routine. `quarter` counts quarters of an hour from 1970. One that was not watched has no row.
CREATE TABLE care_routine (
    resident TEXT NOT NULL REFERENCES residents ON DELETE CASCADE,
    quarter INTEGER NOT NULL,
    stir TEXT NOT NULL,
    PRIMARY KEY (resident, quarter)
) WITHOUT ROWID;
