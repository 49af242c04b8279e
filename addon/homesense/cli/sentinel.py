"""`homesense sentinel`: this machine's microphone, a file or a camera as a sentinel."""

import argparse
import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator
from datetime import datetime
from functools import partial
from pathlib import Path

from homesense.cli.sentinel_fittings import describe, read_buttons, speaker
from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.errors import InputError
from homesense.domain.house import Broker
from homesense.hearing.decode import decode
from homesense.sentinels import sound_card
from homesense.sentinels.device import RING_SECONDS, Device
from homesense.sentinels.duty import Light
from homesense.sentinels.fittings import Fittings
from homesense.sentinels.pieces import PIECE_SAMPLES
from homesense.store.given import content_of

KEY_VARIABLE, PASSWORD_VARIABLE = "HOMESENSE_SENTINEL_KEY", "HOMESENSE_BROKER_PASSWORD"
_PLAIN_PORT, _TLS_PORT = 1883, 8883
_GLANCE_SECONDS = 0.2
_RETRY_SECONDS = 2
_TROUBLE_SECONDS = 2  # Connecting takes a moment, which is not worth a line.
_FAST_BLOCK = SAMPLE_RATE // 10
_LIGHTS = {
    Light.LISTENING: "Listening.",
    Light.SAFETY_ONLY: "Listening, for safety only.",
    Light.PAUSED_FOR_SAFETY: "Paused, but listening for safety.",
    Light.CALL: "In a call. The other end hears this room.",
    Light.MUTED: "Muted. Nothing is heard.",
    Light.PAUSED: "Paused. Nothing is heard.",
    Light.OFF: "Turned off. Nothing is heard.",
    Light.WAITING: "Waiting for the engine. Nothing is heard.",
}

Source = Callable[[], Generator[tuple[Samples, float], None, None]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds this command's options."""
    key = parser.add_argument_group(f"key (or set {KEY_VARIABLE})").add_mutually_exclusive_group()
    key.add_argument("--key", help="the key shown when the sentinel was added")
    key.add_argument("--key-file", type=Path, metavar="FILE", help="a file that holds it")

    sound = parser.add_argument_group("sound")
    source = sound.add_mutually_exclusive_group()
    source.add_argument("--microphone", metavar="NAME", help="a name or number (default: the system's)")
    source.add_argument("--file", type=Path, help="play a recording in real time, then exit")
    source.add_argument("--rtsp", metavar="URL", help="a camera's stream")
    source.add_argument("--list-microphones", action="store_true", help="list them and exit")
    sound.add_argument("--fast", action="store_true", help="send the file at once, as if it had just ended")
    output = sound.add_mutually_exclusive_group()
    output.add_argument("--speaker", metavar="NAME", help="where it plays (default: the system's speaker, if any)")
    output.add_argument("--play-to", type=Path, metavar="FILE", help="write what it plays to a WAV file instead")

    panel = parser.add_argument_group("screen and buttons")
    panel.add_argument("--screen", action="store_true", help="print announcements' text and the lamps")
    panel.add_argument(
        "--buttons", action="store_true", help="read pause, resume, help, call, mute or unmute from standard input"
    )

    broker = parser.add_argument_group("broker")
    broker.add_argument("--broker", default="localhost", metavar="HOST", help="default: localhost")
    broker.add_argument("--port", type=int, help=f"default: {_PLAIN_PORT}, or {_TLS_PORT} with TLS")
    broker.add_argument("--username")
    broker.add_argument("--password", help=f"or set {PASSWORD_VARIABLE}")
    broker.add_argument("--tls", action="store_true", help="implied by the next three")
    broker.add_argument("--ca", type=Path, metavar="FILE", help="the authority to trust (default: the system's)")
    broker.add_argument("--certificate", type=Path, metavar="FILE", help="a client certificate")
    broker.add_argument("--private-key", type=Path, metavar="FILE", help="its private key")


def run(args: argparse.Namespace) -> int:
    """Runs until interrupted, or until the file has been delivered."""
    if args.list_microphones:
        sys.stdout.write("\n".join(sound_card.microphones() or ["This machine has no microphone."]) + "\n")
        return 0
    if args.fast and not args.file:
        raise InputError("--fast needs --file.")
    with contextlib.ExitStack() as stack:
        screen = (lambda shown: _say(describe(shown))) if args.screen else None
        device = Device(
            _broker(args),
            _key(args),
            on_chime=lambda chime: _say(f"Chime: {chime.name.lower()}."),
            on_light=lambda light: _say(_LIGHTS[light]),
            continuous=True,
            fittings=Fittings(speaker(args.speaker, args.play_to, stack), screen),
        )
        return _serve(args, device)


def _serve(args: argparse.Namespace, device: Device) -> int:
    stopping = threading.Event()
    feed = _feed(args, device, stopping)
    # A service manager's stop is as clean as Ctrl-C.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _say(f"Sentinel {device.id}. Ctrl-C stops it.")
        device.start()
        if args.buttons:
            threading.Thread(target=read_buttons, args=(device, _say), daemon=True).start()
        _watch(device, feed, stopping)
    except KeyboardInterrupt:
        device.flush(1)
        _say("Stopped.")
        return 0
    finally:
        device.stop()
        signal.signal(signal.SIGTERM, before)
    _say("The file has ended.")
    return 1 if device.lost_seconds else 0


def _key(args: argparse.Namespace) -> str:
    if args.key_file:
        return content_of(args.key_file).decode("utf-8-sig", "replace")
    if key := args.key or os.environ.get(KEY_VARIABLE):
        return str(key)
    raise InputError(f"A sentinel needs its key: give --key or --key-file, or set {KEY_VARIABLE}.")


def _broker(args: argparse.Namespace) -> Broker:
    tls = bool(args.tls or args.ca or args.certificate or args.private_key)
    port = (_TLS_PORT if tls else _PLAIN_PORT) if args.port is None else args.port
    password = args.password or os.environ.get(PASSWORD_VARIABLE)
    return Broker(args.broker, port, args.username, password, tls, args.ca, args.certificate, args.private_key)


def _feed(args: argparse.Namespace, device: Device, stopping: threading.Event) -> Callable[[], None]:
    """What feeds the device. A source that can never work is refused here, before anything connects."""
    if args.file:
        seconds = sum(map(len, decode(args.file))) / SAMPLE_RATE
        return partial(_play_file, args.file, seconds if args.fast else 0, device, stopping)
    if args.rtsp is not None:
        if not args.rtsp.lower().startswith(("rtsp://", "rtsps://")):
            raise InputError("--rtsp needs an address that starts with rtsp:// or rtsps://")
        return partial(_listen, lambda: ((block, 0.0) for block in decode(args.rtsp)), device, stopping)
    with contextlib.closing(sound_card.record(args.microphone)) as trial:
        next(trial)
    return partial(_listen, partial(sound_card.record, args.microphone), device, stopping)


def _listen(source: Source, device: Device, stopping: threading.Event) -> None:
    """Feeds a live source for ever. It is open only while the device listens."""
    trouble = None
    while not stopping.is_set():
        if not device.wait_until_listening(_GLANCE_SECONDS):
            continue
        cause = None
        try:
            with contextlib.closing(source()) as blocks:
                for block, age in blocks:
                    if stopping.is_set() or not device.listening:
                        break
                    if trouble:
                        trouble = None
                        _say("The sound is back.")
                    device.hear(block, age=age)
                else:
                    cause = "The stream ended"
        except InputError as error:
            cause = str(error)
        if cause:
            device.flush(0)
            if cause != trouble:
                trouble = cause
                _say(f"{trouble}. Trying again.")
            stopping.wait(_RETRY_SECONDS)


def _play_file(path: Path, head_start: float, device: Device, stopping: threading.Event) -> None:
    """Plays a file as if it had begun `head_start` seconds before the device first listened."""
    while not device.wait_until_listening(_GLANCE_SECONDS):
        if stopping.is_set():
            return
    due, size = time.monotonic() - head_start, _FAST_BLOCK if head_start else PIECE_SAMPLES
    for block in decode(path):
        for at in range(0, len(block), size):
            part = block[at : at + size]
            due += len(part) / SAMPLE_RATE
            while device.waiting_seconds > RING_SECONDS / 2 and not stopping.wait(_GLANCE_SECONDS):
                pass
            if stopping.wait(max(0, due - time.monotonic())):
                return
            device.hear(part, age=time.monotonic() - due)
    while not device.flush(_GLANCE_SECONDS) and not stopping.is_set():
        pass


def _watch(device: Device, feed: Callable[[], None], stopping: threading.Event) -> None:
    """Tells of trouble until the feed ends. That has a thread, as a stalled camera ignores Ctrl-C."""
    failures: list[Exception] = []

    def work() -> None:
        try:
            feed()
        except Exception as error:  # noqa: BLE001 - raised again below
            failures.append(error)
        stopping.set()

    feeder = threading.Thread(target=work, daemon=True)
    feeder.start()
    told, lost, fine_at = None, 0.0, time.monotonic()
    try:
        while not stopping.wait(_GLANCE_SECONDS):
            trouble = device.trouble
            fine_at = fine_at if trouble else time.monotonic()
            if trouble != told and (not trouble or time.monotonic() - fine_at > _TROUBLE_SECONDS):
                told = trouble
                _say(f"Out of touch: {trouble}." if trouble else "In touch with the engine.")
            if not trouble and device.lost_seconds > lost:
                lost = device.lost_seconds
                _say(f"{lost:.0f} s of audio lost so far.")
    finally:
        stopping.set()
        feeder.join(1)
    if failures:
        raise failures[0]


def _say(line: str) -> None:
    sys.stdout.write(f"{datetime.now().astimezone():%H:%M:%S}  {line}\n")
    sys.stdout.flush()
