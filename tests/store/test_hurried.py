from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

from homesense.store import facts
from homesense.store.database import Database, hurried


def test_only_a_hurried_read_passes_a_long_job_and_it_sees_nothing_uncommitted(tmp_path):
    with closing(Database(tmp_path / "record.db", "record")) as record, ThreadPoolExecutor(3) as others:
        facts.put(record, "colour", "red")
        with hurried(), record.transaction():
            facts.put(record, "colour", "blue")
            patient = others.submit(facts.get, record, "colour")
            writing = others.submit(hurried()(facts.put), record, "size", "large")

            assert others.submit(hurried()(facts.get), record, "colour").result(30) == "red"
            assert facts.get(record, "colour") == "blue"
            assert not wait([patient, writing], timeout=0).done

        assert (patient.result(), writing.result()) == ("blue", None)
        assert facts.get(record, "size") == "large"
