"""A service's connection to NATS, and asking other services over it."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Literal, cast

import orjson
from faststream.nats import NatsBroker
from nats.aio.client import Client
from nats.errors import Error as NatsError
from nats.errors import MaxPayloadError

from pelleh_shared.bus.topology import inbox_prefix, request_subject
from pelleh_shared.contracts.cards import Proposal
from pelleh_shared.ids import SYSTEM
from pelleh_shared.messages import Call, Command, Json, Model, Reply, Request, ServiceName
from pelleh_shared.refusal import TOO_LARGE, UNAVAILABLE, Refusal
from pelleh_shared.settings import Settings
from pelleh_shared.store.provenance import note_read
from pelleh_shared.telemetry import traceparent

logger = logging.getLogger(__name__)

REPLY_MARGIN_SECONDS = 3


class Asked(Model):
    """A request on the wire."""

    name: str
    mode: Literal["run", "propose"]
    call: Call
    trace: str
    body: Json


class Bus:
    def __init__(self, service: ServiceName, settings: Settings) -> None:
        self.service = service
        self._timeout = settings.wait_seconds + REPLY_MARGIN_SECONDS
        self.screen: Callable[[Request[Any], Call, Sequence[str]], Awaitable[None]] | None = None
        """Given the other owners whose data went into a learner's reply, it may refuse to pass that on."""
        self.broker = NatsBroker(
            settings.nats_url.get_secret_value().split(","),
            name=f"pelleh-{service}",
            inbox_prefix=inbox_prefix(service),
            max_reconnect_attempts=-1,
            reconnect_time_wait=1,
            ping_interval=2,
            error_cb=_log_trouble,
            logger=None,
            apply_types=False,
            graceful_timeout=2,
        )

    @property
    def nats(self) -> Client:
        return self.broker.connection

    async def ask(self, request: Request[Reply], call: Call, *, service: ServiceName | None = None) -> Reply:
        """`service` is for the requests that every service answers."""
        reply = await self._send(request, "run", call, service or request.service)
        return cast(Reply, request.reply_type().model_validate(reply))

    async def propose(self, command: Command[Any], call: Call) -> Proposal:
        return Proposal.model_validate(await self._send(command, "propose", call, command.service))

    async def _send(self, request: Request[Any], mode: Literal["run", "propose"], call: Call, service: str) -> Json:
        body = request.model_dump(mode="json")
        asked = Asked(name=type(request).__name__, mode=mode, call=call, trace=traceparent(), body=body)
        if not self.nats.is_connected:
            raise UNAVAILABLE()
        try:
            message = await self.nats.request(
                request_subject(self.service, service), asked.model_dump_json().encode(), self._timeout
            )
        except MaxPayloadError as error:
            raise TOO_LARGE() from error
        except NatsError as error:
            raise UNAVAILABLE() from error
        answer = orjson.loads(message.data)
        if "refusal" in answer:
            raise Refusal(**answer["refusal"])
        if others := answer.get("others"):
            note_read(others)
            as_learner = set(call.caller.roles) & set(request.roles) == {"learner"}
            if self.screen and as_learner and call.caller.id != SYSTEM:
                await self.screen(request, call, others)
        return cast(Json, answer["reply"])


async def _log_trouble(error: Exception) -> None:
    logger.warning("the connection to NATS has trouble: %s", type(error).__name__)
