"""The learner's home, which says what to do next, and their progress, drawn."""
