"""Learning sources on the web."""

from datetime import date
from typing import Literal

from pydantic import Field

from pelleh_shared.contracts.plans import TypedLevel
from pelleh_shared.messages import Model, Request

NO_VERIFIED_SOURCE = "بدون منبع وب تأییدشده"


class Citation(Model):
    title: str
    url: str
    accessed_at: date


class Source(Citation):
    publisher: str
    snippet: str


class Conflict(Model):
    """Two publishers whose snippets seem to say opposite things. The preferred one stands earlier in the allow-list."""

    preferred: Source
    other: Source


class Sources(Model):
    results: tuple[Source, ...] = ()
    status: Literal["ok", "partial", "failed"]
    error_code: str | None = None
    conflicts: tuple[Conflict, ...] = ()
    label: str = NO_VERIFIED_SOURCE
    """Empty when there are results."""
    searched_for: str = ""


class Keywords(Model):
    text: str
    """Empty if the course has nothing on the topic."""


class GetKeywords(Request[Keywords]):
    """A topic in the course's own English words, so that nothing personal reaches a search engine."""

    service = "lesson"
    roles = ("learner", "teacher")
    topic: str = Field(max_length=300)
    """If empty, the lesson that the learner has reached."""
    level: TypedLevel | None = None
