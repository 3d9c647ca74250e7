"""Dictation, minimal pairs and reading aloud."""
