"""The shared vectors, byte for byte, through the core's own handshake, sealing and messages."""

import subprocess

import pytest

from tests.firmware.programs import VECTORS

MODES = ("off", "safety_only", "full")


@pytest.fixture
def ask(checked):
    def ask(*requests):
        said = subprocess.run(
            [checked / "vectors"], input="\n".join(requests) + "\n", stdout=subprocess.PIPE, text=True, check=True
        )
        return [line.strip() for line in said.stdout.splitlines()]

    return ask


def hello(abilities=0):
    return f"hello {VECTORS['key']} {VECTORS['given']['boot']} {VECTORS['given']['sentinel_ephemeral']} {abilities}"


def spelt(message):
    fields = dict(message["fields"])
    if message["type"] == "Status" and fields["level"] is None:
        fields["level"] = -128
    values = list(fields.values())
    if orders := fields.get("orders"):
        values[1:2] = [1, MODES.index(orders["mode"]), orders["paused"], orders.get("keeps_safety")]
    return " ".join(
        [message["type"], *(each if isinstance(each, str) else str(int(each or 0)) for each in values)]
    ).strip()


def test_the_handshake(ask):
    session = f"{VECTORS['handshake_hash'][:8]} {VECTORS['up_key']} {VECTORS['down_key']}"
    assert ask(hello(), f"welcome {VECTORS['welcome']}") == [VECTORS["hello"], session]


def test_a_welcome_fits_only_its_own_hello(ask):
    able = VECTORS["with_abilities"]
    said, wrong, right = ask(hello(able["abilities"]), f"welcome {VECTORS['welcome']}", f"welcome {able['welcome']}")
    assert (said, wrong, bool(right)) == (able["hello"], "", True)


def test_every_message_up(ask):
    up = [each for each in VECTORS["sealed"] if each["direction"] == "up"]
    assert ask(hello(), f"welcome {VECTORS['welcome']}", *map(spelt, up))[2:] == [each["packet"] for each in up]


def test_every_message_down_opens_once(ask):
    down = [each for each in VECTORS["sealed"] if each["direction"] == "down"]
    opened = ask(hello(), f"welcome {VECTORS['welcome']}", *[f"open {each['packet']}" for each in down] * 2)[2:]
    assert opened == [*map(spelt, down), *["ignored"] * len(down)]


def test_what_is_to_be_ignored(ask):
    assert ask(*(f"read {each['body']}" for each in VECTORS["ignored"])) == ["ignored"] * len(VECTORS["ignored"])
