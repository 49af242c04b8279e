"""Fitting the built-in voice model's matrix."""
