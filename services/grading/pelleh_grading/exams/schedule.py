"""An exam's own stream, sealed under its class's key. Its questions stay in the private part."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from pelleh_grading.exams import wording
from pelleh_shared.contracts.exams import Exam
from pelleh_shared.course.question import Question
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View
from pelleh_shared.text.persian import persian_digits

# Answers are graded only at the close, and must not have expired by then.
LONGEST_WINDOW = timedelta(days=30)


class ExamScheduled(Event):
    exam: Exam
    private: dict[str, Question] | None = None


class ExamClosed(Event):
    at: datetime


class ExamCancelled(Event):
    pass


class ResultsReleased(Event):
    """It has closed for everyone. A later extension is a make-up, and holds nobody else back."""


class QuestionCredited(Event):
    question_id: str


@dataclass(frozen=True)
class Schedule:
    exam: Exam
    questions: dict[str, Question]
    at: datetime


class Setting(Model):
    exam: Exam | None = None
    questions: dict[str, Question] = {}
    released: bool = False
    cancelled: bool = False
    credited: tuple[str, ...] = ()


Order = Schedule | ExamClosed | ExamCancelled | ResultsReleased | QuestionCredited


def decide(setting: Setting, order: Order) -> list[Event]:
    match order:
        case Schedule(exam, questions, at):
            if exam.size > len(questions):
                raise wording.TOO_FEW_QUESTIONS(available=persian_digits(len(questions)))
            check_window(exam.opens_at, exam.closes_at, at)
            return [] if setting.exam else [ExamScheduled(exam=exam, private=questions)]
        case ExamClosed() if setting.exam and order.at < setting.exam.opens_at:
            raise wording.NOT_OPEN_YET()
        case ResultsReleased() if setting.released:
            return []
        case QuestionCredited():
            if not setting.released:
                raise wording.STILL_OPEN()
            if order.question_id in setting.credited:
                return []
    return [order]


def evolve(setting: Setting, event: Event) -> Setting:
    match event:
        case ExamScheduled():
            return Setting(exam=event.exam, questions=event.private or {})
        case ExamClosed():
            return setting.but(exam=setting.exam and _closed(setting.exam, event))
        case ExamCancelled():
            return setting.but(cancelled=True)
        case ResultsReleased():
            return setting.but(released=True)
        case QuestionCredited():
            return setting.but(credited=(*setting.credited, event.question_id))
    return setting


def check_window(opens_at: datetime, closes_at: datetime, now: datetime) -> None:
    if closes_at <= max(opens_at, now):
        raise wording.BAD_WINDOW()
    if closes_at - max(opens_at, now) > LONGEST_WINDOW:
        raise wording.LONG_WINDOW(days=persian_digits(LONGEST_WINDOW.days))


def _closed(exam: Exam, event: ExamClosed) -> Exam:
    return exam.but(closes_at=min(exam.closes_at, event.at))


def _listed(row: Exam | None, event: Event, _: Commit, __: str) -> Exam | None:
    match event:
        case ExamScheduled():
            return event.exam
        case ExamClosed():
            return row and _closed(row, event)
    return None


EXAM: Decider[Setting, Order] = Decider("exam", Setting(), decide, evolve)
EXAMS = View(
    name="exams",
    category=EXAM.category,
    events=(ExamScheduled, ExamClosed, ExamCancelled),
    row=Exam,
    evolve=_listed,
    eager=True,
)
