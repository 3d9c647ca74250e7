"""What other features show on the today page: a template, and how to get the `reply` that it shows."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import timedelta

from pelleh_gateway.accounts.user import User
from pelleh_shared.contracts.assignments import ListAssignments, OwnAssignment
from pelleh_shared.contracts.classes import ClassDetails, GetClass, ListClasses
from pelleh_shared.contracts.exams import Exam, ListExams
from pelleh_shared.contracts.flashcard_reviews import GetDeckSummary
from pelleh_shared.contracts.notices import ListNotices
from pelleh_shared.ids import now
from pelleh_shared.messages import Model
from pelleh_shared.refusal import Refusal

Loader = Callable[[User], Awaitable[Model]]

NEWS_FOR = timedelta(days=7)


class Classwork(Model):
    assignments: tuple[OwnAssignment, ...] = ()
    exams: tuple[Exam, ...] = ()
    news: tuple[ClassDetails, ...] = ()
    """Classes, each with only its recent announcements."""


async def _classwork(user: User) -> Classwork:
    ids = [
        one.class_id for one in (await user.ask(ListClasses())).classes if one.relation == "member" and not one.archived
    ]
    if not ids:
        return Classwork()
    listed, rooms, exams = await asyncio.gather(
        user.ask(ListAssignments()),
        asyncio.gather(*(user.ask(GetClass(class_id=id_)) for id_ in ids)),
        asyncio.gather(*(user.ask(ListExams(class_id=id_)) for id_ in ids)),
    )
    at = now()
    left = (one for one in listed.own if one.class_id in ids and one.work.status in ("due", "overdue"))
    return Classwork(
        assignments=tuple(sorted(left, key=lambda one: one.work.due_at)),
        exams=tuple(exam for some in exams for exam in some.exams if exam.closes_at > at),
        news=tuple(
            room.but(announcements=tuple(one for one in room.announcements if one.sent_at > at - NEWS_FOR))
            for room in rooms
        ),
    )


ABOVE_THE_LESSON: dict[str, Loader] = {
    "reminders/notices.html": lambda user: user.ask(ListNotices()),
}
BELOW_THE_LESSON: dict[str, Loader] = {
    "today/cards.html": lambda user: user.ask(GetDeckSummary()),
    "today/classwork.html": _classwork,
}


async def load(user: User, sections: dict[str, Loader]) -> dict[str, Model | None]:
    """None for a section whose service did not answer, which costs the page only that section."""

    async def reply_of(loader: Loader) -> Model | None:
        try:
            return await loader(user)
        except Refusal:
            return None

    return dict(zip(sections, await asyncio.gather(*map(reply_of, sections.values())), strict=True))
