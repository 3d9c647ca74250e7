"""The whole system on one machine: two servers and five services, each a process of its own."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass

import httpx
from nats.errors import Error as NatsError

from pelleh.launcher import servers
from pelleh.launcher.installation import LOOPBACK, Addresses, FolderInUseError, Installation, LaunchError, free_port
from pelleh.launcher.log_files import keep_rotating
from pelleh.launcher.processes import Supervisor
from pelleh_shared.messages import SERVICES, ServiceName

STREAM_CHECK_SECONDS = 2


@dataclass(frozen=True)
class Stack:
    installation: Installation
    supervisor: Supervisor
    addresses: Addresses

    async def start_service(self, service: ServiceName, settings: Mapping[str, str], name: str | None = None) -> None:
        """`name` tells a second replica from the first."""
        own = self.installation.environment(service, self.addresses) | {"PELLEH_REPLICA": name or service}
        hidden = {servers.MONGO_URL: "", servers.NATS_URL: ""}
        argv = [sys.executable, "-m", "pelleh", "serve", service]
        await self.supervisor.start(name or service, argv, {**settings, **own, **hidden})

    async def ready(self) -> None:
        async with httpx.AsyncClient(trust_env=False, timeout=10) as client:

            async def check() -> None:
                with suppress(httpx.TransportError):
                    if (await client.get(f"{self.addresses.web}/readyz")).is_success:
                        return
                raise ConnectionError("a service is not ready")

            await servers.patiently("Pelleh", self.installation, check)


@asynccontextmanager
async def running_servers(installation: Installation, web: str = "") -> AsyncIterator[Stack]:
    with installation.locked():
        if installation.addresses:
            servers.discard_jetstream(installation)
            installation.addresses = None
        try:
            async with Supervisor(installation.logs) as supervisor:
                nats = await servers.start_nats(installation, supervisor)
                mongo = await servers.start_mongo(installation, supervisor)
                own_mongo = not os.environ.get(servers.MONGO_URL)
                installation.addresses = addresses = Addresses(mongo=mongo, nats=nats, web=web, own_mongo=own_mongo)
                rotation = asyncio.create_task(keep_rotating(installation.logs))
                keeper = asyncio.create_task(keep_stream(nats))
                try:
                    yield Stack(installation, supervisor, addresses)
                finally:
                    keeper.cancel()
                    rotation.cancel()
        finally:
            installation.addresses = None


@asynccontextmanager
async def running_stack(
    installation: Installation, port: int = 0, settings: Mapping[str, str] | None = None
) -> AsyncIterator[Stack]:
    """`settings` are PELLEH_* variables for every service."""
    with installation.locked():
        port = free_port(port)
        if installation.unfinished_restore.exists():
            raise LaunchError("A restore was interrupted. Run `pelleh restore` again first.")
    async with running_servers(installation, f"http://{LOOPBACK}:{port}") as stack:
        for service in SERVICES:
            await stack.start_service(service, {**(settings or {}), "PELLEH_HOST": LOOPBACK, "PELLEH_PORT": str(port)})
        await stack.ready()
        yield stack


@asynccontextmanager
async def reachable_servers(installation: Installation) -> AsyncIterator[Addresses]:
    """For commands: the servers of a running `pelleh up`, or else servers started for as long as they are needed."""
    async with AsyncExitStack() as stack:

        async def reach() -> Addresses:
            with suppress(FolderInUseError):
                return (await stack.enter_async_context(running_servers(installation))).addresses
            # Another command's servers are about to stop, so only a whole stack is joined.
            if (addresses := installation.addresses) and addresses.web:
                return addresses
            raise ConnectionError("the data folder is in use")

        yield await servers.patiently("Pelleh", installation, reach)


async def keep_stream(url: str) -> None:
    """No service may create the stream, since that right would let it forge another's events."""
    while True:
        await asyncio.sleep(STREAM_CHECK_SECONDS)
        with suppress(OSError, NatsError):
            await servers.ensure_stream(url)
