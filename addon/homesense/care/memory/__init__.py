"""The memory aid: what a resident asked to have kept, where their things are, and what their day held."""
