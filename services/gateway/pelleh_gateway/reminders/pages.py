"""Setting reminders, and dismissing a notice."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response

from pelleh_gateway.accounts.user import SignedIn, User
from pelleh_gateway.reminders import api
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.notices import DismissNotice
from pelleh_shared.contracts.reminders import ListReminders, SetCalendarFeed, SetReminder
from pelleh_shared.refusal import UNAVAILABLE, Refusal

router = APIRouter()

SUGGESTED = {"type": "lesson", "local_time": "۲۱:۰۰", "timezone": "", "schedule_id": ""}


@router.get("/reminders")
async def reminders(request: Request, user: SignedIn) -> Response:
    return await _page(request, user, {})


@router.post("/reminders")
async def propose_reminder(request: Request, user: SignedIn) -> Response:
    typed = {field: value for field, value in (await request.form()).items() if value}
    try:
        # The card that follows asks for the consent.
        card = await api.propose_reminder(parse(SetReminder, typed | {"consent": True}), user)
    except Refusal as refusal:
        if refusal.code == UNAVAILABLE.code:
            raise
        return await _page(request, user, {} if "schedule_id" in typed else typed, refusal)
    return see(f"/cards/{card.approval_id}")


@router.post("/reminders/calendar")
async def set_feed(enabled: Annotated[bool, Form()], user: SignedIn) -> Response:
    await user.ask(SetCalendarFeed(enabled=enabled))
    return see("/reminders#calendar")


@router.post("/notices/{notice_id}/dismiss")
async def dismiss_notice(notice_id: Id, user: SignedIn) -> Response:
    await user.ask(DismissNotice(notice_id=notice_id))
    return see("/")


async def _page(request: Request, user: User, typed: dict[str, Any], refusal: Refusal | None = None) -> Response:
    listed, feed = await user.ask(ListReminders()), await api.get_feed(request, user)
    values = {"reminders": listed.reminders, "feed": feed.url, "typed": SUGGESTED | typed, "refusal": refusal}
    return render(request, "reminders/reminders.html", status=refusal.status if refusal else 200, **values)
