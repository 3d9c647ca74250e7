"""Showing and confirming cards."""
