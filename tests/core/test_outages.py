"""Each test stops or breaks part of a stack of this module's own, and leaves it whole."""

import asyncio
import os
import signal
import threading
from contextlib import asynccontextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import nats
import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from pelleh_shared.bus.topology import STREAM
from pelleh_shared.contracts.upkeep import RetryParked
from pelleh_shared.messages import SERVICES
from tests.support.people import PROFILE, People, answers_for, ok
from tests.support.stack import as_admin, events_of, eventually, started

CARD_SECONDS = 6


@pytest.fixture(scope="module")
def collector():
    """An OTLP endpoint that keeps (service, trace id, cycle) for each span."""

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            export = ExportTraceServiceRequest.FromString(self.rfile.read(int(self.headers["Content-Length"])))
            for resource in export.resource_spans:
                service = attributes(resource.resource)["service.name"]
                for span in (span for scope in resource.scope_spans for span in scope.spans):
                    server.spans.append((service, span.trace_id.hex(), attributes(span).get("pelleh.cycle")))
            self.send_response(200)
            self.end_headers()

        def log_message(self, *_): ...

    def attributes(holder):
        return {attribute.key: attribute.value.string_value for attribute in holder.attributes}

    with ThreadingHTTPServer(("127.0.0.1", 0), Collector) as server:
        server.spans = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
async def stack(tmp_path_factory, collector):
    endpoint = f"http://127.0.0.1:{collector.server_port}"
    folder = tmp_path_factory.mktemp("outages")
    async with started(folder, wait_seconds=4, card_seconds=CARD_SECONDS, otlp_endpoint=endpoint) as running:
        yield running


@pytest.fixture(scope="module")
async def people(stack):
    async with People(stack) as factory:
        yield factory


@asynccontextmanager
async def stopped(stack, name):
    await stack.supervisor.stop(name)
    try:
        yield
    finally:
        await stack.supervisor.resume(name)
        await stack.ready()


async def hand_in(learner, lesson):
    return await learner.send("submit_quiz", key="k", lesson_id=lesson["lesson_id"], answers=answers_for(lesson))


async def outcome(learner, lesson):
    async def answered():
        response = await hand_in(learner, lesson)
        return response.status_code == 200 and response.json()

    return await eventually(answered)


async def count(stack, service, learner, event):
    return [name for name, _ in await events_of(stack, service, learner.id)].count(event)


async def test_one_submission_is_one_trace_and_a_lessons_traces_share_its_cycle(learner, collector):
    lesson = await learner.begin()
    response = await hand_in(learner, lesson)
    trace_id = response.headers["traceparent"].split("-")[1]
    await learner.confirm(ok(response)["approval"])

    async def whole():
        services = {service for service, trace, _ in collector.spans if trace == trace_id}
        traces = {trace for _, trace, cycle in collector.spans if cycle == lesson["lesson_id"]}
        return services >= {"pelleh-gateway", "pelleh-lesson", "pelleh-grading", "pelleh-approval"} and len(traces) == 3

    assert await eventually(whole)


async def test_with_grading_stopped_a_submission_is_kept_and_graded_once(stack, learner):
    lesson = await learner.begin()
    async with stopped(stack, "grading"):
        kept = await hand_in(learner, lesson)
        assert (kept.status_code, kept.json()["status"]) == (202, "pending")
        assert (await learner.http.get("/readyz")).status_code == 503
    assert (await outcome(learner, lesson))["score"] == 100
    assert (await learner.get(kept.json()["location"]))["score"] == 100
    assert await count(stack, "grading", learner, "QuizGraded") == 1


async def test_an_expired_card_loses_no_pass(learner):
    card = (await learner.submit(await learner.begin()))["approval"]
    await asyncio.sleep(CARD_SECONDS)
    assert (await learner.send("approve", approval_id=card["approval_id"], approved=True)).status_code == 404
    await learner.confirm((await learner.act("start_lesson"))["approval"])
    assert (await learner.lesson())["course_lesson_id"] == "a1-02"


async def test_a_lost_jetstream_is_refilled_from_the_logs_and_nothing_is_applied_twice(stack, learner):
    lesson = await learner.begin()
    async with stopped(stack, "grading"):
        await hand_in(learner, lesson)
        admin = await nats.connect(stack.addresses.nats)
        await admin.jetstream().delete_stream(STREAM)
        await admin.close()
    assert (await outcome(learner, lesson))["score"] == 100
    assert await count(stack, "grading", learner, "QuizPrepared") == 1
    assert await count(stack, "lesson", learner, "PlanApproved") == 1


async def test_a_failing_commit_is_parked_holds_back_only_its_stream_and_can_be_retried(stack, people, learner):
    lesson, operator = await learner.begin(), await people("operator")
    with as_admin(stack) as client:
        log, prepared = client["pelleh_grading"]["log"], {"owner": learner.id, "types": "QuizPrepared"}
        async with stopped(stack, "grading"):
            await log.update_one(prepared, {"$inc": {"schemas.0": 99}})
        await hand_in(learner, lesson)
        parked = await eventually(client["pelleh_grading"]["parked"].find_one)
        assert (parked["commit"]["types"], parked["error"]) == (["QuizSubmitted"], "LookupError")
        other = await people()
        assert (await other.submit(await other.begin()))["score"] == 100
        await log.update_one(prepared, {"$inc": {"schemas.0": -99}})
    await people.ask(operator, RetryParked(commit_id=parked["_id"]), service="grading")
    assert (await outcome(learner, lesson))["score"] == 100


async def test_without_mongodb_nothing_is_claimed_to_be_saved(stack, learner):
    async with stopped(stack, "mongo"):
        response = await learner.send("start_lesson", **PROFILE)
    assert (response.status_code, response.json()["code"]) == (503, "SERVICE_UNAVAILABLE")
    assert (await learner.begin())["course_lesson_id"] == "a1-01"


async def test_everything_killed_at_once_comes_back_and_views_are_rebuilt(stack, learner):
    await learner.submit(await learner.begin(), wrong=4)
    before = await learner.progress()
    with as_admin(stack) as client:
        for service in SERVICES:
            await client.drop_database(f"pelleh_{service}_derived")
    for name in (*SERVICES, "nats", "mongo"):
        os.kill(stack.supervisor.pid(name), signal.SIGKILL)
    await stack.ready()
    assert await learner.progress() == before
    assert (await outcome(learner, await learner.lesson()))["score"] == 100
