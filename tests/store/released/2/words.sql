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
INSERT INTO "alert_words" VALUES('808e9834403a3309','kitchen',1776796409.1,1776796410.1,'["2485bbeafe01dcf5"]','2485bbeafe01dcf5','My ankle is swollen.');
INSERT INTO "alert_words" VALUES('58774305646e6f0c','kitchen',1776796411.1,1776796412.1,'["2485bbeafe01dcf5"]','2485bbeafe01dcf5','Help, the aubergine ladder fell.');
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
INSERT INTO "sightings" VALUES('2485bbeafe01dcf5','kitchen',1776796417.1,'reading','{"glasses": "table"}');
CREATE TABLE stays (resident TEXT NOT NULL, trace TEXT NOT NULL, room TEXT, start REAL NOT NULL, end REAL NOT NULL);
INSERT INTO "stays" VALUES('2485bbeafe01dcf5','heard','kitchen',1776795217.1,1776796417.1);
CREATE TABLE subjects (
    exchange TEXT PRIMARY KEY REFERENCES words ON DELETE CASCADE,
    topics TEXT NOT NULL,
    model TEXT,
    vectors BLOB
);
CREATE TABLE words (exchange TEXT PRIMARY KEY, texts TEXT NOT NULL);
INSERT INTO "words" VALUES('2f13bdfa5040d61f22d6','["Is there any soup left?", "A bowl, I think.", "Shall I warm it up?", "Yes, please."]');
INSERT INTO "words" VALUES('510fa4ab2a0c6068d845','["Sorry I snapped.", "I''m sorry too.", "Tea?", "I''d love one."]');
INSERT INTO "words" VALUES('4b830524799c17d180e8','["Is there any soup left?", "A bowl, I think.", "Shall I warm it up?", "Yes, please."]');
INSERT INTO "words" VALUES('4334fde637b40a116588','["Is there any soup left?", "A bowl, I think.", "Shall I warm it up?", "Yes, please."]');
INSERT INTO "words" VALUES('61ff79a397fcab072157','["Is there any soup left?", "A bowl, I think.", "Shall I warm it up?", "Yes, please."]');
INSERT INTO "words" VALUES('01f9322e2eea2870a7f7','["Is there any soup left?", "A bowl, I think.", "Shall I warm it up?", "Yes, please."]');
INSERT INTO "words" VALUES('9a3dad3dd55c784aaa5f','["What about the marzipan then?", "I will see to the marzipan."]');
CREATE INDEX alert_words_by_alert ON alert_words (alert);
CREATE INDEX sightings_of ON sightings (resident, at);
CREATE INDEX stays_of ON stays (resident, end);
CREATE TRIGGER words_changed AFTER UPDATE ON words BEGIN
    DELETE FROM subjects WHERE exchange = old.exchange;
END;
COMMIT;
PRAGMA user_version = 5;
