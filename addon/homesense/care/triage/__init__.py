"""Grade speech into the four care levels, with rules and a trained classifier together."""

from homesense.care.triage.grading import Triage, load_triage

__all__ = ["Triage", "load_triage"]
