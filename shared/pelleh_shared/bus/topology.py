"""Subjects, the stream, and what each service's NATS user may do with them.

A subject names its sender, and a user may publish only under its own name. That is how a receiver knows who spoke.
"""

import zlib

from pelleh_shared.messages import ServiceName

STREAM = "PELLEH"
PARTITIONS = 2
LEDGER = "ledger"
ACK_WAIT_SECONDS = 3


def request_subject(sender: str, service: str) -> str:
    return f"ask.{sender}.{service}"


def commit_subject(sender: str, service: str, lane: str) -> str:
    return f"commits.{sender}.{service}.{lane}"


def sender_of(subject: str) -> str:
    return subject.split(".")[1]


def lane_of(owner: str) -> str:
    """One owner's commits share a lane, and a lane has one message in flight, which keeps them in order."""
    return str(zlib.crc32(owner.encode()) % PARTITIONS)


def lanes(service: ServiceName) -> list[str]:
    return [str(lane) for lane in range(PARTITIONS)] + ([LEDGER] if service == "audit" else [])


def durable(service: str, lane: str) -> str:
    return f"{service}-{lane}"


def inbox_prefix(service: str) -> str:
    return f"_IN_{service}"


def permissions(service: ServiceName) -> dict[str, object]:
    """`$JS.API.>` would let a user read every stored message, so each call is granted for its own durables."""
    calls = ("API.CONSUMER.INFO", "API.CONSUMER.MSG.NEXT")
    own = [durable(service, lane) for lane in lanes(service)]
    publish = [request_subject(service, "*"), commit_subject(service, "*", "*"), f"$JS.API.STREAM.INFO.{STREAM}"]
    publish += [f"$JS.{call}.{STREAM}.{name}" for call in calls for name in own]
    publish += [f"$JS.ACK.{STREAM}.{name}.>" for name in own]
    subscribe = [request_subject("*", service), f"{inbox_prefix(service)}.>"]
    return {"publish": publish, "subscribe": subscribe, "allow_responses": True}
