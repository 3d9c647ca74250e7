"""The course around the open lesson: level tests, re-reading, and what a long session adds."""
