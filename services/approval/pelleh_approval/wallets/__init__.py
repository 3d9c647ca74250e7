"""Wallets: credit from an operator, spent under a daily cap."""
