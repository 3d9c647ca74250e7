"""Agreeing a plan, changing it, and moving on along its roadmap. Each takes a card."""
