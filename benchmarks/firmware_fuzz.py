"""libFuzzer on the core: bare packets, and messages behind the seal."""

import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from benchmarks.firmware_core import SOURCE, make

_VECTORS = SOURCE.parent / "tests" / "sentinels" / "vectors.json"
# A script's steps, as firmware/tests/fuzz.c reads them.
_BARE, _SEALED, _WAIT, _CALL, _TALK = 0, 1, 3, 12, 13
_UNPADDED, _LONGEST = 15, 255


@dataclass(frozen=True)
class Fuzzed:
    """`findings` are the inputs that it kept because they crashed, hung or broke a promise."""

    findings: list[Path]
    runs: int
    log: str


def fuzz(folder: Path, limit: str) -> Fuzzed:
    """Runs from the shared vectors until `limit`, such as "-max_total_time=600"."""
    vectors, corpus = json.loads(_VECTORS.read_text("utf-8")), folder / "corpus"
    corpus.mkdir(parents=True)
    seeds = [(_SEALED, each["body"]) for each in vectors["sealed"] + vectors["ignored"]]
    for number, (step, text) in enumerate([*seeds, (_BARE, vectors["welcome"]), (_BARE, "0104")]):
        whole = bytes.fromhex(text)
        # A frame of audio is left to the script's padding, whose first two lengths are those of a sound and of talk.
        given, padding = (whole[:12], len(whole) % 2) if len(whole) > _LONGEST else (whole, _UNPADDED)
        for board in range(3):
            (corpus / f"{number}-{board}").write_bytes(bytes([board, step, len(given), padding, *given, _WAIT, 50]))
    (corpus / "call").write_bytes(bytes([1, _CALL, 2, _WAIT, 50, _TALK, 0, _TALK, 1, _TALK, 3, _WAIT, 20]))
    options = [limit, "-seed=1", "-timeout=60", "-print_final_stats=1", f"-artifact_prefix={folder}/finding-"]
    ran = subprocess.run(  # noqa: S603 - our own program
        [make("fuzzer") / "fuzz" / "fuzzer", *options, corpus], capture_output=True, errors="replace", check=False
    )
    findings, runs = sorted(folder.glob("finding-*")), re.search(r"number_of_executed_units: (\d+)", ran.stderr)
    if not runs or (ran.returncode and not findings):
        raise RuntimeError(f"the fuzzer did not run: {ran.stderr[-2000:]}")
    return Fuzzed(findings, int(runs[1]), ran.stderr)
