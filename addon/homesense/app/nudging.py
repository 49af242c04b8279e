"""Ambience, joined to the engine."""

from homesense.app.caring import Care
from homesense.app.feature import Feature


def feature(_: Care) -> Feature:
    """Wire it up."""
    return Feature()
