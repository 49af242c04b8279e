"""Ways to spoil a text, some bytes or a JSON value."""

import json
import re
from collections.abc import Sequence
from random import Random

_NUMBERS = (
    *(0, -1, 1, 13, 24, 31, 60, 99, 255, 1899, 1970, 9999, 10_000, 65_536),
    *(2**31, 2**32 - 1, 2**53 + 1, 2**63, -(2**63) - 1, 10**30, 10**400),
)
_FRACTIONS = (0.5, -0.0, 1e-320, 1e11, 1e308, float("nan"), float("inf"), float("-inf"))
_TIMES = (
    *("0001-01-01", "0001-01-01T00:00:00+14:00", "0001-01-03T00:00:00Z", "1900-01-01 00:00", "1969-12-31T23:59:59Z"),
    *("9999-12-31", "9999-12-31T23:59:59Z", "9999-12-31T23:59:59-12:00", "8999-01-01", "2999-12-31T23:59:59-23:59"),
    *("2026-02-30", "2026-03-29T03:30", "2026-W53-7", "31/12/9999", "01/01/0001", "00/00/00", "24:00", "99:99:99"),
)
_CHARACTERS = (
    *"\0\ud800\udfff\udc80\ufeff\uffff\u202e\u200d\u0301\u2028\x85\x1b\x7f\r\n\t",
    *"\u0130\xdf\ufb03\ufdfa\u0390\u0663\xb2\xbd\u2167\uff11\U0001d7d8\U0001f469\u4e2d",  # Surprising case and digits.
    *"#/\\_*-.,:;'\"%@&?=<>()[]{}~ ",
    *("{0}", "{x}", "%s", "%00", "..", "NaN", "null", "\\ud800", "1e999"),
)
_ODD = (*_CHARACTERS, *_TIMES, *map(str, _NUMBERS), "9" * 5000)
_REPEATS = (2, 3, 8, 40, 40, 150, 1500)
_TOKEN = re.compile(r"\d+|[^\W\d]+|\s+|.", re.DOTALL)
_DEEP = "\0deep"
"""Stands for nesting that `json.dumps` could not itself write."""


def text(random: Random, samples: Sequence[str], longest: int = 20_000) -> str:
    """One of the samples, spoiled a few times, or else a jumble of their pieces."""
    pieces = _TOKEN.findall(random.choice(samples)) or [""]
    others = _TOKEN.findall(random.choice(samples)) or [""]
    if random.randrange(10) == 0:
        pieces = [random.choice(random.choice((pieces, others, _ODD))) for _ in range(random.randint(1, 30))]
    for _ in range(random.choice((1, 1, 1, 2, 3, 6))):
        at = random.randint(0, len(pieces))
        run = slice(at, at + random.choice((1, 1, 2, 2, 4, 8)))
        match random.randrange(8):
            case 0:
                pieces[run] = []
            case 1:
                pieces[run] = [random.choice(_ODD)]
            case 2:
                pieces.insert(at, random.choice(_ODD))
            case 3:  # A run that almost fits is what makes a pattern try every way.
                pieces[run] = ["".join(pieces[run])[:100] * random.choice(_REPEATS), random.choice(("", "!"))]
            case 4:
                pieces.insert(at, random.choice(_CHARACTERS) * random.choice(_REPEATS))
            case 5:
                pieces[run] = others[(start := random.randrange(len(others))) : start + random.randint(1, 8)]
            case 6:
                pieces[at:] = []
            case _:
                numbers = [place for place, each in enumerate(pieces) if each.isdecimal()]
                place = random.choice(numbers or [at])
                pieces[place : place + 1] = [str(random.choice(_NUMBERS)).zfill(random.choice((0, 2, 4)))]
    return "".join(pieces)[:longest]


def data(random: Random, sample: bytes) -> bytes:
    """Some bytes with a few flipped, set to extremes, added or cut, or else noise."""
    if random.randrange(20) == 0:
        return random.randbytes(random.choice((0, 1, 30, 300)))
    spoiled = bytearray(sample)
    for _ in range(random.choice((1, 1, 2, 4))):
        # Headers and directories lie at the ends.
        near = random.randint(0, min(len(spoiled), random.choice((16, 64, 400))))
        at = random.choice((near, near, len(spoiled) - near, random.randint(0, len(spoiled))))
        size = random.choice((1, 1, 2, 4, 8))
        extreme = random.choice((0, 1, 256**size // 2, 256**size - 1)).to_bytes(size, "little")
        match random.randrange(6):
            case 0 | 1:
                spoiled[at : at + size] = extreme
            case 2 | 3:
                spoiled[at : at + size] = random.randbytes(size)
            case 4:
                spoiled[at:at] = extreme * random.choice(_REPEATS)
            case _:
                del spoiled[at : random.choice((at + size, len(spoiled)))]
    return bytes(spoiled)


def value(random: Random, sample: object) -> object:
    """A JSON value with one part of it spoiled."""
    way = random.randrange(10)
    if way == 0:
        return _strange(random)
    if isinstance(sample, dict) and sample:
        key = random.choice(list(sample))
        rest = {other: each for other, each in sample.items() if other != key}
        if way <= 2:  # noqa: PLR2004
            return rest | ({text(random, [key]): sample[key]} if way == 1 else {})
        return sample | {key: value(random, sample[key])}
    if isinstance(sample, list) and sample:
        at = random.randrange(len(sample))
        changed = [*sample[:at], value(random, sample[at]), *sample[at + 1 :]]
        return sample * random.choice(_REPEATS) if way == 1 else changed
    if isinstance(sample, str):
        return text(random, [sample]) if way > 1 else random.choice(_ODD)
    return random.choice((*_NUMBERS, *_FRACTIONS)) if way > 2 else _strange(random)  # noqa: PLR2004


def document(random: Random, sample: object) -> str:
    """A spoiled value as JSON, and now and then as what is no longer JSON."""
    written = json.dumps(value(random, sample))
    depth, (opening, closing) = random.choice((40, 400, 950, 5000)), random.choice((("[", "]"), ('{"a":', "}")))
    written = written.replace(json.dumps(_DEEP), f"{opening * depth}1{closing * depth}")
    return text(random, [written]) if random.randrange(10) == 0 else written


def encoded(random: Random, written: str) -> bytes:
    """A text as some program might save it."""
    encoding = random.choice(("utf-8",) * 12 + ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1253"))
    content = written.encode(encoding, "surrogatepass" if "utf" in encoding and not random.randrange(4) else "replace")
    return data(random, content) if random.randrange(15) == 0 else content


def _strange(random: Random) -> object:
    kinds: tuple[Sequence[object], ...] = (_NUMBERS, _FRACTIONS, _ODD, (None, True, False, "", [], {}, [[]]), (_DEEP,))
    return random.choice(random.choice(kinds))
