-- What residents have told Kokora to keep. Unlike overheard words, it is backed up. Instants are Unix seconds.
-- Every other table cascades from this one, so that one deletion forgets a resident.
CREATE TABLE owners (id TEXT PRIMARY KEY) WITHOUT ROWID;
