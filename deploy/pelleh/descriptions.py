"""`pelleh describe`: the HTTP API as OpenAPI, and the bus as AsyncAPI."""

import json
from typing import Any, Literal

import typer


def describe(interface: Literal["openapi", "asyncapi"]) -> None:
    """Print the OpenAPI description of the HTTP API, or the AsyncAPI description of the bus."""
    typer.echo(json.dumps(_openapi() if interface == "openapi" else _asyncapi(), indent=1, ensure_ascii=False))


def _openapi() -> dict[str, Any]:
    from pelleh_gateway.app import create_app

    return create_app().openapi()


def _asyncapi() -> Any:
    """A service subscribes once for all its messages, so each is declared here on a broker that never connects."""
    from faststream.nats import NatsBroker
    from faststream.specification import AsyncAPI

    from pelleh.serving import features_of
    from pelleh_shared.bus.topology import commit_subject, request_subject
    from pelleh_shared.messages import SERVICES
    from pelleh_shared.runtime.feature import Feature
    from pelleh_shared.runtime.grants import grants

    broker = NatsBroker()

    def declare(subject: str, service: str, message: type, description: str) -> None:
        async def handler(body: Any) -> None: ...

        handler.__annotations__["body"] = message
        broker.subscriber(subject, title=f"{service}:{message.__name__}", description=description)(handler)

    for service in SERVICES:
        own = features_of(service)
        for request in own.handlers:
            note = f"From {', '.join(request.senders)}. Answered with {request.reply_type().__name__}."
            declare(request_subject("*", service), service, request, note)
        # Several features may react to one event.
        for reaction in {it.event: it for it in Feature.combine(own, grants(own)).reactions}.values():
            note = f"Sealed in a commit of {', '.join(reaction.sources)}."
            declare(commit_subject("*", service, "*"), service, reaction.event, note)
    return AsyncAPI(broker, title="Pelleh").to_specification().to_jsonable()
