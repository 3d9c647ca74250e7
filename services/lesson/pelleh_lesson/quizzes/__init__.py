"""Handing in a quiz, and what follows from its grade."""
