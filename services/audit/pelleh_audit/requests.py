"""Records refused and failed requests, retries of tools, and what auditors read: never any content."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pelleh_shared.contracts.audit import RecordRequests, RequestNote
from pelleh_shared.ids import SYSTEM, new_id
from pelleh_shared.messages import Call, Caller, Done, Event, Request
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import journal
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.vault import KeyDestroyedError
from pelleh_shared.telemetry import span


class RequestReceived(Event):
    route: str
    count: int


class RequestCompleted(Event):
    route: str
    count: int


class RequestFailed(Event):
    route: str
    code: str
    status: int
    count: int


class ToolRetry(Event):
    route: str
    code: str


class SourceLookupUnavailable(Event):
    route: str
    code: str


class AuditRead(Event):
    """Sealed for the system, so that a reader's own erasure does not hide what they read."""

    route: str
    about: str | None = None


REQUESTS = journal("requests")
READS = journal("reads")
_KINDS: dict[str, type[Event]] = {
    "request_received": RequestReceived,
    "request_completed": RequestCompleted,
    "request_failed": RequestFailed,
    "tool_retry": ToolRetry,
    "source_lookup_unavailable": SourceLookupUnavailable,
    "audit_read": AuditRead,
}

feature = Feature()


@feature.answers(RecordRequests)
async def record_requests(context: Context, request: RecordRequests) -> Done:
    await asyncio.gather(*(_record(context, note) for note in request.notes))
    return Done()


async def record_read(context: Context, request: Request[Any], about: str | None = None) -> None:
    """Stored before the answer is given. Under an id of its own, so that a repeated request is recorded again."""
    own = replace(context, call=Call(caller=context.caller, command_id=new_id()))
    await own.execute(READS, context.caller.id, AuditRead(route=type(request).__name__, about=about))


async def _record(context: Context, note: RequestNote) -> None:
    caller, is_read = note.caller or SYSTEM, note.kind == "audit_read"
    call = Call(caller=Caller(id=caller), person=SYSTEM if is_read else caller, command_id=note.id)
    event = _KINDS[note.kind].model_validate(note.model_dump())
    with span("RecordRequest", note.trace), suppress(KeyDestroyedError):
        await replace(context, call=call, at=note.at).execute(READS if is_read else REQUESTS, caller, event)
