"""The homesense command."""
