"""Ids and time: the two things that rules are handed and never fetch."""

import hashlib
import secrets
from datetime import UTC, datetime

SYSTEM = "system"
"""The owner of what belongs to no person, and the caller of what nobody asked for."""


def new_id() -> str:
    return secrets.token_hex(12)


def derive_id(*parts: str) -> str:
    """The same parts always give the same id, which is what makes a retry harmless."""
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:24]


def now() -> datetime:
    """The time to the millisecond, so that it reads back from MongoDB unchanged."""
    moment = datetime.now(UTC)
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)
