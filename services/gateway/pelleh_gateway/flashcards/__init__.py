"""Flashcards over REST and as pages, and the files that they come from and go to."""
