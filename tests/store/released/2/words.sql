BEGIN TRANSACTION;
CREATE TABLE alert_words (
    alert TEXT NOT NULL,
    room TEXT NOT NULL,
    start REAL NOT NULL,
    end REAL NOT NULL,
    owners TEXT NOT NULL,
    speaker TEXT,
    text TEXT NOT NULL
);
INSERT INTO "alert_words" VALUES('7568209ced57897b','kitchen',1776796409.1,1776796410.1,'["75682e8b3e1972db"]','75682e8b3e1972db','My ankle is swollen.');
INSERT INTO "alert_words" VALUES('1ad90d206cb96ebe','kitchen',1776796411.1,1776796412.1,'["75682e8b3e1972db"]','75682e8b3e1972db','Help, the aubergine ladder fell.');
CREATE TABLE announcements (id TEXT PRIMARY KEY, content TEXT NOT NULL, sound BLOB);
CREATE TABLE recipients (
    announcement TEXT NOT NULL REFERENCES announcements ON DELETE CASCADE,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    PRIMARY KEY (announcement, kind, id)
);
CREATE TABLE sightings (
    resident TEXT NOT NULL,
    room TEXT NOT NULL,
    at REAL NOT NULL,
    activity TEXT,
    things TEXT NOT NULL -- JSON: each thing's place.
);
INSERT INTO "sightings" VALUES('75682e8b3e1972db','kitchen',1776796417.1,'reading','{"glasses": "table"}');
CREATE TABLE stays (resident TEXT NOT NULL, trace TEXT NOT NULL, room TEXT, start REAL NOT NULL, end REAL NOT NULL);
INSERT INTO "stays" VALUES('75682e8b3e1972db','heard','kitchen',1776795217.1,1776796417.1);
CREATE TABLE subjects (
    exchange TEXT PRIMARY KEY REFERENCES words ON DELETE CASCADE,
    topics TEXT NOT NULL,
    model TEXT,
    vectors BLOB
);
CREATE TABLE words (exchange TEXT PRIMARY KEY, texts TEXT NOT NULL);
INSERT INTO "words" VALUES('76e8c1b583dc5bfc1bf3','["Is there any soup left?", "A bowl, I think.", "Shall I warm it up?", "Yes, please."]');
INSERT INTO "words" VALUES('e1f70b6596b6c0c651dc','["Sorry I snapped.", "I''m sorry too.", "Tea?", "I''d love one."]');
INSERT INTO "words" VALUES('bd199964afdec2b3ef53','["Is there any soup left?", "A bowl, I think.", "Shall I warm it up?", "Yes, please."]');
INSERT INTO "words" VALUES('093a31119ab4a1cbc250','["Is there any soup left?", "A bowl, I think.", "Shall I warm it up?", "Yes, please."]');
INSERT INTO "words" VALUES('a9f10755aa47aa03ed21','["Is there any soup left?", "A bowl, I think.", "Shall I warm it up?", "Yes, please."]');
INSERT INTO "words" VALUES('335b34ba0bc5f8cf3524','["Is there any soup left?", "A bowl, I think.", "Shall I warm it up?", "Yes, please."]');
INSERT INTO "words" VALUES('6478159285f786a13cd9','["What about the marzipan then?", "I will see to the marzipan."]');
CREATE INDEX alert_words_by_alert ON alert_words (alert);
CREATE INDEX sightings_of ON sightings (resident, at);
CREATE INDEX stays_of ON stays (resident, end);
CREATE TRIGGER words_changed AFTER UPDATE ON words BEGIN
    DELETE FROM subjects WHERE exchange = old.exchange;
END;
COMMIT;
PRAGMA user_version = 5;
