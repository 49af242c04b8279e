import pytest

from homesense.domain.errors import StoreError
from homesense.domain.signal import Signal


def test_a_listener_that_fails_keeps_nothing_from_the_others():
    def fail(_):
        raise StoreError("the disk is full")

    signal, told = Signal(), []
    for listener in (told.append, fail, lambda room: told.append(room.upper())):
        signal.connect(listener)
    with pytest.raises(StoreError, match="full"):
        signal.send("hall")
    assert told == ["hall", "HALL"]
