"""What the grader knows of English: words, their forms, and patterns over them. Nothing here knows of keys."""
