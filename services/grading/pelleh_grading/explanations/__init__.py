"""Explains a released result from what was recorded, and grades its answers again with today's grader."""
