"""Training for the models that ship with the engine."""
