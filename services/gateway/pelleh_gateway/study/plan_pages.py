"""Making and changing the plan, and seeing the roadmap and one's progress."""

from typing import Any

from fastapi import APIRouter, Request, Response

from pelleh_gateway.accounts.user import SignedIn, User
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.placement import GetPlacement, StartPlacement
from pelleh_shared.contracts.plans import ApprovePlan, ChangePlan, GetRoadmap, Plan, PlanFields
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.refusal import Refusal

router = APIRouter()

SUGGESTED = {
    "level": "",
    "goal": "",
    "daily_minutes": 20,
    "dialect": "either",
    "focus": (),
    "passing_score": 80,
    "timezone": "Asia/Tehran",
}


@router.get("/plan")
async def plan_form(request: Request, user: SignedIn) -> Response:
    plan = (await user.ask(GetRoadmap())).plan
    return await _form(request, user, dict(plan) if plan else await _from_placement(user))


@router.post("/plan")
async def propose_plan(request: Request, user: SignedIn) -> Response:
    form = await request.form()
    typed = dict(form) | {"focus": form.getlist("focus")}
    try:
        if typed.get("level") == "unknown":
            profile = parse(PlanFields, typed | {"level": None})
            await user.ask(StartPlacement(profile=profile))
            return see("/placement")
        if (await user.ask(GetRoadmap())).plan is None:
            card = await user.propose(ApprovePlan(plan=parse(Plan, typed)))
        else:
            choices = {"keep_quiz": "cancel_quiz" not in form, "restart_level": "restart_level" in form}
            card = await user.propose(parse(ChangePlan, {"changes": parse(PlanFields, typed)} | choices))
    except Refusal as refusal:
        return await _form(request, user, typed, refusal)
    return see(f"/cards/{card.approval_id}")


@router.get("/roadmap")
async def roadmap(request: Request, user: SignedIn) -> Response:
    ahead = await user.ask(GetRoadmap())
    if ahead.plan is None:
        return see("/plan")
    return render(request, "study/roadmap.html", roadmap=ahead, progress=await user.ask(GetProgress()))


async def _from_placement(user: User) -> dict[str, Any]:
    """What was typed before the placement test. The form works without it while grading is down."""
    try:
        placement = await user.ask(GetPlacement())
    except Refusal:
        return {}
    typed = placement.profile.model_dump(exclude_none=True) if placement.profile else {}
    return typed if placement.status == "not_started" else typed | {"level": placement.estimated_level or "unknown"}


async def _form(request: Request, user: User, typed: dict[str, Any], refusal: Refusal | None = None) -> Response:
    progress = await user.ask(GetProgress())
    status = refusal.status if refusal else 200
    return render(request, "study/plan.html", status=status, plan=SUGGESTED | typed, progress=progress, refusal=refusal)
