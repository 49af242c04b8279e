"""What to change in a room, if anything, and what its people have taught us. It only proposes."""

from homesense.ambience.deciding.mind import Mind

__all__ = ["Mind"]
