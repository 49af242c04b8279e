"""Types, errors, settings and the clock. No I/O."""
