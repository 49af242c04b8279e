"""Synthetic voices, rooms and virtual sentinels for the demo, tests and benchmarks."""
