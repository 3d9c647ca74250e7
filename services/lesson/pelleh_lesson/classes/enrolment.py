"""One learner in one class, sealed under the learner's key: consent, name, groups, extensions and class results."""

from datetime import datetime

from pelleh_lesson.classes import wording
from pelleh_lesson.classes.slips import with_slips
from pelleh_shared.contracts.membership import MEMBER_NOT_FOUND
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.store.views import View


class ClassJoined(Event):
    class_id: str
    learner_id: str
    name: str
    group_ids: tuple[str, ...]
    at: datetime


class ClassLeft(Event):
    removed: bool = False


class GroupPlaceSet(Event):
    group_id: str
    inside: bool


class DeadlineExtended(Event):
    assignment_id: str
    due_at: datetime


class HomeworkMarked(Event):
    assignment_id: str
    try_number: int
    handed_in_at: datetime
    score: int | None
    """None while the try waits for its grade."""
    passed: bool = False
    slips: tuple[str, ...] = ()


class ExamMarked(Event):
    exam_id: str
    score: int
    at: datetime
    slips: tuple[str, ...] = ()


class Tries(Model):
    count: int = 0
    best: int | None = None
    passed_at: datetime | None = None
    waiting: bool = False


class Enrolment(Model):
    class_id: str = ""
    learner_id: str = ""
    name: str = ""
    active: bool = False
    joined_at: datetime | None = None
    last_active: datetime | None = None
    group_ids: tuple[str, ...] = ()
    extensions: dict[str, datetime] = {}
    homework: dict[str, Tries] = {}
    exams: dict[str, int] = {}
    slips: tuple[str, ...] = ()

    def is_in(self, group_id: str | None) -> bool:
        return group_id is None or group_id in self.group_ids


Order = ClassJoined | ClassLeft | GroupPlaceSet | DeadlineExtended | HomeworkMarked | ExamMarked


def decide(member: Enrolment, order: Order) -> list[Event]:
    match order:
        case ClassJoined() if member.active:
            raise wording.ALREADY_MEMBER()
        case ClassLeft() | GroupPlaceSet() | DeadlineExtended() if not member.active:
            raise MEMBER_NOT_FOUND()
        case GroupPlaceSet() if member.is_in(order.group_id) == order.inside:
            return []
        case HomeworkMarked(score=None) if member.homework.get(order.assignment_id, Tries()).count >= order.try_number:
            return []
    return [order]


def evolve(member: Enrolment, event: Event) -> Enrolment:
    match event:
        case ClassJoined():
            joined = member.but(class_id=event.class_id, learner_id=event.learner_id, name=event.name, active=True)
            return joined.but(group_ids=event.group_ids, joined_at=event.at, last_active=event.at)
        case ClassLeft():
            return member.but(active=False)
        case GroupPlaceSet():
            others = tuple(id_ for id_ in member.group_ids if id_ != event.group_id)
            return member.but(group_ids=(*others, event.group_id) if event.inside else others)
        case DeadlineExtended():
            return member.but(extensions=member.extensions | {event.assignment_id: event.due_at})
        case HomeworkMarked():
            tries = _tried(member.homework.get(event.assignment_id, Tries()), event)
            marked = member.but(homework=member.homework | {event.assignment_id: tries})
            return _worked(marked, event.handed_in_at, event.slips)
        case ExamMarked():
            return _worked(member.but(exams=member.exams | {event.exam_id: event.score}), event.at, event.slips)
    return member


def _tried(tries: Tries, marked: HomeworkMarked) -> Tries:
    scores = [score for score in (tries.best, marked.score) if score is not None]
    passes = [at for at in (tries.passed_at, marked.handed_in_at if marked.passed else None) if at]
    return Tries(
        count=max(tries.count, marked.try_number),
        best=max(scores, default=None),
        passed_at=min(passes, default=None),
        waiting=marked.score is None if marked.try_number >= tries.count else tries.waiting,
    )


def _worked(member: Enrolment, at: datetime, slips: tuple[str, ...]) -> Enrolment:
    return member.but(last_active=max(at, member.last_active or at), slips=with_slips(member.slips, slips))


def enrolment_key(learner_id: str, class_id: str) -> str:
    return f"{learner_id}.{class_id}"


ENROLMENT: Decider[Enrolment, Order] = Decider("enrolment", Enrolment(), decide, evolve)
ENROLMENTS = View(
    name="enrolments",
    category=ENROLMENT.category,
    events=(ClassJoined, ClassLeft, GroupPlaceSet, DeadlineExtended, HomeworkMarked, ExamMarked),
    row=Enrolment,
    evolve=lambda row, event, *_: evolve(row or Enrolment(), event),
    clear=lambda row: {"class_id": row.class_id, "active": row.active, "group_ids": row.group_ids},
    indexes=(("class_id", "owner"),),
    eager=True,
)
