"""Users, indexes, the stream and its durables. Every step can be run again."""

from collections.abc import Mapping

from nats.js import JetStreamContext
from nats.js.api import AckPolicy, ConsumerConfig, RetentionPolicy, StreamConfig
from nats.js.errors import NotFoundError

from pelleh_audit.ledger.chain import LEDGER, LEDGER_INDEXES
from pelleh_shared.bus import topology
from pelleh_shared.bus.parking import PARKED
from pelleh_shared.ids import new_id
from pelleh_shared.messages import SERVICES, ServiceName
from pelleh_shared.store import shares
from pelleh_shared.store.log import LOG, STREAM_ORDER
from pelleh_shared.store.mongo import VAULT, Client, Document, database_name


def privileges(service: ServiceName) -> list[Document]:
    """A log can be read and added to, and nothing else. Only audit may destroy a key."""

    def allow(database: str, collection: str, *actions: str) -> Document:
        return {"resource": {"db": database_name(database), "collection": collection}, "actions": list(actions)}

    granted = [
        allow(service, LOG, "find", "insert", "changeStream"),
        allow(service, PARKED, "find", "insert", "update", "remove"),
        allow(VAULT, "keys", "find", "insert", *(["update"] if service == "audit" else [])),
        {
            "resource": {"db": shares.DATABASE, "collection": shares.COLLECTION},
            "actions": ["find", "insert", *(["remove"] if service == "audit" else [])],
        },
    ]
    return [*granted, allow(service, LEDGER, "find", "insert")] if service == "audit" else granted


async def provision_mongo(client: Client, passwords: Mapping[ServiceName, str]) -> None:
    admin = client["admin"]
    roles = {role["role"] for role in (await admin.command("rolesInfo"))["roles"]}
    users = {user["user"] for user in (await admin.command("usersInfo"))["users"]}
    for service in SERVICES:
        name = database_name(service)
        derived = [{"role": "readWrite", "db": database_name(f"{service}_derived")}]
        await admin.command(
            "updateRole" if name in roles else "createRole", name, privileges=privileges(service), roles=derived
        )
        if name not in users:
            await admin.command("createUser", name, pwd=passwords[service], roles=[name], mechanisms=["SCRAM-SHA-256"])
        await client[name][LOG].create_index(STREAM_ORDER, unique=True)
        await client[name][LOG].create_index([("owner", 1), *STREAM_ORDER])
        await client[name][LOG].create_index("card", sparse=True)
    await client[database_name("audit")][LEDGER].create_indexes(LEDGER_INDEXES)
    await client[database_name(VAULT)]["keys"].create_index("destroyed_at", sparse=True)
    if len((await admin.command("hello"))["hosts"]) == 1:
        await shares.prepare(client)


async def provision_nats(jetstream: JetStreamContext, replicas: int = 1) -> None:
    """A work queue: a parcel is gone once it is acknowledged. A new description tells the relays to send all again."""
    try:
        await jetstream.stream_info(topology.STREAM)
    except NotFoundError:
        await jetstream.add_stream(
            StreamConfig(
                name=topology.STREAM,
                description=new_id(),
                subjects=[topology.commit_subject("*", "*", "*")],
                retention=RetentionPolicy.WORK_QUEUE,
                num_replicas=replicas,
            )
        )
    present = {consumer.name for consumer in await jetstream.consumers_info(topology.STREAM)}
    for service in SERVICES:
        for lane in topology.lanes(service):
            if (name := topology.durable(service, lane)) not in present:
                config = ConsumerConfig(
                    durable_name=name,
                    filter_subject=topology.commit_subject("*", service, lane),
                    ack_policy=AckPolicy.EXPLICIT,
                    ack_wait=topology.ACK_WAIT_SECONDS,
                    max_ack_pending=1,
                )
                await jetstream.add_consumer(topology.STREAM, config)
