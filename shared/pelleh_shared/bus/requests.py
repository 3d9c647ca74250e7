"""Answers the requests that reach a service."""

import asyncio
from contextlib import nullcontext
from typing import Any

import orjson
from faststream.message import StreamMessage
from nats.aio.msg import Msg

from pelleh_shared import metrics
from pelleh_shared.bus.client import Asked, Bus
from pelleh_shared.bus.topology import request_subject, sender_of
from pelleh_shared.ids import SYSTEM
from pelleh_shared.messages import Command, Model
from pelleh_shared.refusal import FORBIDDEN, UNAVAILABLE, Refusal
from pelleh_shared.runtime import dispatch
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.runtime.storage import Storage
from pelleh_shared.store.provenance import owners_read
from pelleh_shared.telemetry import span

MAX_IN_FLIGHT = 1000


class RequestDesk:
    def __init__(self, features: Feature, storage: Storage, bus: Bus) -> None:
        self._features, self._storage, self._bus = features, storage, bus
        self._requests = {request.__name__: request for request in features.handlers}
        self._in_flight: set[asyncio.Task[None]] = set()
        subject = request_subject("*", bus.service)
        bus.broker.subscriber(subject, queue=bus.service, no_reply=True, decoder=undecoded)(self._accept)

    async def _accept(self, message: Msg) -> None:
        """Requests wait for other services, so each gets a task. Past the limit a quick no beats a long queue."""
        if len(self._in_flight) >= MAX_IN_FLIGHT:
            await self._bus.nats.publish(message.reply, _refused(UNAVAILABLE()))
            return
        task = asyncio.create_task(self._reply(message))
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _reply(self, message: Msg) -> None:
        try:
            with dispatch.refusing_failures(), owners_read() as owners:
                asked = Asked.model_validate_json(message.data)
                reply = (await self._answer(asked, sender_of(message.subject))).model_dump_json().encode()
                others = orjson.dumps(list(owners - {asked.call.person, SYSTEM}))
                await self._bus.nats.publish(message.reply, b'{"reply":%b,"others":%b}' % (reply, others))
        except Refusal as refusal:
            await self._bus.nats.publish(message.reply, _refused(refusal))

    async def _answer(self, asked: Asked, sender: str) -> Model:
        request_type = self._requests[asked.name]
        if sender not in request_type.senders:
            raise FORBIDDEN()
        traced = span(asked.name, asked.trace, "SERVER") if request_type.traced else nullcontext()
        with traced, metrics.REQUESTS.labels(asked.name).time(), dispatch.refusing_failures():
            request = request_type.model_validate(asked.body)
            context = Context(self._storage, self._bus, asked.call)
            if asked.mode == "run":
                return await dispatch.run(self._features, context, request)
            if not isinstance(request, Command):
                raise FORBIDDEN()
            return await dispatch.propose(self._features, context, request)


async def undecoded(message: StreamMessage[Any]) -> Any:
    """Hand a subscriber the NATS message itself, for its subject and its acknowledgements."""
    return message.raw_message


def _refused(refusal: Refusal) -> bytes:
    return orjson.dumps({"refusal": refusal.as_dict()})
