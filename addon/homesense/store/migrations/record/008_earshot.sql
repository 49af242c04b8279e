-- The same turns as before. Looking close by first spares a long transcript a search of all its turns for each one.
DROP VIEW earshot;
CREATE VIEW earshot AS
SELECT resident, turns.* FROM participants JOIN turns USING (exchange)
WHERE EXISTS (
    SELECT 1 FROM turns AS own
    WHERE own.exchange = turns.exchange AND own.position BETWEEN turns.position - 8 AND turns.position + 8
    AND own.speaker = resident AND max(own.start, turns.start) - min(own.end, turns.end) < 120
) OR EXISTS (
    SELECT 1 FROM turns AS own
    WHERE own.exchange = turns.exchange AND own.speaker = resident
    AND max(own.start, turns.start) - min(own.end, turns.end) < 120
);
