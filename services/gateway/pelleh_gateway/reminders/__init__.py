"""Reminders, their calendar feed, and the notices that wait in the app."""
