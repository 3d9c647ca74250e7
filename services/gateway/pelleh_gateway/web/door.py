"""What every request passes: a trace, the limits on size and load, and the headers that protect a browser."""

import re

from fastapi import Request
from fastapi.routing import APIRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pelleh_gateway.web import wording
from pelleh_gateway.web.errors import respond
from pelleh_gateway.web.settings import web_settings
from pelleh_shared import metrics
from pelleh_shared.ids import new_id
from pelleh_shared.refusal import Refusal
from pelleh_shared.runtime.dispatch import refusing_failures
from pelleh_shared.telemetry import span, traceparent

PROTECTIVE_HEADERS = [
    (b"content-security-policy", b"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
BODY_LIMIT = "pelleh.body_limit"
REQUEST_ID = re.compile(r"[A-Za-z0-9_.:=/+-]{1,128}")


class Door:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._in_flight = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        self._in_flight += 1
        with span(request.method, request.headers.get("traceparent"), "SERVER") as current:
            given = request.headers.get("x-request-id", "")
            request_id = given if REQUEST_ID.fullmatch(given) else new_id()
            current.set_attribute("pelleh.request_id", request_id)
            send = _protected(send, request_id, cacheable=scope["path"].startswith("/static/"))
            try:
                with refusing_failures():
                    self._admit(request)
                    await self._app(scope, _bounded(scope, receive), send)
            except Refusal as refusal:
                await respond(request, refusal)(scope, receive, send)
            finally:
                self._in_flight -= 1
                # The route's pattern and not the path, which may hold anything.
                current.update_name(f"{request.method} {getattr(scope.get('route'), 'path', '')}")

    def _admit(self, request: Request) -> None:
        if self._in_flight > web_settings().max_in_flight:
            raise wording.OVERLOADED()
        # This also covers the sign-in form, which has no session to tie a CSRF token to.
        if request.method not in SAFE_METHODS and request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            raise wording.FOREIGN_SITE()


class UploadRoute(APIRoute):
    """`APIRouter(route_class=UploadRoute)` gives its routes the larger limit of a file."""

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[BODY_LIMIT] = web_settings().max_upload_bytes
        await super().handle(scope, receive, send)


def _bounded(scope: Scope, receive: Receive) -> Receive:
    received = 0

    async def bounded() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        limit = scope.get(BODY_LIMIT, web_settings().max_body_bytes)
        if received > limit:
            raise wording.BODY_TOO_LARGE(kilobytes=limit // 1024)
        return message

    return bounded


def _protected(send: Send, request_id: str, *, cacheable: bool) -> Send:
    caching = (b"cache-control", b"max-age=3600" if cacheable else b"no-store")
    added = [
        *PROTECTIVE_HEADERS,
        caching,
        (b"traceparent", traceparent().encode()),
        (b"x-request-id", request_id.encode()),
    ]

    async def protected(message: Message) -> None:
        if message["type"] == "http.response.start":
            metrics.RESPONSES.labels(message["status"]).inc()
            message["headers"] = [*message.get("headers", ()), *added]
        await send(message)

    return protected
