"""Notes refused and failed requests, and auditors' reads, for the ledger."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pelleh_shared.contracts.audit import RequestNote
from pelleh_shared.ids import now
from pelleh_shared.runtime.notes import notes

UNNOTED = ("/readyz", "/healthz")
# Audit records these reads itself, with whom they were about.
AUDITS_OWN = ("/audit", "/v1/audit", "/attempts", "/v1/attempts")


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
