"""A fictional family's home on one machine: the demo, and the harness for the end-to-end tests."""
