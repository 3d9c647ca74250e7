"""The dashboard, and the learner's rating and complaint forms."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.audit.wording import SERVICES
from pelleh_gateway.ops import api, wording
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.operations import Complain, GetOpsReport, RateLesson
from pelleh_shared.contracts.people import FindPeople
from pelleh_shared.messages import ServiceName
from pelleh_shared.refusal import Refusal

router = APIRouter()


@router.get("/ops")
async def dashboard(request: Request, user: SignedIn, day: str = "") -> Response:
    report = await user.ask(parse(GetOpsReport, {"day": day.strip() or None}))
    with_parked = [name for name, vitals in report.services.items() if vitals and vitals.parked]
    supervision = report.switch.supervision if report.switch else None
    named = (await user.ask(FindPeople(person=supervision.supervisor))).people if supervision else ()
    return render(
        request,
        "ops/dashboard.html",
        report=report,
        day=day,
        supervision=supervision,
        supervisor=named[0].name if named else "",
        parked={name: (await api.list_parked(name, user)).commits for name in with_parked},
        complaints=(await api.list_open_complaints(user)).complaints if report.open_complaints else (),
        service_names=SERVICES,
        step_names=wording.STEPS,
    )


@router.post("/ops/stop")
async def stop(user: SignedIn) -> Response:
    await api.stop(user)
    return see("/ops")


@router.post("/ops/resumption")
async def propose_resuming(user: SignedIn) -> Response:
    return see(f"/cards/{(await api.propose_resuming(user)).approval_id}")


@router.post("/ops/supervision")
async def propose_supervision(given: Annotated[api.NamedSupervision, Form()], user: SignedIn) -> Response:
    return see(f"/cards/{(await api.propose_supervision(given, user)).approval_id}")


@router.post("/ops/parked/{service}/{commit_id}")
async def retry_parked(service: ServiceName, commit_id: Id, user: SignedIn) -> Response:
    await api.retry_parked(service, commit_id, user)
    return see("/ops#services")


@router.post("/ops/incidents/{incident_id}")
async def close_incident(incident_id: Id, user: SignedIn) -> Response:
    await api.close_incident(incident_id, user)
    return see("/ops")


@router.post("/ops/complaints/{complaint_id}")
async def answer_complaint(complaint_id: Id, given: Annotated[api.Answer, Form()], user: SignedIn) -> Response:
    await api.answer_complaint(complaint_id, given, user)
    return see("/ops")


@router.post("/ratings")
async def rate_lesson(rating: Annotated[RateLesson, Form()], user: SignedIn) -> Response:
    await user.ask(rating)
    return see(f"/results/{rating.lesson_id}?rated#rating")


@router.get("/complaints")
async def my_complaints(request: Request, user: SignedIn) -> Response:
    return render(request, "ops/complaints.html", listed=await api.list_my_complaints(user), text="", error=None)


@router.post("/complaints")
async def complain(request: Request, user: SignedIn, text: Annotated[str, Form()] = "") -> Response:
    try:
        await user.ask(parse(Complain, {"text": text}))
    except Refusal as refusal:
        values = {"listed": await api.list_my_complaints(user), "text": text, "error": refusal.message}
        return render(request, "ops/complaints.html", status=refusal.status, **values)
    return see("/complaints")
