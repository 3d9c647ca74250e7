"""Each entry's hash covers its number, its commit and the entry before it."""

import hashlib
from collections.abc import Iterable
from typing import TypedDict

from pelleh_shared.store.commit import Commit, digest

LEDGER = "ledger"
GENESIS = bytes(32)


class Entry(TypedDict):
    _id: int
    commit: Commit
    hash: bytes


def link(previous: bytes, number: int, commit: Commit) -> bytes:
    return hashlib.sha256(previous + number.to_bytes(8) + digest(commit)).digest()


def extend(head: Entry | None, commits: Iterable[Commit]) -> list[Entry]:
    number, previous = (head["_id"], head["hash"]) if head else (0, GENESIS)
    entries = []
    for commit in commits:
        number += 1
        previous = link(previous, number, commit)
        entries.append(Entry(_id=number, commit=commit, hash=previous))
    return entries
