"""Checks the chain, the logs and the cards, from live servers or from a bundle."""
