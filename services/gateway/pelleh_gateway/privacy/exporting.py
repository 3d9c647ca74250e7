"""Gathers a confirmed export from every service."""

from collections.abc import AsyncIterator
from datetime import datetime

from pelleh_gateway.accounts.user import User
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.privacy import ExportData, ReadExport
from pelleh_shared.contracts.progress import GetProgress, Progress
from pelleh_shared.contracts.upkeep import HeldEvent
from pelleh_shared.ids import now
from pelleh_shared.messages import SERVICES, Json, Model, ServiceName


class PersonalData(Model):
    user_id: str
    exported_at: datetime
    progress: Progress | None
    events: tuple[HeldEvent, ...]
    """Everything recorded about the person, oldest first."""


async def gather(user: User, export_id: str) -> PersonalData:
    events = [event for service in SERVICES async for event in _held_by(user, export_id, service)]
    events.sort(key=lambda event: event.at)
    return PersonalData(
        user_id=next(event.data["name"] for event in events if event.type == "AccountOpened"),
        exported_at=now(),
        # Asked past the stop switch, which never halts an export.
        progress=await user.context().ask(GetProgress()) if user.has("learner") else None,
        events=tuple(events),
    )


async def result_with_data(user: User, card: Approval) -> Json | None:
    """A card stores only leave to download. An action's answer carries the data too."""
    if card.kind != ExportData.kind or card.result is None:
        return card.result
    return card.result | (await gather(user, card.result["export_id"])).model_dump(mode="json")


async def _held_by(user: User, export_id: str, service: ServiceName) -> AsyncIterator[HeldEvent]:
    request: ReadExport | None = ReadExport(export_id=export_id, of=service)
    while request:
        page = await user.ask(request)
        for event in page.events:
            yield event
        request = request.but(after=page.next) if page.next else None
