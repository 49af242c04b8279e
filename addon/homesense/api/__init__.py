"""The HTTP routes and the event stream."""
