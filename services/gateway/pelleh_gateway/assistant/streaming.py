"""A turn as server-sent events: each tool as it starts and ends, then the checked reply."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable

import orjson
from fastapi.responses import StreamingResponse

from pelleh_gateway.accounts.user import User
from pelleh_gateway.assistant.conversation import Said, Say, say
from pelleh_gateway.assistant.execution import UNKNOWN_TOOL
from pelleh_gateway.assistant.turn import Step, ToolCall
from pelleh_shared.messages import Json
from pelleh_shared.refusal import Refusal
from pelleh_shared.runtime.dispatch import refusing_failures
from pelleh_shared.tools.wording import catalogue

EVENT_STREAM = "text/event-stream"

# A turn outlives a dropped connection, so that it is stored and its charge is settled.
_running: set[asyncio.Task[None]] = set()


def stream(user: User, said: Say, finish: Callable[[Said], Json]) -> StreamingResponse:
    events: asyncio.Queue[tuple[str, Json]] = asyncio.Queue()

    async def take_turn() -> None:
        try:
            with refusing_failures():
                reply = await say(user, said, lambda happening: events.put_nowait(("tool", _tool(happening))))
                for event in (*_text(reply), ("done", finish(reply))):
                    events.put_nowait(event)
        except Refusal as refusal:
            events.put_nowait(("error", refusal.as_dict()))

    async def sent() -> AsyncIterator[bytes]:
        name = ""
        while name not in ("done", "error"):
            name, data = await events.get()
            yield b"event: %s\ndata: %s\n\n" % (name.encode(), orjson.dumps(data))

    task = asyncio.create_task(take_turn())
    _running.add(task)
    task.add_done_callback(_running.discard)
    return StreamingResponse(sent(), media_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})


def _tool(happening: ToolCall | Step) -> Json:
    call, status = (happening.call, happening.status) if isinstance(happening, Step) else (happening, "running")
    words = catalogue().get(call.name)
    return {"name": call.name if words else UNKNOWN_TOOL, "title": words.title if words else "", "status": status}


def _text(reply: Said) -> Iterable[tuple[str, Json]]:
    """Text is sent only after the guards have read all of it."""
    return (("text", {"delta": line}) for line in reply.text.splitlines(keepends=True))
