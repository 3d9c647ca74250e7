"""One learner's paper: its events and state, its clock, and its row."""

from datetime import datetime, timedelta
from typing import Literal

from pelleh_shared.contracts.exams import Exam, ExamGraded, PaperStatus
from pelleh_shared.contracts.quizzes import Remark, ShownQuestion
from pelleh_shared.messages import Event, Model
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View

CATEGORY = "paper"
GRACE = timedelta(seconds=10)
"""For answers that were on their way when time ran out."""


class ExamExtended(Event):
    exam_id: str
    until: datetime | None
    extra_minutes: int


class ExamStarted(Event):
    exam_id: str
    at: datetime
    questions: tuple[ShownQuestion, ...]


class ExamAnswersSaved(Event):
    raw: dict[str, str] | None = None


class ExamHandedIn(Event):
    at: datetime
    out_of_time: bool = False


class ExamMarkRevised(Event):
    question_id: str
    raw: str | None = None


class ExamPaperFiled(Event):
    """Its flagged answers have reached the review queue, so nothing is left to do."""


class Timing(Model):
    exam_id: str = ""
    phase: Literal["not_started", "open", "handed_in", "graded"] = "not_started"
    until: datetime | None = None
    extra_minutes: int = 0
    started_at: datetime | None = None
    filed: bool = False

    def own(self, exam: Exam) -> Exam:
        """The exam with this learner's extension."""
        closes_at = exam.closes_at + timedelta(minutes=self.extra_minutes)
        return exam.but(closes_at=max(closes_at, self.until or closes_at), minutes=exam.minutes + self.extra_minutes)

    def deadline(self, exam: Exam) -> datetime:
        own = self.own(exam)
        return (
            min(own.closes_at, self.started_at + timedelta(minutes=own.minutes)) if self.started_at else own.closes_at
        )

    def is_over(self, exam: Exam, now: datetime) -> bool:
        if self.phase == "open":
            return now > self.deadline(exam) + GRACE
        return self.phase != "not_started" or now >= self.deadline(exam)

    def status(self, exam: Exam, now: datetime) -> PaperStatus:
        if self.phase in ("not_started", "open") and self.is_over(exam, now):
            return "missed" if self.phase == "not_started" else "handed_in"
        return self.phase


class Sheet(Timing):
    questions: tuple[ShownQuestion, ...] = ()
    answers: dict[str, str] = {}
    saves: int = 0
    handed_in_at: datetime | None = None
    result: ExamGraded | None = None
    remarks: dict[str, Remark] = {}
    reasons: dict[str, str | None] = {}


def evolve(sheet: Sheet, event: Event) -> Sheet:
    timed = sheet.but(**_timing(event))
    match event:
        case ExamStarted():
            return timed.but(questions=event.questions)
        case ExamAnswersSaved():
            return timed.but(answers=sheet.answers | (event.raw or {}), saves=sheet.saves + 1)
        case ExamHandedIn():
            return timed.but(handed_in_at=event.at)
        case ExamGraded():
            return timed.but(result=event.but(raw=None), remarks=event.raw or sheet.remarks)
        case ExamMarkRevised():
            return timed.but(reasons=sheet.reasons | {event.question_id: event.raw})
    return timed


def _timing(event: Event) -> dict[str, object]:
    match event:
        case ExamExtended():
            return dict(event)
        case ExamStarted():
            return {"exam_id": event.exam_id, "phase": "open", "started_at": event.at}
        case ExamHandedIn():
            return {"phase": "handed_in"}
        case ExamGraded():
            return {"phase": "graded"}
        case ExamPaperFiled():
            return {"filed": True}
    return {}


class PaperRow(Timing):
    learner_id: str
    score: int | None = None
    points: dict[str, float] = {}
    chosen: dict[str, int] = {}
    flagged: tuple[str, ...] = ()


def _row(row: PaperRow | None, event: Event, commit: Commit, _: str) -> PaperRow:
    timed = (row or PaperRow(learner_id=commit["owner"])).but(**_timing(event))
    if not isinstance(event, ExamGraded):
        return timed
    return timed.but(
        score=event.score,
        points={mark.question_id: mark.points for mark in event.marks},
        chosen=event.chosen,
        flagged=tuple(mark.question_id for mark in event.marks if mark.needs_review),
    )


PAPERS = View(
    name="papers",
    category=CATEGORY,
    events=(ExamExtended, ExamStarted, ExamHandedIn, ExamGraded, ExamPaperFiled),
    row=PaperRow,
    evolve=_row,
    clear=lambda row: {
        "exam_id": row.exam_id,
        "phase": row.phase,
        "extended": bool(row.until or row.extra_minutes),
        "unsettled": row.phase != "not_started" and not row.filed,
        "missed": [id_ for id_, points in row.points.items() if points < 1],
    },
    indexes=(("exam_id", "phase"), ("unsettled", "exam_id"), ("missed",)),
    eager=True,
)


def paper_key(learner_id: str, exam_id: str) -> str:
    return f"{learner_id}.{exam_id}"
