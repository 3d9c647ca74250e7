"""A server on loopback that plays a model and a SearXNG, well or badly, as a test tells it to."""

import asyncio
import json
from collections import deque
from contextlib import asynccontextmanager

from aiohttp import web


def _stream(deltas, ending="stop"):
    choices = [{"delta": delta} for delta in deltas] + [{"delta": {}, "finish_reason": ending}]
    return "".join(f"data: {json.dumps({'choices': [choice]})}\n\n" for choice in choices) + "data: [DONE]\n\n"


def says(text, ending="stop"):
    return _stream([{"content": text[start : start + 7]} for start in range(0, len(text), 7)], ending)


def writes(value):
    return says(json.dumps(value, ensure_ascii=False))


def calls(tool, arguments=None):
    text = arguments if isinstance(arguments, str) else json.dumps(arguments or {})
    parts = [{"name": tool, "arguments": text[:1]}, {"arguments": text[1:]}]
    return _stream([{"tool_calls": [{"index": 0, "function": part}]} for part in parts], "tool_calls")


def finds(*hits, **more):
    return json.dumps({"results": [{"url": url, "title": "A page", "content": text} for url, text in hits]} | more)


STALL = object()


class Script:
    """Each reply is a body, a status code or STALL. With none left, it answers 500."""

    def __init__(self):
        self.replies, self.requests = deque(), []

    def will(self, *replies):
        self.replies, self.requests = deque(replies), []

    @property
    def sent(self):
        return json.dumps(self.requests, ensure_ascii=False)

    async def answer(self, request):
        self.requests.append(await request.json() if request.can_read_body else dict(request.query))
        reply = self.replies.popleft() if self.replies else 500
        if reply is STALL:
            await asyncio.Event().wait()
        if isinstance(reply, int):
            return web.Response(status=reply, headers={"Location": request.path})
        return web.Response(text=reply)


@asynccontextmanager
async def scripted(path):
    script, app = Script(), web.Application()
    app.router.add_route("*", path, script.answer)
    runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    script.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield script
    finally:
        await runner.cleanup()
