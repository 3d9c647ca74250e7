"""An assignment is a course lesson to pass by a deadline, at the teacher's mark, apart from one's own roadmap."""

import re
from datetime import datetime
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from pelleh_shared.contracts.classes import Deadline, Paged
from pelleh_shared.contracts.fields import Id, Lowered, ShortText
from pelleh_shared.contracts.lessons import Answer, ServedLesson
from pelleh_shared.contracts.plans import PassMark
from pelleh_shared.contracts.quizzes import Feedback, Hold
from pelleh_shared.course.terms import Level
from pelleh_shared.messages import Command, Done, Model, Request

WorkStatus = Literal["due", "overdue", "grading", "done", "done_late"]


class TryId(NamedTuple):
    """A try's delivery id, from which any service can tell that a quiz is class work, and whose."""

    class_id: str
    assignment_id: str
    number: int

    def __str__(self) -> str:
        return f"hw.{self.class_id}.{self.assignment_id}.{self.number}"

    @classmethod
    def of(cls, delivery_id: str) -> "TryId | None":
        found = re.fullmatch(r"hw\.(\w+)\.(\w+)\.([0-9]+)", delivery_id)
        return cls(found[1], found[2], int(found[3])) if found else None


class Assignment(Model):
    assignment_id: str
    class_id: str
    lesson_id: str
    title: str
    due_at: datetime
    passing_score: int
    group_id: str | None = None
    note: str | None = None


class Work(Model):
    """Where one learner stands with one assignment."""

    learner_id: str
    name: str
    status: WorkStatus
    due_at: datetime
    best_score: int | None = None
    tries: int = 0


class OwnAssignment(Assignment):
    class_name: str
    work: Work


class Completion(Assignment):
    class_name: str
    assigned: int
    done: int
    overdue: int
    mean_score: int | None
    not_done: tuple[str, ...]
    """The first few names."""


class Assignments(Model):
    own: tuple[OwnAssignment, ...] = ()
    taught: tuple[Completion, ...] = ()


class ListAssignments(Request[Assignments]):
    """Latest deadline first. Over all classes, a teacher gets the latest few of each."""

    service = "lesson"
    roles = ("learner", "teacher")
    class_id: Id | None = None


class AssignmentWork(Model):
    assignment: Completion
    work: tuple[Work, ...]


class ListAssignmentWork(Request[AssignmentWork], Paged):
    service = "lesson"
    roles = ("teacher",)
    class_id: Id
    assignment_id: Id


class SetAssignment(Command[Assignment]):
    service = "lesson"
    roles = ("teacher",)
    class_id: Id
    lesson_id: Annotated[Id, Lowered]
    """The course's lesson, such as a1-03."""
    due_at: Deadline
    passing_score: PassMark = 80
    group_id: Id | None = None
    note: ShortText | None = None


class ExtendAssignment(Command[Done]):
    service = "lesson"
    roles = ("teacher",)
    class_id: Id
    assignment_id: Id
    due_at: Deadline
    learner_id: Id | None = None
    """Everyone, if left out."""


class CancelAssignment(Command[Done]):
    service = "lesson"
    roles = ("teacher",)
    class_id: Id
    assignment_id: Id


class Homework(Model):
    assignment: OwnAssignment
    lesson: ServedLesson | None = None
    """With its quiz, while a try is open."""
    hold: Hold | None = None
    last_try_id: str | None = None
    last_score: int | None = None
    feedback: tuple[Feedback, ...] = ()


class GetHomework(Request[Homework]):
    service = "lesson"
    roles = ("learner",)
    class_id: Id
    assignment_id: Id


class StartHomework(Command[Homework]):
    """Opens a try, with questions not yet seen. Asking again returns the open one."""

    service = "lesson"
    roles = ("learner",)
    class_id: Id
    assignment_id: Id


class SubmitHomework(Command[Homework]):
    """With blanks and without `finish`, only saves a draft."""

    service = "lesson"
    roles = ("learner",)
    class_id: Id
    assignment_id: Id
    answers: tuple[Answer, ...] = Field(max_length=100)
    finish: bool = False


class Assignable(Model):
    lesson_id: str
    level: Level
    title: str


class Assignables(Model):
    lessons: tuple[Assignable, ...]


class ListAssignableLessons(Request[Assignables]):
    service = "lesson"
    roles = ("teacher",)
