"""The companion: a talk with the household's own language model, within rules that the engine enforces."""
