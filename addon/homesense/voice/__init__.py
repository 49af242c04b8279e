"""Finding a person, announcing, and the intercom."""
