"""Each entry's hash covers its number, its commit and the entry before it."""

import hashlib
from collections.abc import Iterable
from typing import TypedDict

from pymongo import IndexModel

from pelleh_shared.store.commit import Commit, digest

LEDGER = "ledger"
LEDGER_INDEXES = [
    IndexModel([("commit._id", 1), ("commit.service", 1)], unique=True),
    *(IndexModel([(f"commit.{field}", 1), ("_id", 1)]) for field in ("owner", "types")),
    *(IndexModel(f"commit.{field}", sparse=True) for field in ("cycle", "trace", "at")),
]
HEAD = "ledger-head"
"""A note of how far the ledger has reached, kept outside it, which shows a tail that was cut off."""
GENESIS = bytes(32)


class Entry(TypedDict):
    _id: int
    commit: Commit
    hash: bytes


def link(previous: bytes, number: int, commit_digest: bytes) -> bytes:
    return hashlib.sha256(previous + number.to_bytes(8) + commit_digest).digest()


def extend(head: Entry | None, commits: Iterable[Commit]) -> list[Entry]:
    number, previous = (head["_id"], head["hash"]) if head else (0, GENESIS)
    entries = []
    for commit in commits:
        number += 1
        previous = link(previous, number, digest(commit))
        entries.append(Entry(_id=number, commit=commit, hash=previous))
    return entries
