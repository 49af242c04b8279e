"""Questions over the record."""
