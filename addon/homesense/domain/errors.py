"""Errors that are worth showing to a person. A message is one line, and never quotes what was said."""


class HomeSenseError(Exception):
    """The root error. `code` names its kind in the API."""

    code = "failed"


class InputError(HomeSenseError):
    """A file, setting or request cannot be taken."""

    code = "invalid"


class NotAllowedError(HomeSenseError):
    """The caller may not do that."""

    code = "not_allowed"


class NotFoundError(HomeSenseError):
    """There is no such thing, or none that this caller may know of."""

    code = "not_found"


class ConflictError(HomeSenseError):
    """The request is fine, but not as things stand."""

    code = "conflict"


class ModelError(HomeSenseError):
    """A model cannot be fetched, loaded or run."""

    code = "model"


class StoreError(HomeSenseError):
    """The data folder cannot be used."""

    code = "store"


class DamagedError(StoreError):
    """One of the store's files is corrupt."""


class UnwritableError(StoreError):
    """The disk is full, read-only or failing."""
