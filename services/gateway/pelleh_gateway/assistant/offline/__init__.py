"""The drivers that need no language model."""
