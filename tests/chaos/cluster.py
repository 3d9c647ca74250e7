"""Three NATS nodes and a three-member replica set on loopback."""

import asyncio
import json
import os
from contextlib import asynccontextmanager, closing, suppress

import nats
from pymongo import MongoClient
from pymongo.errors import PyMongoError

from pelleh.launcher import binaries
from pelleh.launcher.installation import ADMIN, LOOPBACK, free_port, write_private
from pelleh.launcher.processes import Supervisor
from pelleh.launcher.servers import MONGO_URL, NATS_URL, nats_configuration, patiently
from pelleh_shared.bus.topology import STREAM
from pelleh_shared.store.mongo import connect

MEMBERS = range(3)


class Cluster:
    def __init__(self, installation, supervisor):
        self.installation, self.supervisor = installation, supervisor
        self.mongo_ports, self.nats_ports, self.route_ports = ([free_port() for _ in MEMBERS] for _ in range(3))
        secrets, hosts = installation.secrets, ",".join(f"{LOOPBACK}:{port}" for port in self.mongo_ports)
        self.mongo_url = f"mongodb://{ADMIN}:{secrets.mongo[ADMIN]}@{hosts}/?replicaSet=chaos"
        self.nats_url = ",".join(f"nats://{ADMIN}:{secrets.nats[ADMIN]}@{LOOPBACK}:{port}" for port in self.nats_ports)

    async def leader(self, server):
        """The name of the process that leads MongoDB, or JetStream's stream."""
        if server == "mongo":
            with closing(connect(self.mongo_url)) as client:
                primary = (await client.admin.command("hello"))["primary"]
            return f"mongo-{self.mongo_ports.index(int(primary.rpartition(':')[2]))}"
        async with await nats.connect(self.nats_url.split(",")) as client:
            return (await client.jetstream().stream_info(STREAM)).cluster.leader

    async def start(self):
        folder = self.installation.folder
        write_private(folder / "mongo.key", self.installation.secrets.replica_set_key)
        routes = [f"nats://{LOOPBACK}:{port}" for port in self.route_ports]
        for member in MEMBERS:
            name = f"nats-{member}"
            settings = json.loads(nats_configuration(self.installation, self.nats_ports[member], str(folder / name)))
            settings["cluster"] = {"name": "chaos", "listen": routes[member].removeprefix("nats://"), "routes": routes}
            write_private(folder / f"{name}.conf", json.dumps(settings | {"server_name": name}))
            await self.supervisor.start(name, [binaries.nats_server(), "--config", folder / f"{name}.conf"])

            name = f"mongo-{member}"
            (folder / name).mkdir()
            options = f"--bind_ip {LOOPBACK} --port {self.mongo_ports[member]} --replSet chaos --nounixsocket --quiet"
            argv = [binaries.mongod(), *options.split(), "--dbpath", folder / name, "--keyFile", folder / "mongo.key"]
            await self.supervisor.start(name, [*argv, "--oplogSize", "512"], {"GLIBC_TUNABLES": "glibc.pthread.rseq=1"})
        await patiently("The replica set", self.installation, lambda: asyncio.to_thread(self._initiate))

    def _initiate(self):
        members = [{"_id": member, "host": f"{LOOPBACK}:{self.mongo_ports[member]}"} for member in MEMBERS]
        configuration = {"_id": "chaos", "members": members, "settings": {"electionTimeoutMillis": 3000}}
        with MongoClient(LOOPBACK, self.mongo_ports[0], directConnection=True) as first, suppress(PyMongoError):
            first.admin.command("replSetInitiate", configuration)
        with MongoClient([member["host"] for member in members], replicaSet="chaos") as client:
            client.admin.command("createUser", ADMIN, pwd=self.installation.secrets.mongo[ADMIN], roles=["root"])


@asynccontextmanager
async def clustered(installation):
    """While it lasts, the launcher uses these servers and starts none of its own."""
    with installation.locked():
        pass
    async with Supervisor(installation.logs, grace_seconds=2) as supervisor:
        cluster = Cluster(installation, supervisor)
        await cluster.start()
        os.environ.update({MONGO_URL: cluster.mongo_url, NATS_URL: cluster.nats_url})
        try:
            yield cluster
        finally:
            del os.environ[MONGO_URL], os.environ[NATS_URL]
