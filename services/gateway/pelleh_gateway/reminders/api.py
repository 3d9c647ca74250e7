"""Reminders and notices over REST."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import StrictBool

from pelleh_gateway.accounts.user import Gateway, SignedIn
from pelleh_gateway.reminders.wording import NOT_SCHEDULED
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.notices import DismissNotice, ListNotices, Notices
from pelleh_shared.contracts.reminders import (
    CalendarFeed,
    GetCalendarFeed,
    ListReminders,
    ReadCalendar,
    Reminders,
    SetCalendarFeed,
    SetReminder,
)
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Call, Caller, Done, Model
from pelleh_shared.refusal import UNAVAILABLE, Refusal

TIMEOUT_SECONDS = 5
TRIES = 2

router = APIRouter(prefix="/v1", tags=["reminders"])


class FeedSwitch(Model):
    enabled: StrictBool


class FeedAddress(Model):
    url: str | None


@router.get("/reminders")
async def list_reminders(user: SignedIn) -> Reminders:
    return await user.ask(ListReminders())


@router.post("/reminders")
async def propose_reminder(command: SetReminder, user: SignedIn) -> Approval:
    """Makes a card. Once that is confirmed, its `result` is `{status, schedule_id, next_run, error_code}`."""
    for _ in range(TRIES):
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    return await user.propose(command)
        except Refusal as refusal:
            if refusal.code != UNAVAILABLE.code:
                raise
    raise NOT_SCHEDULED()


@router.get("/calendar")
async def get_feed(request: Request, user: SignedIn) -> FeedAddress:
    return _address(request, user.person, await user.ask(GetCalendarFeed()))


@router.post("/calendar")
async def set_feed(switch: FeedSwitch, request: Request, user: SignedIn) -> FeedAddress:
    """Turning it on again gives a new address and voids the old one."""
    return _address(request, user.person, await user.ask(SetCalendarFeed(enabled=switch.enabled)))


@router.get(
    "/calendar/{person}/{secret}.ics", response_class=Response, responses={200: {"content": {"text/calendar": {}}}}
)
async def read_feed(person: Annotated[str, Path(pattern="^[0-9a-f]{24}$")], secret: Id, gateway: Gateway) -> Response:
    """For calendar apps, which cannot sign in: the address is the credential."""
    call = Call(caller=Caller(id=person, roles=("learner",)), person=person, command_id=new_id())
    return Response((await gateway.bus.ask(ReadCalendar(secret=secret), call)).ics, media_type="text/calendar")


@router.get("/notices")
async def list_notices(user: SignedIn) -> Notices:
    return await user.ask(ListNotices())


@router.delete("/notices/{notice_id}")
async def dismiss_notice(notice_id: Id, user: SignedIn) -> Done:
    return await user.ask(DismissNotice(notice_id=notice_id))


def _address(request: Request, person: str, feed: CalendarFeed) -> FeedAddress:
    return FeedAddress(url=feed.secret and str(request.url_for("read_feed", person=person, secret=feed.secret)))
