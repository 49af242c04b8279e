"""Pure functions from turns to exchanges, days and lamps."""
