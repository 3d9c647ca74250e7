"""Operations over REST, with the two things that learners report."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse

from pelleh_gateway.accounts import directory
from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.ops.stopping import watch
from pelleh_shared import metrics
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.fields import Id, ShortText
from pelleh_shared.contracts.operations import (
    AnswerComplaint,
    CloseIncident,
    Complain,
    Complaint,
    Complaints,
    GetOpsReport,
    ListMyComplaints,
    ListOpenComplaints,
    OpsReport,
    RateLesson,
)
from pelleh_shared.contracts.switch import GetSwitch, RecordSupervision, SetPause, StopService, Supervision, Switch
from pelleh_shared.contracts.upkeep import GetMetrics, ListParked, ParkedCommits, RetryParked
from pelleh_shared.messages import Done, Model, ServiceName

router = APIRouter(prefix="/v1", tags=["operations"])


class Status(Model):
    stopped: bool
    on_trial: bool


class NamedSupervision(Supervision):
    supervisor: directory.Name
    """An operator's name or id."""


class Answer(Model):
    answer: ShortText


@router.get("/status")
async def get_status(user: SignedIn) -> Status:
    switch = await user.ask(GetSwitch())
    return Status(stopped=bool(switch.stopped_at), on_trial=not switch.supervision)


@router.get("/ops/report")
async def get_report(period: Annotated[GetOpsReport, Query()], user: SignedIn) -> OpsReport:
    return await user.ask(period)


@router.post("/ops/stop")
async def stop(user: SignedIn) -> Switch:
    """Acts at once, with no card."""
    watch.seen = switch = await user.ask(StopService())
    return switch


@router.post("/ops/resumption")
async def propose_resuming(user: SignedIn) -> Approval:
    return await user.propose(SetPause(paused=False))


@router.post("/ops/supervision")
async def propose_supervision(given: NamedSupervision, user: SignedIn) -> Approval:
    user.require("operator")
    supervisor = await directory.person_named(user.context(), given.supervisor)
    return await user.propose(RecordSupervision(**dict(given) | {"supervisor": supervisor}))


@router.get("/ops/services/{service}/parked")
async def list_parked(service: ServiceName, user: SignedIn) -> ParkedCommits:
    return await user.ask(ListParked(), service=service)


@router.post("/ops/services/{service}/parked/{commit_id}/retry")
async def retry_parked(service: ServiceName, commit_id: Id, user: SignedIn) -> ParkedCommits:
    """Answers with what is still parked."""
    await user.ask(RetryParked(commit_id=commit_id), service=service)
    return await list_parked(service, user)


@router.get(
    "/ops/services/{service}/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}}
)
async def get_metrics(service: ServiceName, user: SignedIn) -> PlainTextResponse:
    """Of whichever replica answers. With several, scrape each one's probe port instead."""
    return PlainTextResponse((await user.ask(GetMetrics(), service=service)).text, media_type=metrics.CONTENT_TYPE)


@router.post("/ops/incidents/{incident_id}/closure")
async def close_incident(incident_id: Id, user: SignedIn) -> Done:
    return await user.ask(CloseIncident(incident_id=incident_id))


@router.get("/ops/complaints")
async def list_open_complaints(user: SignedIn) -> Complaints:
    return await user.ask(ListOpenComplaints())


@router.post("/ops/complaints/{complaint_id}/answer")
async def answer_complaint(complaint_id: Id, given: Answer, user: SignedIn) -> Complaint:
    return await user.ask(AnswerComplaint(complaint_id=complaint_id, answer=given.answer))


@router.post("/complaints")
async def complain(complaint: Complain, user: SignedIn) -> Complaint:
    return await user.ask(complaint)


@router.get("/complaints")
async def list_my_complaints(user: SignedIn) -> Complaints:
    return await user.ask(ListMyComplaints())


@router.post("/ratings")
async def rate_lesson(rating: RateLesson, user: SignedIn) -> Done:
    return await user.ask(rating)
