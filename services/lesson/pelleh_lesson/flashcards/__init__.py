"""A learner's deck: one stream whose state holds only counts, and a view with a row for each card."""
