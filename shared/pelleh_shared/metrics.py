"""This process's Prometheus metrics. Labels are names from the code, never an id or anything typed."""

from collections.abc import Mapping

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)

from pelleh_shared.store.commit import Commit

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
TALLIES = ("credit_charged", "credit_refunded", "tool_errors")
"""Numbers in a commit's stamp that are summed, here and in the daily report."""

# A series that first appears at 1 shows Prometheus no increase, so those that are queried start at 0.
_CHARTED = ("LessonReady", "LessonPassed", "ReteachPlanned", "ToolRunLogged")
_SECONDS = (0.005, 0.02, 0.05, 0.1, 0.25, 1, 5, 30)

disable_created_metrics()  # type: ignore[no-untyped-call]
_registry = CollectorRegistry()
ProcessCollector(registry=_registry)

REQUESTS = Histogram("pelleh_request_seconds", "Time to answer", ["request"], buckets=_SECONDS, registry=_registry)
STEPS = Histogram("pelleh_step_seconds", "From commit to reaction", ["event"], buckets=_SECONDS, registry=_registry)
RESPONSES = Counter("pelleh_http_responses", "HTTP responses", ["status"], registry=_registry)
_EVENTS = Counter("pelleh_events", "Events committed", ["type"], registry=_registry)
_TALLIES = Counter("pelleh_tally", "Amounts in committed events", ["name"], registry=_registry)

for _counter, _labels in ((_EVENTS, _CHARTED), (_TALLIES, TALLIES), (RESPONSES, ("200", "500"))):
    for _label in _labels:
        _counter.labels(_label)


def count_commit(commit: Commit) -> None:
    for name in commit["types"]:
        _EVENTS.labels(name).inc()
    for name, amount in commit.get("stamp", {}).items():
        if name in TALLIES:
            _TALLIES.labels(name).inc(amount)


def exposition(gauges: Mapping[str, int]) -> str:
    """With gauges that were read for this scrape, so one that could not be read is absent and never stale."""
    fresh = CollectorRegistry()
    for name, value in gauges.items():
        Gauge(f"pelleh_{name}", name.replace("_", " ").capitalize(), registry=fresh).set(value)
    return (generate_latest(_registry) + generate_latest(fresh)).decode()
