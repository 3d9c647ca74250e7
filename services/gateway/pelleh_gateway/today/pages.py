"""The today page and the progress page. Both only read, so a device may fetch them ahead."""

import asyncio

from fastapi import APIRouter, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.today import charts, sections
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.activity import Activity, GetActivity
from pelleh_shared.contracts.flashcard_reviews import GetFlashcardForecast
from pelleh_shared.contracts.plans import GetRoadmap
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.text.days import jalali, study_day

router = APIRouter()
api = APIRouter(prefix="/v1", tags=["study"])


@api.get("/activity")
async def get_activity(user: SignedIn) -> Activity:
    return await user.ask(GetActivity())


@router.get("/today")
async def today(request: Request, user: SignedIn) -> Response:
    roadmap, progress, activity, above, below = await asyncio.gather(
        user.ask(GetRoadmap()),
        user.ask(GetProgress()),
        user.ask(GetActivity()),
        sections.load(user, sections.ABOVE_THE_LESSON),
        sections.load(user, sections.BELOW_THE_LESSON),
    )
    zone = roadmap.plan.timezone if roadmap.plan else "UTC"
    passes = (study_day(score.completed_at, zone) for score in progress.recent_scores if score.passed)
    values = {"roadmap": roadmap, "progress": progress, "activity": activity, "above": above, "below": below}
    values |= {"date": jalali(activity.today), "passed_today": activity.today in passes, "charts": charts}
    return render(request, "today/today.html", status=200, **values)


@router.get("/progress")
async def drawn_progress(request: Request, user: SignedIn) -> Response:
    roadmap, progress, activity, forecast = await asyncio.gather(
        user.ask(GetRoadmap()), user.ask(GetProgress()), user.ask(GetActivity()), user.ask(GetFlashcardForecast())
    )
    if roadmap.plan is None:
        return see("/plan")
    values = {"roadmap": roadmap, "progress": progress, "activity": activity, "due": forecast.due}
    return render(request, "today/progress.html", status=200, charts=charts, jalali=jalali, **values)
