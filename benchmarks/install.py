"""Install the committed code as a stranger would, away from the checkout and with no model cached, and use it."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figures import Figure, arguments, report

_ROOT = Path(__file__).parents[1]
_RECORDING = "audio/phone-conversation/sample.flac"
_LEAST_WORDS = 50  # Its transcript has 81.
_EMERGENCY = 3


def main() -> int:
    """Run it."""
    parser = arguments("install", __doc__)
    data = parser.parse_args().data
    if data is None or not (data / _RECORDING).is_file():
        parser.error(f"--data must hold {_RECORDING}")
    with tempfile.TemporaryDirectory() as scratch:
        return report("install", _figures(Path(scratch), data / _RECORDING))


def _figures(scratch: Path, recording: Path) -> Iterator[Figure]:
    _run(scratch, "git", "clone", "--quiet", _ROOT, "clone")
    _run(scratch, sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", "wheels", "./clone")
    sources = {"a wheel": str(next(scratch.glob("wheels/*.whl"))), "a git URL": f"git+{(scratch / 'clone').as_uri()}"}
    for name, source in sources.items():
        with tempfile.TemporaryDirectory(dir=scratch) as place:
            yield from _tried(f"From {name}", source, Path(place), recording)


def _tried(name: str, source: str, place: Path, recording: Path) -> Iterator[Figure]:
    began = time.monotonic()
    _run(place, sys.executable, "-m", "venv", "venv")
    _run(place, "venv/bin/pip", "install", "--quiet", "--no-cache-dir", source)
    size = sum(each.stat().st_size for each in (place / "venv").rglob("*") if each.is_file())
    yield Figure(f"{name}: installed in", round(time.monotonic() - began), "s", detail=f"{size / 1e9:.1f} GB")
    began = time.monotonic()
    found = json.loads(_run(place, "venv/bin/homesense", "analyze", recording, "--json"))
    words = sum(len(turn["text"].split()) for turn in found["turns"])
    took = f"{time.monotonic() - began:.0f} s with the downloads"
    yield Figure(f"{name}: words in a real phone call", words, at_least=_LEAST_WORDS, detail=took)
    yield Figure(f"{name}: its conversation is read", sum(bool(e["reading"]) for e in found["exchanges"]), at_least=1)
    (place / "said.txt").write_text("I have fallen and I cannot get up\n")
    level = json.loads(_run(place, "venv/bin/homesense", "triage", "said.txt", "--json"))["level"]
    yield Figure(f"{name}: the level of a fall", level, at_least=_EMERGENCY)


def _run(place: Path, *command: str | Path) -> str:
    caches = {"HF_HOME": place / "hub", "HF_HUB_CACHE": place / "hub", "HOMESENSE_MODELS": place / "models"}
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"} | caches
    done = subprocess.run(command, cwd=place, env=environment, capture_output=True, text=True, check=False)  # noqa: S603
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stderr[-2000:]}")
    return done.stdout


if __name__ == "__main__":
    raise SystemExit(main())
