"""The weekly report: its evidence, its words and its pages."""
