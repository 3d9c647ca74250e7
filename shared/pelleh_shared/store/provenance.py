"""Notes whose data a request read, so that a reply made from the wrong person's can be withheld."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_owners: ContextVar[set[str] | None] = ContextVar("owners", default=None)


@contextmanager
def owners_read() -> Iterator[set[str]]:
    owners: set[str] = set()
    token = _owners.set(owners)
    try:
        yield owners
    finally:
        _owners.reset(token)


def note_read(owners: Iterable[str | None]) -> None:
    if (noted := _owners.get()) is not None:
        noted.update(filter(None, owners))


@contextmanager
def unnoted() -> Iterator[None]:
    """For a read of other learners' data of which nothing reaches the reply."""
    with owners_read():
        yield
