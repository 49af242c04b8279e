"""Looking after a resident who has asked for it."""
