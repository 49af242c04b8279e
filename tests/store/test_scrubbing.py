import subprocess
import sys
from contextlib import closing

from homesense.store.database import Database

MEGABYTES = 80
# SQLite's limit holds for a whole process, and cannot be lifted again.
SCRUB = """
import sys
from pathlib import Path
from homesense.store.database import Database

database = Database(Path(sys.argv[1]), "record")
database.run("PRAGMA hard_heap_limit = 20000000")
database.run("DELETE FROM filler WHERE rowid = 1")
database.scrub(rewrite=True)
assert database.run("PRAGMA temp_store")[0][0] == 2
database.close()
"""


def test_years_of_record_are_rewritten_in_little_memory_and_leave_no_file(tmp_path):
    (folder := tmp_path / "Ana's house").mkdir()
    path = folder / "record.db"
    with closing(Database(path, "record")) as database, database.transaction():
        database.run("CREATE TABLE filler (bytes BLOB)")
        database.run("INSERT INTO filler VALUES (?)", b"a voiceprint")
        for _ in range(MEGABYTES):
            database.run("INSERT INTO filler VALUES (zeroblob(1048576))")

    subprocess.run([sys.executable, "-c", SCRUB, path], check=True)

    assert list(folder.iterdir()) == [path]
    assert b"a voiceprint" not in path.read_bytes()
    with closing(Database(path, "record")) as database:
        assert database.run("SELECT count(*) FROM filler")[0][0] == MEGABYTES
