"""The review queue: flagged answers and appeals from any kind of test, and the answers accepted into keys."""
