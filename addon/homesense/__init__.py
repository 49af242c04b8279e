"""The HomeSense engine. Its modules are internal: docs/architecture.md lists what is public."""

import os

__version__ = "0.2.0"

# These libraries report usage unless told otherwise before they are imported.
os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1", PYANNOTE_METRICS_ENABLED="0")
