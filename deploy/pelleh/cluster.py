"""`pelleh credentials` and `pelleh provision`: for servers that the launcher does not run."""

import hashlib
import json
import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from pelleh.terminal import run

COMPOSE_MONGO = "mongodb://mongo:27017/?replicaSet=pelleh"
COMPOSE_NATS = "nats://nats:4222"


def credentials(
    folder: Path,
    mongo_url: Annotated[str, typer.Option(help="With the login of an existing administrator.")] = COMPOSE_MONGO,
    nats_url: Annotated[str, typer.Option(help="A cluster's URLs, separated by commas.")] = COMPOSE_NATS,
) -> None:
    """Write each service's variables and NATS's users into a folder. Run again, it keeps the same secrets."""
    from pelleh.launcher import servers
    from pelleh.launcher.installation import ADMIN, Addresses, Installation, with_login, write_private
    from pelleh_shared.messages import SERVICES

    async def work() -> None:
        installation = Installation(folder)
        with installation.locked():
            known, addresses = installation.secrets, Addresses(mongo=mongo_url, nats=nats_url)
            files = {name: installation.environment(name, addresses) for name in SERVICES}
            nats = {
                servers.NATS_URL: ",".join(with_login(url, ADMIN, known.nats[ADMIN]) for url in nats_url.split(","))
            }
            mongo = mongo_url if "@" in mongo_url else with_login(mongo_url, ADMIN, known.mongo[ADMIN])
            passwords = {_password_variable(name): known.mongo[name] for name in SERVICES}
            root = {"MONGO_INITDB_ROOT_USERNAME": ADMIN, "MONGO_INITDB_ROOT_PASSWORD": known.mongo[ADMIN]}
            others = {
                "provision": nats | {servers.MONGO_URL: mongo} | passwords,
                "keeper": nats,
                "mongo": root | {"REPLICA_SET_KEY": known.replica_set_key},
                "grafana": {
                    "GF_SECURITY_ADMIN_PASSWORD": hashlib.sha256(
                        f"grafana:{known.replica_set_key}".encode()
                    ).hexdigest()[:32]
                },
            }
            for name, variables in (*files.items(), *others.items()):
                write_private(installation.folder / f"{name}.env", "".join(f"{k}={v}\n" for k, v in variables.items()))
            users = {"authorization": {"users": servers.nats_users(installation)}}
            write_private(installation.folder / "nats.conf", json.dumps(users, indent=2))
        typer.echo(f"Wrote {installation.folder}. Keep a copy of secrets.json: no data opens without it.")

    run(work())


def provision(
    keep: Annotated[bool, typer.Option(help="Instead, stay and make the stream again whenever it is lost.")] = False,
) -> None:
    """Make MongoDB's users and indexes, and NATS's stream and durables. Safe to run again."""
    from nats.errors import Error as NatsError
    from pymongo.errors import PyMongoError

    from pelleh.launcher import servers
    from pelleh.launcher.installation import LaunchError
    from pelleh.launcher.stack import keep_stream
    from pelleh.provisioning import provision_mongo
    from pelleh_shared.messages import SERVICES
    from pelleh_shared.store import mongo

    def variable(name: str) -> str:
        if value := os.environ.get(name):
            return value
        raise LaunchError(f"{name} is not set. `pelleh credentials` writes it to provision.env.")

    async def work() -> None:
        nats_url = variable(servers.NATS_URL)
        if keep:
            await keep_stream(nats_url)
        passwords = {service: variable(_password_variable(service)) for service in SERVICES}
        try:
            with closing(mongo.connect(variable(servers.MONGO_URL))) as client:
                await provision_mongo(client, passwords)
            await servers.ensure_stream(nats_url)
        except (OSError, PyMongoError, NatsError) as error:
            raise LaunchError(f"Provisioning did not finish: {error}") from None
        typer.echo("Users, indexes, the stream and its durables are in place.")

    run(work())


def _password_variable(service: str) -> str:
    return f"PELLEH_{service.upper()}_MONGO_PASSWORD"
