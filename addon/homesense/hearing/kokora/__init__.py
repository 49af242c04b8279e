"""What is said to Kokora: the phrases, and hearing them in a room."""

from homesense.hearing.kokora.free_speech import opens_with, whose_name, without_name
from homesense.hearing.kokora.grammar import check_name, commands_in, may_hold_name
from homesense.hearing.kokora.phrasebook import LANGUAGES
from homesense.hearing.kokora.spotter import Spotter, load_spotter

__all__ = [
    "LANGUAGES",
    "Spotter",
    "check_name",
    "commands_in",
    "load_spotter",
    "may_hold_name",
    "opens_with",
    "whose_name",
    "without_name",
]
