"""The one interpretive step: from an exchange's words to a reading."""
