-- A fictional household, as the first release stored it.
BEGIN TRANSACTION;
CREATE TABLE words (exchange TEXT PRIMARY KEY, texts TEXT NOT NULL);
INSERT INTO "words" VALUES('e0','["You forgot the marzipan again.", "I know."]');
INSERT INTO "words" VALUES('e1','["Only teasing about the quince.", "I know."]');
INSERT INTO "words" VALUES('e2','["Is there any rhubarb?", "I know."]');
COMMIT;
PRAGMA user_version = 1;
