"""Held results, appeals and the review queue."""
