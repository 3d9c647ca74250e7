"""Hearing English, and practising by ear and by voice."""
