"""Runs all of Pelleh on one machine, with no Docker and no root."""
