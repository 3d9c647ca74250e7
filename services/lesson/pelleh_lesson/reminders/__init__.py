"""Daily reminders, and the three ways they arrive: a notice in the app, a calendar feed and a webhook."""
