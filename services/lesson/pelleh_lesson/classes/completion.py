"""Who has done which assignment. Work counts from when it was handed in, not from when it was graded."""

from collections.abc import Sequence
from datetime import datetime
from heapq import nsmallest

from pelleh_lesson.classes.classroom import Classroom
from pelleh_lesson.classes.enrolment import Enrolment, Tries
from pelleh_shared.contracts.assignments import Assignment, Completion, OwnAssignment, Work, WorkStatus

NAMES_LISTED = 10
DONE: tuple[WorkStatus, ...] = ("done", "done_late")
_UNTRIED = Tries()


def deadline(assignment: Assignment, member: Enrolment) -> datetime:
    return max(assignment.due_at, member.extensions.get(assignment.assignment_id, assignment.due_at))


def status(assignment: Assignment, member: Enrolment, now: datetime) -> WorkStatus:
    tries, due_at = member.homework.get(assignment.assignment_id, _UNTRIED), deadline(assignment, member)
    if tries.passed_at:
        return "done" if tries.passed_at <= due_at else "done_late"
    if tries.waiting:
        return "grading"
    return "due" if now <= due_at else "overdue"


def is_for(assignment: Assignment, member: Enrolment) -> bool:
    """Nobody owes work that fell due before they joined."""
    if assignment.assignment_id in member.homework or assignment.assignment_id in member.extensions:
        return True
    return member.is_in(assignment.group_id) and assignment.due_at >= (member.joined_at or assignment.due_at)


def best_score(assignment: Assignment, member: Enrolment) -> int | None:
    return member.homework.get(assignment.assignment_id, _UNTRIED).best


def work_of(assignment: Assignment, member: Enrolment, now: datetime) -> Work:
    return Work(
        learner_id=member.learner_id,
        name=member.name,
        status=status(assignment, member, now),
        due_at=deadline(assignment, member),
        best_score=best_score(assignment, member),
        tries=member.homework.get(assignment.assignment_id, _UNTRIED).count,
    )


def own(room: Classroom, assignment: Assignment, member: Enrolment, now: datetime) -> OwnAssignment:
    return OwnAssignment(**dict(assignment), class_name=room.name, work=work_of(assignment, member, now))


def all_own(room: Classroom, member: Enrolment, now: datetime) -> tuple[OwnAssignment, ...]:
    return tuple(own(room, one, member, now) for one in latest_first(room) if is_for(one, member))


def completion(room: Classroom, assignment: Assignment, members: Sequence[Enrolment], now: datetime) -> Completion:
    assigned = [member for member in members if is_for(assignment, member)]
    statuses = [status(assignment, member, now) for member in assigned]
    owing = (member.name for member, stands in zip(assigned, statuses, strict=True) if stands in ("due", "overdue"))
    return Completion(
        **dict(assignment),
        class_name=room.name,
        assigned=len(assigned),
        done=sum(stands in DONE for stands in statuses),
        overdue=statuses.count("overdue"),
        mean_score=mean([best_score(assignment, member) for member in assigned]),
        not_done=tuple(nsmallest(NAMES_LISTED, owing)),
    )


def latest_first(room: Classroom) -> list[Assignment]:
    return sorted(room.assignments.values(), key=lambda assignment: assignment.due_at, reverse=True)


def mean(scores: Sequence[int | None]) -> int | None:
    known = [score for score in scores if score is not None]
    return round(sum(known) / len(known)) if known else None
