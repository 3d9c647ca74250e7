"""Searching the ledger, explaining a grade, replaying a learner and rebuilding a view."""
