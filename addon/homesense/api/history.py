"""Routes over the longer record, for the cards."""

from homesense.api.calls import Route

ROUTES: tuple[Route, ...] = ()
