"""`python -m homesense`."""

from homesense.cli import main

raise SystemExit(main())
