"""Attempts by the questions whose marks could still rise, and by when their wait for a teacher ends."""

from datetime import datetime

from pelleh_grading.attempts.state import CATEGORY
from pelleh_shared.contracts.quizzes import QuizGraded, QuizHeld, QuizPrepared, QuizRegraded
from pelleh_shared.messages import Event, Model
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View


class AttemptRow(Model):
    person: str
    delivery_id: str
    improvable: tuple[str, ...]
    """Every question until the result is told, so that a held one gives no verdict away."""
    due_at: datetime | None = None


def evolve(row: AttemptRow | None, event: Event, commit: Commit, _: str) -> AttemptRow | None:
    match event:
        case QuizPrepared():
            asked = tuple(question.id for question in event.questions)
            return AttemptRow(person=commit["owner"], delivery_id=event.delivery_id, improvable=asked)
        case QuizHeld(hold=hold) if row:
            added = (hold.replacement.id,) if hold.replacement and not hold.retype else ()
            return row.but(improvable=row.improvable + added, due_at=hold.teacher_until)
        case QuizGraded() if row:
            missed = tuple(mark.question_id for mark in event.marks + event.set_aside if mark.points < 1)
            return row.but(improvable=missed, due_at=None) if missed else None
    return row


ATTEMPTS = View(
    name="attempts",
    category=CATEGORY,
    events=(QuizPrepared, QuizHeld, QuizGraded, QuizRegraded),
    row=AttemptRow,
    evolve=evolve,
    clear=lambda row: row.model_dump(exclude={"person"}),
    indexes=(("improvable", "delivery_id"), ("due_at",)),
)
