"""How much machine the models may use."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Profile:
    """Defaults for a kind of machine. A model that is chosen by name overrides them."""

    name: str
    words: str
    device: str = "cpu"
    sounds: bool = True
    """Whether the default tagger is loaded. On a CPU, AST costs more than all the rest together."""


SMALL_BOX = Profile("small-box", "base", sounds=False)
LEAN = Profile("lean", "small", sounds=False)
STANDARD = Profile("standard", "small")
GPU = Profile("gpu", "large-v3", device="cuda")
PROFILES = {profile.name: profile for profile in (SMALL_BOX, LEAN, STANDARD, GPU)}
