"""`POST /v1/actions`: the whole cycle through one call."""
