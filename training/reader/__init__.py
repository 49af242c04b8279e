"""Train the built-in reader: python -m training.reader --help."""
