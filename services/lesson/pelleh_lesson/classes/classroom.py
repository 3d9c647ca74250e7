"""A class's own stream, sealed under the class's key: its content, and nothing about a member."""

from dataclasses import dataclass
from datetime import datetime

from pelleh_lesson.classes import wording
from pelleh_shared.contracts.assignments import Assignment
from pelleh_shared.contracts.classes import Announcement, ClassSummary
from pelleh_shared.contracts.membership import CLASS_ARCHIVED, GROUP_NOT_FOUND
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View
from pelleh_shared.text.persian import search_key

MAX_GROUPS = 100
MAX_ASSIGNMENTS = 300
KEPT_ANNOUNCEMENTS = 50


class Code(Model):
    text: str
    blind: str


class ClassCreated(Event):
    class_id: str
    teacher_id: str
    name: str
    code: Code


class ClassChanged(Event):
    name: str
    code: Code | None
    archived: bool


class GroupNamed(Event):
    group_id: str
    name: str


class GroupDeleted(Event):
    group_id: str


class AnnouncementSent(Event):
    announcement: Announcement


class AssignmentSet(Event):
    assignment: Assignment


class AssignmentCancelled(Event):
    assignment_id: str


class GradebookExported(Event):
    pass


class Heading(Model):
    class_id: str = ""
    teacher_id: str = ""
    name: str = ""
    code: Code | None = None
    archived: bool = False

    def summary(self, relation: str) -> ClassSummary:
        return ClassSummary.model_validate(self.model_dump(include=set(Heading.model_fields)) | {"relation": relation})


class Classroom(Heading):
    groups: dict[str, str] = {}
    assignments: dict[str, Assignment] = {}
    announcements: tuple[Announcement, ...] = ()

    def group_named(self, name: str) -> str | None:
        return next((id_ for id_, known in self.groups.items() if search_key(known) == search_key(name)), None)

    def check_group(self, group_id: str | None) -> None:
        if group_id and group_id not in self.groups:
            raise GROUP_NOT_FOUND()

    def check_open(self) -> None:
        if self.archived:
            raise CLASS_ARCHIVED()

    def assignment(self, assignment_id: str) -> Assignment:
        if assignment_id not in self.assignments:
            raise wording.ASSIGNMENT_NOT_FOUND()
        return self.assignments[assignment_id]


@dataclass(frozen=True)
class Assign:
    assignment: Assignment
    at: datetime


Order = (
    ClassCreated
    | ClassChanged
    | GroupNamed
    | GroupDeleted
    | AnnouncementSent
    | Assign
    | AssignmentCancelled
    | GradebookExported
)


def decide(room: Classroom, order: Order) -> list[Event]:
    if not isinstance(order, ClassChanged | GradebookExported):
        room.check_open()
    match order:
        case ClassCreated() if room.class_id:
            return []
        case GroupNamed():
            if room.group_named(order.name) not in (None, order.group_id):
                raise wording.GROUP_NAME_TAKEN()
            if order.group_id not in room.groups and len(room.groups) >= MAX_GROUPS:
                raise wording.too_many("groups", MAX_GROUPS)
        case GroupDeleted():
            room.check_group(order.group_id)
            if any(one.group_id == order.group_id for one in room.assignments.values()):
                raise wording.GROUP_IN_USE()
        case AnnouncementSent():
            room.check_group(order.announcement.group_id)
        case Assign(assignment, at):
            room.check_group(assignment.group_id)
            if assignment.due_at <= at:
                raise wording.DEADLINE_PASSED()
            if assignment.assignment_id not in room.assignments and len(room.assignments) >= MAX_ASSIGNMENTS:
                raise wording.too_many("assignments", MAX_ASSIGNMENTS)
            return [AssignmentSet(assignment=assignment)]
        case AssignmentCancelled():
            room.assignment(order.assignment_id)
    return [order]


def evolve(room: Classroom, event: Event) -> Classroom:
    match event:
        case ClassCreated() | ClassChanged():
            return room.but(**dict(event))
        case GroupNamed():
            return room.but(groups=room.groups | {event.group_id: event.name})
        case GroupDeleted():
            return room.but(groups={id_: name for id_, name in room.groups.items() if id_ != event.group_id})
        case AnnouncementSent():
            return room.but(announcements=(event.announcement, *room.announcements)[:KEPT_ANNOUNCEMENTS])
        case AssignmentSet(assignment=assignment):
            return room.but(assignments=room.assignments | {assignment.assignment_id: assignment})
        case AssignmentCancelled(assignment_id=cancelled):
            return room.but(assignments={id_: one for id_, one in room.assignments.items() if id_ != cancelled})
    return room


def _heading(row: Heading | None, event: ClassCreated | ClassChanged, _: Commit, __: str) -> Heading:
    return (row or Heading()).but(**dict(event))


CLASSROOM: Decider[Classroom, Order] = Decider("class", Classroom(), decide, evolve)
CLASSES = View(
    name="classes",
    category=CLASSROOM.category,
    events=(ClassCreated, ClassChanged),
    row=Heading,
    evolve=_heading,
    clear=lambda row: {"teacher_id": row.teacher_id, "code": row.code and row.code.blind},
    indexes=(("teacher_id",), ("code",)),
    eager=True,
)
