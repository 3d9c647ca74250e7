"""Privacy complaints, and the operator's answers. Both are sealed for the complainant, and their texts expire."""

from contextlib import suppress
from datetime import datetime

from pelleh_audit.privacy.wording import NO_OPEN_COMPLAINT, TOO_MANY_COMPLAINTS
from pelleh_audit.requests import record_read
from pelleh_shared.contracts.operations import (
    OLDEST_SHOWN,
    AnswerComplaint,
    Complain,
    Complaint,
    Complaints,
    ListMyComplaints,
    ListOpenComplaints,
)
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.vault import KeyDestroyedError
from pelleh_shared.store.views import View

MOST_OPEN = 5


class ComplaintMade(Event):
    complaint_id: str
    person: str
    at: datetime
    raw: str | None = None


class ComplaintAnswered(Event):
    raw: str | None = None


class Filed(Model):
    complaint: Complaint | None = None


def decide(filed: Filed, event: ComplaintMade | ComplaintAnswered) -> list[Event]:
    if isinstance(event, ComplaintMade):
        return [] if filed.complaint else [event]
    if not (filed.complaint and filed.complaint.open):
        raise NO_OPEN_COMPLAINT()
    return [event]


def evolve(filed: Filed, event: ComplaintMade | ComplaintAnswered) -> Filed:
    if isinstance(event, ComplaintMade):
        made = Complaint(complaint_id=event.complaint_id, person=event.person, at=event.at, text=event.raw)
        return Filed(complaint=made)
    return Filed(complaint=filed.complaint and filed.complaint.but(open=False, answer=event.raw))


def _row(row: Complaint | None, event: ComplaintMade | ComplaintAnswered, _: Commit, __: str) -> Complaint | None:
    return evolve(Filed(complaint=row), event).complaint


COMPLAINT = Decider("complaint", Filed(), decide, evolve, keeps_raw=True)
COMPLAINTS = View(
    name="complaints",
    category=COMPLAINT.category,
    events=(ComplaintMade, ComplaintAnswered),
    row=Complaint,
    evolve=_row,
    clear=lambda row: {"open": row.open, "at": row.at},
    indexes=(("open", "at"),),
    eager=True,
)

feature = Feature(views=[COMPLAINTS])


@feature.answers(Complain)
async def complain(context: Context, command: Complain) -> Complaint | None:
    if await context.table(COMPLAINTS).count({"owner": context.person, "open": True}) >= MOST_OPEN:
        raise TOO_MANY_COMPLAINTS()
    made = ComplaintMade(
        complaint_id=context.new_id("complaint"), person=context.person, at=context.at, raw=command.text
    )
    return (await context.execute(COMPLAINT, made.complaint_id, made)).state.complaint


@feature.answers(AnswerComplaint)
async def answer(context: Context, command: AnswerComplaint) -> Complaint | None:
    complaint = (await context.load(COMPLAINT, command.complaint_id)).complaint
    if complaint is None:
        raise NO_OPEN_COMPLAINT()
    answered = ComplaintAnswered(raw=command.answer)
    return (await context.execute(COMPLAINT, command.complaint_id, answered, owner=complaint.person)).state.complaint


@feature.answers(ListMyComplaints)
async def list_mine(context: Context, _: ListMyComplaints) -> Complaints:
    rows = await context.table(COMPLAINTS).find({"owner": context.person}, sort=[("at", -1)], limit=OLDEST_SHOWN)
    return await _with_texts(context, rows)


@feature.answers(ListOpenComplaints)
async def list_open(context: Context, request: ListOpenComplaints) -> Complaints:
    await record_read(context, request)
    rows = await context.table(COMPLAINTS).find({"open": True}, sort=[("at", 1)], limit=OLDEST_SHOWN)
    return await _with_texts(context, rows)


@feature.gauge
async def open_complaints(context: Context) -> int:
    return await context.table(COMPLAINTS).count({"open": True})


async def _with_texts(context: Context, rows: list[Complaint]) -> Complaints:
    complaints = []
    for row in rows:
        with suppress(KeyDestroyedError):
            complaints.append((await context.load(COMPLAINT, row.complaint_id)).complaint or row)
    return Complaints(complaints=tuple(complaints))
