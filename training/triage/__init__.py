"""Train the classifier that grades speech into the care levels."""
