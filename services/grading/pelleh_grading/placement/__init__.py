"""The adaptive test that estimates a new learner's level."""
