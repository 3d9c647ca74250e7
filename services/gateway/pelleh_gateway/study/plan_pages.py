"""Making and changing the plan, and seeing the roadmap and one's progress."""

from typing import Any

from fastapi import APIRouter, Request, Response

from pelleh_gateway.accounts.user import SignedIn, User
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.plans import ApprovePlan, ChangePlan, GetRoadmap, Plan, PlanFields
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.refusal import Refusal

router = APIRouter()

SUGGESTED = {"level": "", "goal": "", "daily_minutes": 20, "dialect": "either", "focus": (), "passing_score": 80}


@router.get("/plan")
async def plan_form(request: Request, user: SignedIn) -> Response:
    plan = (await user.ask(GetRoadmap())).plan
    return await _form(request, user, dict(plan or {}))


@router.post("/plan")
async def propose_plan(request: Request, user: SignedIn) -> Response:
    form = await request.form()
    typed = dict(form) | {"focus": form.getlist("focus")}
    try:
        if (await user.ask(GetRoadmap())).plan is None:
            card = await user.propose(ApprovePlan(plan=parse(Plan, typed)))
        else:
            card = await user.propose(ChangePlan(changes=parse(PlanFields, typed), keep_quiz="cancel_quiz" not in form))
    except Refusal as refusal:
        return await _form(request, user, typed, refusal)
    return see(f"/cards/{card.approval_id}")


@router.get("/roadmap")
async def roadmap(request: Request, user: SignedIn) -> Response:
    ahead = await user.ask(GetRoadmap())
    if ahead.plan is None:
        return see("/plan")
    return render(request, "study/roadmap.html", roadmap=ahead, progress=await user.ask(GetProgress()))


async def _form(request: Request, user: User, typed: dict[str, Any], refusal: Refusal | None = None) -> Response:
    progress = await user.ask(GetProgress())
    status = refusal.status if refusal else 200
    return render(request, "study/plan.html", status=status, plan=SUGGESTED | typed, progress=progress, refusal=refusal)
