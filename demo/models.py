"""Download the engine's models and the family's voices, while there is still a network. Run by `scripts/setup`."""

import hashlib
import sys
import time
from pathlib import Path

import homesense
from demo.family import FAMILY
from homesense.domain.errors import HomeSenseError
from homesense.models.hub import models_folder

_CHOOSERS = ("models/*.py", "app/senses.py", "hearing/kokora/spotter.py", "reading/builtin.py", "ask/meanings.py")


def main() -> None:
    """Load everything once, unless neither the caches nor the code that chooses models has changed."""
    note = models_folder() / "loaded"
    if note.exists() and note.read_text() == _fingerprint():
        return
    from homesense.app.senses import load_senses  # noqa: PLC0415 - slow to import
    from homesense.ask.meanings import SOURCE  # noqa: PLC0415
    from homesense.domain.settings import ModelChoice  # noqa: PLC0415
    from homesense.models.sentences import load_encoder  # noqa: PLC0415
    from homesense.simulate.voices import speak  # noqa: PLC0415

    print("Fetching the models", file=sys.stderr)
    try:
        load_senses(ModelChoice(), (), live=False)
        load_encoder(SOURCE)
        for person in FAMILY:
            # A line that is already cached would load no voice.
            speak(f"It is {time.ctime()}.", person.voice)
    except HomeSenseError as error:
        sys.exit(str(error))
    note.touch()  # It lies among the things that the fingerprint lists.
    note.write_text(_fingerprint())


def _fingerprint() -> str:
    from huggingface_hub.constants import HF_HUB_CACHE  # noqa: PLC0415 - after homesense has turned telemetry off

    package = Path(homesense.__file__).parent
    sources = [path.read_bytes() for pattern in _CHOOSERS for path in sorted(package.glob(pattern))]
    cached = sorted([*Path(HF_HUB_CACHE).glob("models--*"), *models_folder().glob("*")])
    return hashlib.sha256(repr((sources, cached, FAMILY)).encode()).hexdigest()


if __name__ == "__main__":
    main()
