"""Starts and provisions MongoDB and NATS for a data folder, unless the settings name servers that run already."""

import asyncio
import json
import os
import shutil
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from typing import TypeVar

import nats
from nats.errors import Error as NatsError
from pymongo import MongoClient
from pymongo.errors import PyMongoError

from pelleh.launcher import binaries
from pelleh.launcher.installation import (
    ADMIN,
    LOOPBACK,
    Installation,
    LaunchError,
    free_port,
    with_login,
    write_private,
)
from pelleh.launcher.processes import Supervisor
from pelleh.provisioning import provision_mongo, provision_nats
from pelleh_shared.bus.topology import permissions
from pelleh_shared.messages import SERVICES
from pelleh_shared.store import mongo

T = TypeVar("T")

PATIENCE_SECONDS = 90
REPLICA_SET = "pelleh"

MONGO_URL, NATS_URL = "PELLEH_ADMIN_MONGO_URL", "PELLEH_ADMIN_NATS_URL"


async def start_mongo(installation: Installation, supervisor: Supervisor) -> str:
    """Returns the administrator's URL, once the services' users exist."""
    url = os.environ.get(MONGO_URL) or await _run_mongo(installation, supervisor)
    passwords = {service: installation.secrets.mongo[service] for service in SERVICES}
    with closing(mongo.connect(url)) as client:
        await patiently("MongoDB", installation, lambda: provision_mongo(client, passwords))
    return url


async def start_nats(installation: Installation, supervisor: Supervisor) -> str:
    url = os.environ.get(NATS_URL) or await _run_nats(installation, supervisor)
    await patiently("NATS", installation, lambda: ensure_stream(url))
    return url


async def ensure_stream(url: str) -> None:
    async def quiet(_: Exception) -> None: ...

    client = await nats.connect(url.split(","), max_reconnect_attempts=1, reconnect_time_wait=0.05, error_cb=quiet)
    try:
        await provision_nats(client.jetstream(), replicas=min(3, len(url.split(","))))
    finally:
        await client.close()


async def patiently(what: str, installation: Installation, attempt: Callable[[], Awaitable[T]]) -> T:
    deadline = asyncio.get_running_loop().time() + PATIENCE_SECONDS
    while True:
        try:
            return await attempt()
        except (OSError, PyMongoError, NatsError) as error:
            if asyncio.get_running_loop().time() > deadline:
                raise LaunchError(f"{what} did not start ({error}). The logs are in {installation.logs}.") from error
            await asyncio.sleep(0.1)


def nats_users(installation: Installation) -> list[dict[str, object]]:
    passwords = installation.secrets.nats
    users: list[dict[str, object]] = [{"user": ADMIN, "password": passwords[ADMIN]}]
    return users + [{"user": name, "password": passwords[name], "permissions": permissions(name)} for name in SERVICES]


def nats_configuration(installation: Installation, port: int, store: str, host: str = LOOPBACK) -> str:
    users = nats_users(installation)
    settings = {"host": host, "port": port, "jetstream": {"store_dir": store}, "authorization": {"users": users}}
    return json.dumps(settings, indent=2, ensure_ascii=False)


async def _run_nats(installation: Installation, supervisor: Supervisor) -> str:
    port, configuration = free_port(), installation.folder / "nats.conf"
    write_private(configuration, nats_configuration(installation, port, str(installation.folder / "nats")))
    await supervisor.start("nats", [await asyncio.to_thread(binaries.nats_server), "--config", configuration])
    return f"nats://{ADMIN}:{installation.secrets.nats[ADMIN]}@{LOOPBACK}:{port}"


def discard_jetstream(installation: Installation) -> None:
    """JetStream syncs to disk only now and then, so after a crash it is rebuilt from the logs, not trusted."""
    shutil.rmtree(installation.folder / "nats", ignore_errors=True)


async def _run_mongo(installation: Installation, supervisor: Supervisor) -> str:
    port, data, key_file = free_port(), installation.folder / "mongo", installation.folder / "mongo.key"
    data.mkdir(exist_ok=True)
    write_private(key_file, installation.secrets.replica_set_key)
    options = f"--bind_ip {LOOPBACK} --port {port} --replSet {REPLICA_SET} --nounixsocket --quiet --oplogSize 512"
    # The profiler's slow-query lines would copy queries into a log file.
    options += " --wiredTigerCacheSizeGB 1 --slowms 600000 --setParameter diagnosticDataCollectionEnabled=false"
    mongod = await asyncio.to_thread(binaries.mongod)
    argv = [str(part) for part in (mongod, *options.split(), "--dbpath", data, "--keyFile", key_file)]
    # Without this, MongoDB 8's allocator crashes on some Linux kernels.
    await supervisor.start("mongo", argv, {"GLIBC_TUNABLES": "glibc.pthread.rseq=1"})
    anonymous = f"mongodb://{LOOPBACK}:{port}/?directConnection=true"
    password = installation.secrets.mongo[ADMIN]
    await patiently("MongoDB", installation, lambda: asyncio.to_thread(_make_primary, anonymous, port, password))
    return with_login(anonymous, ADMIN, password)


def _make_primary(anonymous: str, port: int, password: str) -> None:
    """Make a one-member replica set on first start. Later, move that member to this run's port."""
    configuration = {"_id": REPLICA_SET, "members": [{"_id": 0, "host": f"{LOOPBACK}:{port}"}]}
    with MongoClient[mongo.Document](anonymous, serverSelectionTimeoutMS=200) as client:
        # All three are allowed only from this machine, and only until the first user exists.
        for command in (
            {"replSetInitiate": configuration},
            {"replSetReconfig": configuration | {"version": 1}, "force": True},
            {"createUser": ADMIN, "pwd": password, "roles": ["root"]},
        ):
            if not client.admin.command("hello").get("isWritablePrimary") or "createUser" in command:
                with suppress(PyMongoError):
                    client.admin.command(command)
    with MongoClient[mongo.Document](with_login(anonymous, ADMIN, password), serverSelectionTimeoutMS=200) as client:
        if "setName" not in client.admin.command("hello"):
            client.admin.command({"replSetReconfig": configuration | {"version": 1}, "force": True})
