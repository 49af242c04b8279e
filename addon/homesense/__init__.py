"""The HomeSense engine. Its modules are internal: docs/architecture.md lists what is public."""

import os

__version__ = "0.2.0"

# These libraries report usage unless told otherwise before they are imported.
os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1", PYANNOTE_METRICS_ENABLED="0")
# numpy's matrices are small here, and its threads spin while they wait for each other. On busy cores, that made
# grading one sentence for help take a second.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
