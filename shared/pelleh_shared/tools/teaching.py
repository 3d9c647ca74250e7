"""Tools for a teacher's assignments, exams, reports and reviews."""

from typing import Annotated, Literal

from pydantic import Field

from pelleh_shared.contracts.assignments import CancelAssignment, ExtendAssignment, ListAssignments, SetAssignment
from pelleh_shared.contracts.class_reports import GetClassReport
from pelleh_shared.contracts.classes import Deadline
from pelleh_shared.contracts.exams import AnalyseExam, GetExamAnalysis, ListExams
from pelleh_shared.contracts.fields import ShortText
from pelleh_shared.contracts.quizzes import Status
from pelleh_shared.contracts.reviews import GetReviewQueue, OverrideGrade
from pelleh_shared.tools.classes import InClass
from pelleh_shared.tools.references import AssignmentId, CaseId, ClassId, ExamId, GroupId, LearnerId, UnitId, matches
from pelleh_shared.tools.tool import Asker, Input, L, O, Outcome, Shelf, T, required, shown

shelf = Shelf()


class AnyClass(Input):
    class_id: ClassId | None = None


@shelf.reads(L, T)
async def assignment_list(user: Asker, given: AnyClass) -> Outcome:
    """A learner's due and overdue work, or a teacher's assignments with who has not done each."""
    found = await user.ask(ListAssignments(class_id=given.class_id))
    return shown(found) | matches(found.taught, "assignment_id", "title")


class Assigning(InClass):
    operation: Literal["assign", "extend", "cancel"] = "assign"
    unit_id: UnitId | None = None
    assignment_id: AssignmentId | None = None
    due_at: Annotated[Deadline, Field(description="Such as 1405/10/20 or 2027-01-10, with a time if needed")] | None = (
        None
    )
    group_id: GroupId | None = None
    learner_id: LearnerId | None = None


@shelf.writes(T)
async def assignment_set(_: Asker, given: Assigning) -> Outcome:
    """Assign a unit to a class or a group, extend an assignment for all or for one learner, or cancel it."""
    if given.operation == "assign":
        unit_id, due_at = required(given.unit_id, "unit_id"), required(given.due_at, "due_at")
        return SetAssignment(class_id=given.class_id, lesson_id=unit_id, due_at=due_at, group_id=given.group_id)
    assignment_id = required(given.assignment_id, "assignment_id")
    if given.operation == "cancel":
        return CancelAssignment(class_id=given.class_id, assignment_id=assignment_id)
    due_at = required(given.due_at, "due_at")
    return ExtendAssignment(
        class_id=given.class_id, assignment_id=assignment_id, due_at=due_at, learner_id=given.learner_id
    )


class Reporting(InClass):
    group_id: GroupId | None = None


@shelf.reads(T, O)
async def class_report(user: Asker, given: Reporting) -> Outcome:
    """A class's completion, its learners at risk and its common errors."""
    return shown(await user.ask(GetClassReport(**dict(given))))


@shelf.reads(L, T)
async def exam_list(user: Asker, given: InClass) -> Outcome:
    """A class's exams, with their ids and dates."""
    found = await user.ask(ListExams(class_id=given.class_id))
    return matches(found.exams, "exam_id", "title", "opens_at", "closes_at")


class WhichExam(InClass):
    exam_id: ExamId


@shelf.writes(T)
async def exam_analysis(user: Asker, given: WhichExam) -> Outcome:
    """Item analysis of a closed exam. It costs credit, unless participants and scores are as they were last time."""
    cached = await user.ask(GetExamAnalysis(exam_id=given.exam_id))
    return shown(cached.without_keys()) if cached.fresh else AnalyseExam(exam_id=given.exam_id)


@shelf.reads(T)
async def review_queue(user: Asker, given: AnyClass) -> Outcome:
    """Flagged answers and appeals that wait for the teacher. Keys and held verdicts are left out."""
    cases = (await user.ask(GetReviewQueue(class_id=given.class_id))).cases
    return matches(cases, "case_id", "answer", "prompt", "answer", "appealed", "note")


class Judging(Input):
    case_id: CaseId
    status: Status
    reason: ShortText
    accept_into_key: bool = False


@shelf.writes(T)
async def grade_override(_: Asker, given: Judging) -> Outcome:
    """Decide a case of the review queue, with a reason, and perhaps accept its answer into the class's key."""
    return OverrideGrade(**dict(given))
