"""The placement test, a question a page, and the way from its estimate back to the plan."""

from fastapi import APIRouter, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.lessons import StartLesson
from pelleh_shared.contracts.placement import AnswerPlacement, GetPlacement, PausePlacement, StartPlacement
from pelleh_shared.contracts.plans import GetRoadmap, PlanFields
from pelleh_shared.refusal import Refusal

router = APIRouter(prefix="/placement")


@router.get("")
async def show(request: Request, user: SignedIn) -> Response:
    placement = await user.ask(GetPlacement())
    return render(request, "placement/test.html", placement=placement, refusal=None)


@router.post("/start")
async def start(request: Request, user: SignedIn) -> Response:
    restart, plan = "restart" in await request.form(), (await user.ask(GetRoadmap())).plan
    # A new test must not bring back what was typed before the present plan.
    profile = PlanFields(dialect=plan.dialect) if plan and restart else None
    await user.ask(StartPlacement(restart=restart, profile=profile))
    return see("/placement")


@router.post("/answer")
async def answer(request: Request, user: SignedIn) -> Response:
    try:
        await user.ask(parse(AnswerPlacement, {"answer": ""} | dict(await request.form())))
    except Refusal as refusal:
        if refusal.status not in (409, 422):
            raise
        placement = await user.ask(GetPlacement())
        return render(request, "placement/test.html", status=refusal.status, placement=placement, refusal=refusal)
    return see("/placement")


@router.post("/pause")
async def pause(user: SignedIn) -> Response:
    await user.ask(PausePlacement())
    return see("/placement")


@router.post("/roadmap")
async def propose_roadmap(user: SignedIn) -> Response:
    placement = await user.ask(GetPlacement())
    if placement.estimated_level is None:
        return see("/placement")
    profile = (placement.profile or PlanFields()).but(level=placement.estimated_level)
    try:
        step = await user.ask(StartLesson(profile=profile, level_estimated=True))
    except Refusal as refusal:
        if refusal.status != 422:
            raise
        return see("/plan")
    if step.proposal is None or step.approval_id:
        return see("/study")
    return see(f"/cards/{(await user.offer(step.proposal)).approval_id}")
