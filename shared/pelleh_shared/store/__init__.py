"""What is kept in MongoDB: the log, its sealing, and everything derived from it."""
