"""Notes refused and failed requests, and auditors' reads, in memory. A job sends the notes to audit.

A signed-in caller's first failures in an hour are noted one by one. All others are only counted, by route and code,
and those counts are stored at most every five minutes, so that no flood can fill the ledger.
"""

from collections import Counter, deque
from datetime import datetime, timedelta
from itertools import islice

from limits import RateLimitItemPerHour
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pelleh_shared.contracts.audit import RecordRequests, RequestNote
from pelleh_shared.ids import now
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

FAILURES_EACH = RateLimitItemPerHour(30)
TALLY_EVERY = timedelta(minutes=5)
TALLY_LINES = 10
MOST_WAITING = 2000
BATCH = 200
UNNOTED = ("/readyz", "/healthz")
# Audit records these reads itself, with whom they were about.
AUDITS_OWN = ("/audit", "/v1/audit", "/attempts", "/v1/attempts")


class Notes:
    def __init__(self) -> None:
        self._waiting: deque[RequestNote] = deque()
        self._tally: Counter[tuple[str, str, int]] = Counter()
        self._tallied_at: datetime | None = None
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def add(self, note: RequestNote) -> None:
        if note.kind == "request_failed":
            has_room = len(self._waiting) < MOST_WAITING
            if not (has_room and note.caller and self._limiter.hit(FAILURES_EACH, note.caller)):
                self._tally[note.route, note.code, note.status] += 1
                return
        if len(self._waiting) < 2 * MOST_WAITING:
            self._waiting.append(note)

    def due(self, at: datetime) -> tuple[RequestNote, ...]:
        """They stay until `sent`, so an outage of audit loses none."""
        if self._tally and (self._tallied_at is None or self._tallied_at + TALLY_EVERY <= at):
            lines = self._tally.most_common(TALLY_LINES)
            if rest := self._tally.total() - sum(count for _, count in lines):
                lines.append((("*", "*", 0), rest))
            self._tally, self._tallied_at = Counter(), at
            for (route, code, status), count in lines:
                self._waiting.append(
                    RequestNote(kind="request_failed", route=route, code=code, status=status, count=count, at=at)
                )
        return tuple(islice(self._waiting, BATCH))

    def sent(self, count: int) -> None:
        for _ in range(count):
            self._waiting.popleft()


notes = Notes()
feature = Feature()


@feature.every(2)
async def send_notes(context: Context) -> None:
    while due := notes.due(context.at):
        await context.ask(RecordRequests(notes=due))
        notes.sent(len(due))


class Noting:
    """Sits outside the door, to see its refusals too."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def watching(message: Message) -> None:
            if message["type"] == "http.response.start":
                _note(scope, message)
            await send(message)

        await self._app(scope, receive, watching if scope["type"] == "http" else send)


def _note(scope: Scope, response: Message) -> None:
    state, status = scope.get("state", {}), response["status"]
    user = state.get("user")
    if status < 400 and not (user and user.has("auditor") and scope["method"] == "GET"):
        return
    # The route's pattern and not the path, which may hold anything. So may the method, unless the route takes it.
    route = scope.get("route")
    pattern = getattr(route, "path", "")
    method = scope["method"] if scope["method"] in (getattr(route, "methods", None) or ()) else "?"
    if pattern in UNNOTED or (status < 400 and pattern.startswith(AUDITS_OWN)):
        return
    note = RequestNote(
        kind="audit_read" if status < 400 else "request_failed",
        route=f"{method} {pattern}",
        code=state.get("refusal_code", ""),
        status=status,
        caller=user and user.caller.id,
        trace=dict(response["headers"]).get(b"traceparent", b"").decode(),
        at=now(),
    )
    notes.add(note)
