"""A feature declares what it answers, what it reacts to, what it projects and what it does by the clock."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pelleh_shared.contracts.cards import Preview
from pelleh_shared.messages import Command, Event, Model, Request, ServiceName
from pelleh_shared.runtime.context import Context
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View

Handler = TypeVar("Handler", bound=Callable[[Context, Any], Awaitable[Any]])
Job = Callable[[Context], Awaitable[None]]
Gauge = Callable[[Context], Awaitable[int]]


@dataclass(frozen=True)
class Reaction:
    event: type[Event]
    sources: tuple[ServiceName, ...]
    handle: Callable[[Context, Any], Awaitable[None]]


@dataclass
class Feature:
    views: list[View[Any]] = field(default_factory=list)
    handlers: dict[type[Request[Any]], Callable[[Context, Any], Awaitable[Model]]] = field(default_factory=dict)
    previews: dict[type[Request[Any]], Callable[[Context, Any], Awaitable[Preview]]] = field(default_factory=dict)
    reactions: list[Reaction] = field(default_factory=list)
    jobs: list[tuple[float, Job]] = field(default_factory=list)
    starters: list[Job] = field(default_factory=list)
    gauges: dict[str, Gauge] = field(default_factory=dict)
    commit_sinks: list[Callable[[Context, list[Commit]], Awaitable[None]]] = field(default_factory=list)
    """Given every commit of every service, still sealed. Only audit is sent them."""

    @classmethod
    def combine(cls, *features: "Feature") -> "Feature":
        whole = cls()
        for feature in features:
            whole.views += feature.views
            whole.handlers |= feature.handlers
            whole.previews |= feature.previews
            whole.reactions += feature.reactions
            whole.jobs += feature.jobs
            whole.starters += feature.starters
            whole.gauges |= feature.gauges
            whole.commit_sinks += feature.commit_sinks
        return whole

    def answers(self, request: type[Request[Any]]) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.handlers[request] = handler
            return handler

        return register

    def previews_card(self, command: type[Command[Any]]) -> Callable[[Handler], Handler]:
        """Say in Persian what a command would do, and fill in the state that it assumes."""

        def register(handler: Handler) -> Handler:
            self.previews[command] = handler
            return handler

        return register

    def reacts_to(self, event: type[Event], *sources: ServiceName) -> Callable[[Handler], Handler]:
        """The event must list this service in its audience, and counts only if one of `sources` committed it."""

        def register(handler: Handler) -> Handler:
            self.reactions.append(Reaction(event, sources, handler))
            return handler

        return register

    def every(self, seconds: float) -> Callable[[Job], Job]:
        """Run on every replica, so the job's effects must go through a decider or a lease."""

        def register(job: Job) -> Job:
            self.jobs.append((seconds, job))
            return job

        return register

    def at_start(self, job: Job) -> Job:
        self.starters.append(job)
        return job

    def gauge(self, read: Gauge) -> Gauge:
        """A cheap count for the dashboard, and for Prometheus as `pelleh_<the function's name>`."""
        self.gauges[read.__name__] = read
        return read
