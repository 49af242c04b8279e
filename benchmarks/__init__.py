"""Benchmarks. Each module with a `main` is run by `scripts/bench NAME`."""
