"""`pelleh audit`: verifying, searching, explaining, replaying and rebuilding."""
