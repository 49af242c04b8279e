"""Questions over the record, joined to the engine."""

from homesense.app.feature import Core, Feature


def feature(_: Core) -> Feature:
    """Wire it up."""
    return Feature()
