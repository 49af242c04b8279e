"""What arrives over a bad network, and what is sent when nothing should be."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from benchmarks.figures import Figure, share
from benchmarks.firmware_room import FULL, STEP_BYTES, STEP_MS, Room
from homesense.domain.audio import SAMPLE_RATE, to_pcm
from homesense.domain.house import Mode
from homesense.sentinels.live import Ability
from homesense.sentinels.messages import Button, Orders

_BYTES_A_MS = 2 * SAMPLE_RATE // 1000
_RINGS = (("no PSRAM", None, 60), ("a 60 s ring", 60_000, 10))
_MOST_STOPS = 25


def chatter(lengths: list[float], seed: int) -> bytes:
    """Remarks of these lengths in seconds, 2 s apart: noise that swells and dips like syllables."""
    chance = np.random.default_rng(seed)
    gains = [np.full(2 * SAMPLE_RATE, 0.001)]
    for seconds in lengths:
        time = np.arange(round(seconds * 50) * SAMPLE_RATE // 50) / SAMPLE_RATE
        gains += [0.001 + 0.08 * np.sin(3 * np.pi * time) ** 4, gains[0]]
    gain = np.concatenate(gains, dtype=np.float32)
    return to_pcm(gain * chance.standard_normal(len(gain), np.float32))


def delivered(pcm: bytes, *, trouble: float = 0, ring_ms: int | None = None, seed: int = 0) -> list[bytes]:
    """The clips that the engine gets."""
    room = Room(trouble=trouble, ring_ms=ring_ms, seed=seed)
    room.begin()
    room.hear(pcm)
    room.end()
    return room.clips


def loss_figures() -> Iterator[Figure]:
    """Against the clips of the same audio on a perfect network."""
    pcm = chatter([0.5, 2, 4, 10, 25] * 40, seed=11)
    sent = delivered(pcm)
    assert all(clip in pcm for clip in sent[::20])
    for trouble, at_least in ((0.1, 1.0), (0.3, None)):
        for board, ring_ms, _ in _RINGS:
            arrived = Counter(delivered(pcm, trouble=trouble, ring_ms=ring_ms, seed=12))
            assert arrived.keys() <= set(sent), "a clip was changed on its way"
            name = f"Clips bit for bit, {trouble:.0%} lost, repeated and late: {board}"
            yield share(name, (arrived[clip] == 1 for clip in sent), at_least=at_least)


def outage(ring_ms: int | None, length: float, seed: int) -> tuple[int, int]:
    """Milliseconds that did not arrive, and that the engine was told of. `length` is in lengths of the ring."""
    chance, room = np.random.default_rng(seed), Room(ring_ms=ring_ms)
    length_ms = round(length * room.core.health.ring_ms)
    pcm = chatter([12 + length_ms / 1000], seed)
    # It begins anywhere from just before the first word, where the pre-roll weighs most, to well into a long clip.
    down = STEP_BYTES * int(chance.integers(1800, 2400 if seed % 2 else 10_000) // STEP_MS)
    up = down + STEP_BYTES * (length_ms // STEP_MS)
    room.begin()
    room.hear(pcm[:down])
    room.connect(up=False)
    room.hear(pcm[down:up])
    room.connect()
    room.hear(pcm[up:])
    room.end()
    assert all(clip in pcm for clip in room.clips)
    missing = sum(map(len, delivered(pcm))) - sum(map(len, room.clips))
    return missing // _BYTES_A_MS, round(room.post.lost_seconds * 1000)


def outage_figures() -> Iterator[Figure]:
    """During unbroken speech, which is the worst case."""
    for board, ring_ms, trials in _RINGS:
        seconds = Room(ring_ms=ring_ms).core.health.ring_ms / 1000
        short = [outage(ring_ms, 1, seed) for seed in range(1000, 1000 + trials)]
        yield share(
            f"Outages of {seconds:g} s that lose nothing: {board}", (each == (0, 0) for each in short), at_least=1
        )
        long = [outage(ring_ms, 3, seed) for seed in range(1000, 1000 + trials)]
        name = f"Outages of {3 * seconds:g} s whose loss is reported exactly: {board}"
        yield share(name, (missing == told > 0 for missing, told in long), at_least=1)


def _ordered(orders: Orders, room: Room) -> None:
    room.order(orders)
    while room.core.call("wants_microphone"):  # Until the order has arrived.
        room.hear(bytes(STEP_BYTES))


def _paused_in_an_outage(room: Room) -> None:
    room.connect(up=False)
    room.hear(chatter([1], 0)[-6 * SAMPLE_RATE : -4 * SAMPLE_RATE])
    room.order(Orders(Mode.FULL, paused=True))
    room.connect()


def _rebooted(room: Room, *, orders: Orders | None, pressed: bool = False) -> None:
    if pressed:
        room.connect(up=False)
        room.core.call("press", Button.PAUSE.value)
    room.reboot()
    room.post.orders = orders
    room.connect()


_STOPS: dict[str, tuple[Callable[[Room], object], ...]] = {
    "paused": (
        partial(_ordered, Orders(Mode.FULL, paused=True)),
        partial(_ordered, Orders(Mode.OFF)),
        lambda room: room.core.call("press", Button.PAUSE.value),
        _paused_in_an_outage,
    ),
    "muted": (lambda room: room.core.call("mute", 1),),
    "just booted": (
        partial(_rebooted, orders=None),
        partial(_rebooted, orders=Orders(Mode.FULL, paused=True)),
        partial(_rebooted, orders=FULL, pressed=True),
    ),
}


def silence_figures(trials: int = _MOST_STOPS) -> Iterator[Figure]:
    """Each stop comes in mid-word on a bad network, with pieces waiting, and 10 s of speech follow it."""
    pcm = chatter([15], seed=13)
    for name, stops in _STOPS.items():
        sent = 0
        for stop in stops:
            for seed in range(trials):
                room = Room(abilities=Ability.PLAYS, trouble=0.1, seed=seed)
                room.begin()
                room.hear(pcm[: (200 + seed) * STEP_BYTES])
                assert room.audio_packets
                stop(room)
                room.audio_packets = 0
                room.hear(pcm[250 * STEP_BYTES : 750 * STEP_BYTES])
                sent += room.audio_packets
        yield Figure(f"Audio packets sent while {name}", sent, at_most=0, detail=f"{trials * len(stops)} trials")
