"""Failures, retries and reads, noted in memory at no cost to a request, and sent to audit by a job.

A signed-in caller's first failures in an hour are noted one by one. All others are only counted, by route and code,
and those counts are stored at most every five minutes, so that no flood can fill the ledger.
"""

from collections import Counter, deque
from datetime import datetime, timedelta
from itertools import islice

from cachetools import TTLCache

from pelleh_shared.contracts.audit import Counted, RecordRequests, RequestNote
from pelleh_shared.ids import now
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.telemetry import traceparent

FAILURES_AN_HOUR = 30
TALLY_EVERY = timedelta(minutes=5)
TALLY_LINES = 10
MOST_WAITING = 2000
BATCH = 200


class Notes:
    def __init__(self) -> None:
        self._waiting: deque[RequestNote] = deque()
        self._tally: Counter[tuple[str, str, int]] = Counter()
        self._tallied_at: datetime | None = None
        self._counts: Counter[tuple[Counted, str]] = Counter()
        self._counted_at: datetime | None = None
        self._failures: TTLCache[tuple[str, int], int] = TTLCache(maxsize=20_000, ttl=3600)

    def add(self, note: RequestNote) -> None:
        if note.kind == "request_failed" and not self._deserves_its_own(note):
            self._tally[note.route, note.code, note.status] += 1
        elif len(self._waiting) < 2 * MOST_WAITING:
            self._waiting.append(note)

    def count(self, kind: Counted, route: str) -> None:
        """A commit for each would double a request's cost, and what it did is in the ledger already."""
        self._counts[kind, route] += 1

    def retried(self, tool: str, cause: str, person: str | None = None) -> None:
        """`cause` is a code or an exception's type, never its text."""
        self.add(RequestNote(kind="tool_retry", route=tool, code=cause, caller=person, trace=traceparent(), at=now()))

    def due(self, at: datetime) -> tuple[RequestNote, ...]:
        """They stay until `sent`, so a short outage of audit loses none."""
        if self._tally and (self._tallied_at is None or self._tallied_at + TALLY_EVERY <= at):
            lines = self._tally.most_common(TALLY_LINES)
            if rest := self._tally.total() - sum(count for _, count in lines):
                lines.append((("*", "*", 0), rest))
            self._tally, self._tallied_at = Counter(), at
            self._waiting += (
                RequestNote(kind="request_failed", route=route, code=code, status=status, count=count, at=at)
                for (route, code, status), count in lines
            )
        if self._counts and (self._counted_at is None or self._counted_at + TALLY_EVERY <= at):
            counts, self._counts, self._counted_at = self._counts, Counter(), at
            self._waiting += (
                RequestNote(kind=kind, route=route, count=count, at=at) for (kind, route), count in counts.items()
            )
        return tuple(islice(self._waiting, BATCH))

    def sent(self, count: int) -> None:
        for _ in range(count):
            self._waiting.popleft()

    def _deserves_its_own(self, note: RequestNote) -> bool:
        if note.caller is None or len(self._waiting) >= MOST_WAITING:
            return False
        hour = (note.caller, note.at.hour)
        self._failures[hour] = self._failures.get(hour, 0) + 1
        return self._failures[hour] <= FAILURES_AN_HOUR


notes = Notes()
feature = Feature()


@feature.every(2)
async def send_notes(context: Context) -> None:
    while due := notes.due(context.at):
        await context.ask(RecordRequests(notes=due))
        notes.sent(len(due))
