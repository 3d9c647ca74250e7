"""`pelleh backup` and `pelleh restore`."""
