"""The learning cycle as pages and REST calls."""
