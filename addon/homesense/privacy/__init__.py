"""Pause, consent, retention, and who may see what."""
