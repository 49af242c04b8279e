"""From clips to turns: what was said, where, and in which voice."""
