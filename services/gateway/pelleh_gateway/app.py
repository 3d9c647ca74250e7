"""The gateway's web application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from pelleh_gateway.audit.noting import Noting
from pelleh_gateway.service import API, PAGES
from pelleh_gateway.web import errors
from pelleh_gateway.web.door import Door
from pelleh_gateway.web.settings import web_settings
from pelleh_shared.runtime.service import Service


def create_app() -> FastAPI:
    app = FastAPI(
        title="Pelleh",
        version=version("pelleh"),
        lifespan=_lifespan,
        # The interactive documentation loads its scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        # FastAPI's own spans record query strings and exception texts, which may quote a person.
        telemetry={"tracing": False, "metrics": False, "logs": False, "operation_spans": False},
    )
    for router in API:
        app.include_router(router, responses=errors.DOCUMENTED)
    for router in PAGES:
        app.include_router(router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "web" / "static"))
    errors.install(app)
    app.add_middleware(Door)
    app.add_middleware(Noting)
    app.add_middleware(GZipMiddleware, minimum_size=1500, compresslevel=3)
    return app


async def serve(gateway: Service) -> None:
    app, settings = create_app(), web_settings()
    app.state.gateway = gateway
    config = uvicorn.Config(
        app,
        host=settings.host,
        port=settings.port,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    await uvicorn.Server(config).serve()


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with app.state.gateway.running():
        yield
