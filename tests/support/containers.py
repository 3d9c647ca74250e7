"""MongoDB and NATS in containers, set up as the launcher sets up its own."""

from contextlib import contextmanager

import docker
from pymongo import MongoClient
from testcontainers.core.container import DockerContainer
from testcontainers.core.wait_strategies import LogMessageWaitStrategy

from pelleh.launcher.servers import MONGO_URL, NATS_URL, nats_configuration

# A replica set with users needs a key file that the server's own user owns.
_MONGO = (
    "head -c 48 /dev/urandom | base64 > /tmp/key && chmod 400 /tmp/key && chown mongodb /tmp/key"
    " && exec docker-entrypoint.sh mongod --replSet pelleh --keyFile /tmp/key --bind_ip_all"
)


def docker_answers():
    try:
        return docker.from_env(timeout=3).ping()
    except docker.errors.DockerException:
        return False


@contextmanager
def containerised_servers(installation):
    """Yields the variables that point the launcher at the containers."""
    with installation.locked():
        secrets = installation.secrets
    mongo = (
        DockerContainer("mongo:8.0", entrypoint=["sh", "-c", _MONGO])
        .with_envs(MONGO_INITDB_ROOT_USERNAME="admin", MONGO_INITDB_ROOT_PASSWORD=secrets.mongo["admin"])
        .with_env("GLIBC_TUNABLES", "glibc.pthread.rseq=1")
        .with_exposed_ports(27017)
        .waiting_for(LogMessageWaitStrategy(r"(?s)init process complete.*Waiting for connections"))
    )
    nats = (
        DockerContainer("nats:2.9-alpine", entrypoint=["sh", "-c", 'echo "$CONF" > /c && exec nats-server -c /c'])
        .with_env("CONF", nats_configuration(installation, 4222, "/data", host="0.0.0.0"))
        .with_exposed_ports(4222)
    )
    with mongo, nats:
        mongo_url = f"mongodb://admin:{secrets.mongo['admin']}@{_address(mongo, 27017)}/?directConnection=true"
        with MongoClient(mongo_url) as client:
            client.admin.command("replSetInitiate", {"_id": "pelleh", "members": [{"_id": 0, "host": "localhost"}]})
        yield {MONGO_URL: mongo_url, NATS_URL: f"nats://admin:{secrets.nats['admin']}@{_address(nats, 4222)}"}


def _address(container, port):
    return f"{container.get_container_host_ip()}:{container.get_exposed_port(port)}"
