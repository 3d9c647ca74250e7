"""What a kind of test calls to use the queue. The call's person is the learner."""

from datetime import datetime

from pelleh_grading.reviews.rules import (
    CASE,
    CATEGORY,
    Appeal,
    CaseAppealed,
    CaseDecided,
    CaseLapsed,
    CaseOpened,
    Flag,
    Ruling,
    Subject,
)
from pelleh_shared.contracts.quizzes import Remark
from pelleh_shared.contracts.reviews import Review, Reviews
from pelleh_shared.ids import derive_id
from pelleh_shared.messages import Event
from pelleh_shared.runtime.context import Context
from pelleh_shared.store.commit import Commit, unseal
from pelleh_shared.store.views import View

__all__ = ["CASES", "CaseDecided", "CaseRow", "Subject", "appeal", "open_case", "reviews_of", "ruling_of"]


class CaseRow(Review):
    """It holds no verdict, which the queue reads from the case's stream."""

    person: str
    attempt_id: str
    class_ids: tuple[str, ...]
    can_wait: bool
    opened_at: datetime


def _evolve(row: CaseRow | None, event: Event, commit: Commit, _: str) -> CaseRow | None:
    match event:
        case CaseOpened(private=Subject() as subject):
            return CaseRow(
                case_id=event.case_id,
                question_id=subject.mark.question_id,
                state="pending",
                appealed=False,
                person=commit["owner"],
                attempt_id=subject.attempt_id,
                class_ids=subject.class_ids,
                can_wait=not subject.blocking,
                opened_at=commit["at"],
            )
        case CaseAppealed():
            return row and row.but(appealed=True)
    return row and row.but(state="decided" if isinstance(event, CaseDecided) else "lapsed")


CASES = View(
    name="cases",
    category=CATEGORY,
    events=(CaseOpened, CaseAppealed, CaseDecided, CaseLapsed),
    row=CaseRow,
    evolve=_evolve,
    clear=lambda row: row.model_dump(exclude={"person", "appealed"}),
    indexes=(
        ("state", "can_wait", "opened_at"),
        ("state", "class_ids", "can_wait", "opened_at"),
        ("state", "opened_at"),
        ("state", "question_id"),
        ("owner", "attempt_id"),
    ),
    eager=True,
)


async def open_case(context: Context, subject: Subject, remark: Remark | None) -> None:
    """Queue a flagged answer. A second call for the same answer changes nothing."""
    opened = _opened(context, subject, remark)
    await context.execute(CASE, opened.case_id, Flag(opened))


async def appeal(context: Context, subject: Subject, remark: Remark | None, note: str | None) -> Review:
    opened = _opened(context, subject, remark)
    await context.execute(CASE, opened.case_id, Appeal(opened, note), cycle=subject.attempt_id)
    return Review(case_id=opened.case_id, question_id=subject.mark.question_id, state="pending", appealed=True)


async def reviews_of(context: Context, attempt_id: str) -> Reviews:
    rows = await context.table(CASES).find({"owner": context.person, "attempt_id": attempt_id})
    return Reviews(reviews=tuple(Review(**dict(row)) for row in rows))


async def ruling_of(context: Context) -> tuple[Ruling, str | None]:
    """In a reaction to `CaseDecided`: the decision and its reason, which the relayed event lacks."""
    commit = context.cause and await context.storage.log.get(context.cause["_id"])
    match await unseal(context.storage.vault, commit) if commit else []:
        case [CaseDecided(private=Ruling() as ruling, private_raw=reason)]:
            return ruling, reason
    raise LookupError("the cause is not a decision in this log")


def _opened(context: Context, subject: Subject, remark: Remark | None) -> CaseOpened:
    case_id = derive_id(context.person, subject.source, subject.attempt_id, subject.mark.question_id)
    return CaseOpened(case_id=case_id, private=subject, private_raw=remark)
