"""Runs the services' own handlers inside this process, so that a command needs only MongoDB and burdens no service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import cast

from pelleh.launcher.installation import Addresses, Installation, LaunchError
from pelleh.launcher.stack import reachable_servers
from pelleh.serving import features_of
from pelleh_shared.bus.client import Bus
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Call, Caller, Reply, Request, ServiceName
from pelleh_shared.refusal import ERASED
from pelleh_shared.runtime import dispatch
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.service import Service
from pelleh_shared.runtime.storage import Storage
from pelleh_shared.store.vault import KeyDestroyedError

CONSOLE = Caller(id="console", roles=("operator",))


class Console(Bus):
    """Stands in for the bus. A service's package is imported when it is first asked."""

    def __init__(self, installation: Installation, addresses: Addresses) -> None:
        super().__init__("audit", installation.settings("audit", addresses))
        self._installation, self.addresses = installation, addresses
        self._services: dict[ServiceName, Service] = {}
        self._logs: dict[ServiceName, Storage] = {}

    async def ask(self, request: Request[Reply], call: Call, *, service: ServiceName | None = None) -> Reply:
        owner = self._service(service or request.service)
        try:
            return cast(Reply, await dispatch.run(owner.features, Context(owner.storage, self, call), request))
        except KeyDestroyedError:
            raise ERASED() from None

    async def run(self, request: Request[Reply]) -> Reply:
        return await self.ask(request, Call(caller=CONSOLE, command_id=new_id()))

    def context(self, name: ServiceName) -> Context:
        return Context(self._service(name).storage, self, Call(caller=CONSOLE, command_id=new_id()))

    def storage(self, name: ServiceName) -> Storage:
        """Without its views, which spares importing the service."""
        if name not in self._logs:
            self._logs[name] = Storage(name, self._installation.settings(name, self.addresses))
        return self._logs[name]

    def close(self) -> None:
        for storage in (*self._logs.values(), *(service.storage for service in self._services.values())):
            storage.client.close()

    def _service(self, name: ServiceName) -> Service:
        if name not in self._services:
            self._services[name] = Service(name, features_of(name), self._installation.settings(name, self.addresses))
        return self._services[name]


@asynccontextmanager
async def console_of(data_dir: Path) -> AsyncIterator[Console]:
    installation = Installation(data_dir)
    if not installation.exists:
        raise LaunchError(f"There is no Pelleh in {installation.folder}. Name its folder with --data-dir.")
    async with reachable_servers(installation) as addresses:
        with closing(Console(installation, addresses)) as console:
            yield console
