"""Bad inputs for everything that reads one. The benchmark tries many, and the tests a few of the same."""
