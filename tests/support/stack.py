"""The real system for tests: the launcher's own processes, on containers where a Docker engine answers."""

import asyncio
import os
from contextlib import ExitStack, asynccontextmanager, closing

from pelleh.launcher.installation import Installation
from pelleh.launcher.stack import running_stack
from pelleh_shared.runtime.storage import Storage
from pelleh_shared.store import mongo
from pelleh_shared.store.commit import unseal_json
from tests.support.containers import containerised_servers, docker_answers

SETTINGS = {
    "PELLEH_REQUESTS_PER_MINUTE": "100000",
    "PELLEH_SIGN_UPS_PER_HOUR": "100000",
    "PELLEH_KEY_CACHE_SECONDS": "1",
    # Speech is off, whatever models the developer has downloaded.
    "PELLEH_SPEECH_MODELS": os.devnull,
    # Tests of the 202 answer stop a service; elsewhere a busy machine must not cause one.
    "PELLEH_WAIT_SECONDS": "20",
}


@asynccontextmanager
async def started(folder, **settings):
    """A stack of its own, for a test that stops or breaks things. `wait_seconds=1` sets PELLEH_WAIT_SECONDS."""
    variables = SETTINGS | {f"PELLEH_{name.upper()}": str(value) for name, value in settings.items()}
    async with running_stack(Installation(folder), settings=variables) as stack:
        yield stack


@asynccontextmanager
async def started_on_best_servers(folder, **settings):
    with ExitStack() as cleanup:
        if docker_answers():
            os.environ.update(cleanup.enter_context(containerised_servers(Installation(folder))))
        async with started(folder, **settings) as stack:
            # Stacks that start later run servers of their own.
            for name in ("PELLEH_ADMIN_MONGO_URL", "PELLEH_ADMIN_NATS_URL"):
                os.environ.pop(name, None)
            yield stack


def as_admin(stack):
    return closing(mongo.connect(stack.addresses.mongo))


def storage_of(stack, service, views=()):
    """The service's database, opened with that service's own credentials."""
    return Storage(service, stack.installation.settings(service, stack.addresses), views)


async def events_of(stack, service, person):
    """(type, body) for everything that a service has logged about a person."""
    storage = storage_of(stack, service)
    with closing(storage.client):
        commits = await storage.log.collection.find({"owner": person}, sort=[("at", 1), ("version", 1)]).to_list(None)
        return [
            event
            for commit in commits
            for event in zip(commit["types"], await unseal_json(storage.vault, commit), strict=True)
        ]


async def eventually(check, seconds=40):
    """The first truthy result of an async check."""
    async with asyncio.timeout(seconds):
        while not (result := await check()):  # noqa: ASYNC110 (it polls other processes)
            await asyncio.sleep(0.1)
    return result
