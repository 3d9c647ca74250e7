"""What turns a list of features into a running service."""
