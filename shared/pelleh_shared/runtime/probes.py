"""One replica's liveness, readiness and metrics, on a port that only an orchestrator and Prometheus should reach."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, cast

from pelleh_shared import metrics
from pelleh_shared.contracts.upkeep import CheckHealth, GetMetrics, Metrics
from pelleh_shared.refusal import Refusal
from pelleh_shared.runtime import dispatch

if TYPE_CHECKING:
    from pelleh_shared.runtime.service import Service


@asynccontextmanager
async def probes(service: "Service") -> AsyncIterator[None]:
    if not service.settings.probe_port:
        yield
        return
    # Imported late: most installations open no probe port, and four of their services need no web server.
    import uvicorn
    from starlette.responses import PlainTextResponse
    from starlette.types import Receive, Scope, Send

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        status, text = await _answer(service, scope["path"])
        await PlainTextResponse(text, status, media_type=metrics.CONTENT_TYPE)(scope, receive, send)

    host, port = service.settings.probe_host, service.settings.probe_port
    server = uvicorn.Server(
        uvicorn.Config(app, host, port, lifespan="off", ws="none", log_config=None, access_log=False)
    )
    # `serve` would take over the process's signals.
    server.config.load()
    server.lifespan = server.config.lifespan_class(server.config)
    await server.startup()
    ticking = asyncio.create_task(server.main_loop())
    try:
        yield
    finally:
        ticking.cancel()
        await server.shutdown()


async def _answer(service: "Service", path: str) -> tuple[int, str]:
    try:
        with dispatch.refusing_failures():
            match path:
                case "/healthz":
                    pulse, _ = await service.inbox.pulse()
                    return 503 if pulse == "dead" else 200, pulse
                case "/readyz":
                    await dispatch.run(service.features, service.context(), CheckHealth())
                    return 200, "ready"
                case "/metrics":
                    return 200, cast(
                        Metrics, await dispatch.run(service.features, service.context(), GetMetrics())
                    ).text
    except Refusal as refusal:
        return 503, refusal.code
    return 404, "not found"
