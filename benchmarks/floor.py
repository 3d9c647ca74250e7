"""The floor under a submission: its four commits, two requests and deliveries, the ledger's too, with empty handlers.

Plain FastStream services with its OTel middleware. They keep no order, seal nothing and check nobody.
Run as `python -m benchmarks.floor SERVICE MONGO_URL NATS_URL PORT`.
"""

import asyncio
import sys
from typing import Any, cast

import uvicorn
import uvloop
from fastapi import FastAPI
from faststream.nats import JStream, NatsBroker
from faststream.nats.opentelemetry import NatsTelemetryMiddleware
from opentelemetry.sdk.trace import TracerProvider

from pelleh_shared.ids import new_id
from pelleh_shared.store import mongo
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.log import EventLog

SERVICES = ("audit", "grading", "lesson", "gateway")
WORKERS = 64
STREAM = JStream("FLOOR", subjects=["floor.events.>"])

Body = dict[str, Any]


async def serve(service: str, mongo_url: str, nats_url: str, port: str) -> None:
    telemetry = NatsTelemetryMiddleware(tracer_provider=TracerProvider())
    broker = NatsBroker(nats_url, middlewares=[telemetry], logger=None)
    log = EventLog(mongo.connect(mongo_url)["floor"][service])
    waiting: dict[str, asyncio.Future[None]] = {}

    async def commit(submission: str, to: str = "") -> None:
        await log.append(cast(Commit, {"_id": new_id(), "submission": submission, "to": to}))

    def on(name: str, handler: Any) -> None:
        broker.subscriber(f"floor.events.{name}", stream=STREAM, durable=name, max_workers=WORKERS)(handler)

    async def submit(body: Body) -> Any:
        submission = new_id()
        waiting[submission] = asyncio.get_running_loop().create_future()
        await commit(submission, "grading")
        await waiting[submission]
        del waiting[submission]
        return await (await broker.request(body, "floor.verdicts", timeout=20)).decode()

    async def verdicts(_: Body) -> Body:
        return {"status": "graded"}

    async def grade(body: Body) -> None:
        await commit(body["submission"], "lesson")

    async def conclude(body: Body) -> None:
        await commit(body["submission"])  # The flashcards of the mistakes.
        await commit(body["submission"])
        waiting[body["submission"]].set_result(None)

    async def record(body: Body) -> None:
        await commit(body["submission"])

    if service == "lesson":
        broker.subscriber("floor.submit", max_workers=WORKERS)(submit)
    if service == "grading":
        broker.subscriber("floor.verdicts", max_workers=WORKERS)(verdicts)
    if service != "gateway":
        on(service, {"lesson": conclude, "grading": grade, "audit": record}[service])
    await broker.start()
    if service == "gateway":
        await _gateway(broker, int(port))
    elif service == "audit":
        await asyncio.Event().wait()
    else:
        await _relay(broker, log)


async def _relay(broker: NatsBroker, log: EventLog) -> None:
    async for commits, _ in mongo.inserts(log.collection, {}, None, 2000):
        deliveries = [(commit, to) for commit in commits for to in (commit["to"], "audit") if to]
        await asyncio.gather(*(broker.publish(one, f"floor.events.{to}", stream=STREAM.name) for one, to in deliveries))


async def _gateway(broker: NatsBroker, port: int) -> None:
    app = FastAPI()

    @app.post("/v1/actions")
    async def act(body: Body) -> Any:
        return await (await broker.request(body, "floor.submit", timeout=20)).decode()

    await uvicorn.Server(uvicorn.Config(app, port=port, log_level="warning", access_log=False)).serve()


if __name__ == "__main__":
    uvloop.run(serve(*sys.argv[1:]))
