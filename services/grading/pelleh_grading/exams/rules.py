"""A paper is drawn at its recorded start, takes answers until its deadline, and is graded after the exam's close."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from random import Random

from pelleh_grading.attempts import forms
from pelleh_grading.attempts.marking import mark, needs_retyping, reviewed, score_of
from pelleh_grading.exams import wording
from pelleh_grading.exams.sheet import (
    CATEGORY,
    ExamAnswersSaved,
    ExamExtended,
    ExamHandedIn,
    ExamMarkRevised,
    ExamPaperFiled,
    ExamStarted,
    Sheet,
    evolve,
)
from pelleh_grading.grader import GRADER_VERSION
from pelleh_shared.contracts.exams import Exam, ExamGraded
from pelleh_shared.contracts.notices import NoticeRaised
from pelleh_shared.contracts.quizzes import Mark, Status
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Dialect
from pelleh_shared.messages import Event
from pelleh_shared.runtime.decider import Decider

DIALECT: Dialect = "either"
MAX_SAVES = 1000

Questions = Mapping[str, Question]


@dataclass(frozen=True)
class Start:
    exam: Exam
    questions: Questions
    at: datetime
    seed: str


@dataclass(frozen=True)
class Write:
    exam: Exam
    questions: Questions
    at: datetime
    answers: dict[str, str]
    hand_in: bool


@dataclass(frozen=True)
class Collect:
    exam: Exam
    at: datetime


@dataclass(frozen=True)
class Grade:
    exam: Exam
    questions: Questions
    variants: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Revise:
    question_id: str
    status: Status
    reason: str | None
    by_key: bool = False


Order = ExamExtended | Start | Write | Collect | Grade | Revise | ExamPaperFiled


def decide(sheet: Sheet, order: Order) -> list[Event]:
    match order:
        case ExamExtended() | Start() | Write() if sheet.handed_in_at:
            raise wording.HANDED_IN()
        case ExamExtended():
            return [order]
        case Start() if sheet.phase == "not_started":
            return [_started(sheet, order)]
        case Write():
            return _written(sheet, order)
        case Collect(exam, at) if sheet.phase == "open" and sheet.is_over(exam, at):
            return [ExamHandedIn(at=sheet.deadline(exam), out_of_time=True)]
        case Grade() if sheet.handed_in_at and not sheet.result:
            ready = NoticeRaised(text_fa=wording.RESULT_READY, link=f"/exams/{sheet.exam_id}")
            return [_graded(sheet, order, sheet.handed_in_at), ready]
        case Revise() if sheet.result:
            return _revised(sheet.result, order)
        case ExamPaperFiled() if sheet.result and not sheet.filed:
            return [order]
    return []


def draw_form(questions: Questions, size: int, random: Random) -> list[Question]:
    """Every question is as likely as any other, and every form has nearly the same mix of difficulty and type."""
    ranked = sorted(questions.values(), key=lambda one: (one.difficulty, one.type, random.random()))
    start = random.randrange(len(ranked))
    form = [ranked[(start + place * len(ranked)) // size] for place in range(size)]
    random.shuffle(form)
    return form


def to_retype(questions: Questions, answers: dict[str, str]) -> tuple[str, ...]:
    return tuple(id_ for id_, answer in answers.items() if needs_retyping(questions[id_], answer))


def _started(sheet: Sheet, start: Start) -> ExamStarted:
    if start.at < start.exam.opens_at:
        raise wording.NOT_OPEN_YET()
    if sheet.is_over(start.exam, start.at):
        raise wording.CLOSED()
    random = Random(start.seed)
    shown = (forms.shown(one, DIALECT, random) for one in draw_form(start.questions, start.exam.size, random))
    # A topic names the lesson that holds the answer.
    return ExamStarted(exam_id=start.exam.exam_id, at=start.at, questions=tuple(one.but(topic="") for one in shown))


def _written(sheet: Sheet, write: Write) -> list[Event]:
    if sheet.phase != "open":
        raise wording.NOT_STARTED()
    if sheet.is_over(write.exam, write.at):
        raise wording.CLOSED()
    if write.answers.keys() - {question.id for question in sheet.questions}:
        raise wording.UNKNOWN_QUESTIONS()
    changed = {id_: answer for id_, answer in write.answers.items() if answer != sheet.answers.get(id_, "")}
    hands_in = write.hand_in and not to_retype(write.questions, sheet.answers | changed)
    if changed and sheet.saves >= MAX_SAVES and not hands_in:
        raise wording.TOO_MANY_SAVES()
    saved: list[Event] = [ExamAnswersSaved(raw=changed)] if changed else []
    return [*saved, ExamHandedIn(at=write.at)] if hands_in else saved


def _graded(sheet: Sheet, grade: Grade, handed_in_at: datetime) -> ExamGraded:
    answers = {shown.id: sheet.answers.get(shown.id, "") for shown in sheet.questions}
    marked = [
        mark(id_, grade.questions[id_], text, DIALECT, grade.variants.get(id_, ())) for id_, text in answers.items()
    ]
    marks = tuple(lasting for lasting, _ in marked)
    picks = ((shown.id, sorted(shown.options), answers[shown.id]) for shown in sheet.questions)
    return ExamGraded(
        exam_id=grade.exam.exam_id,
        class_id=grade.exam.class_id,
        score=score_of(marks),
        passing_score=grade.exam.passing_score,
        grader_version=GRADER_VERSION,
        handed_in_at=handed_in_at,
        marks=marks,
        chosen={id_: options.index(answer) for id_, options, answer in picks if answer in options},
        raw={lasting.question_id: remark for lasting, remark in marked},
    )


def _revised(result: ExamGraded, revise: Revise) -> list[Event]:
    def after(before: Mark) -> Mark:
        if before.question_id != revise.question_id or before.points == 1:
            return before
        return reviewed(before, revise.status).but(revised_by="key" if revise.by_key else "reviewer")

    marks = tuple(map(after, result.marks))
    if marks == result.marks:
        return []
    regraded = result.but(marks=marks, score=score_of(marks), revised=True)
    return [ExamMarkRevised(question_id=revise.question_id, raw=revise.reason), regraded]


PAPER: Decider[Sheet, Order] = Decider(CATEGORY, Sheet(), decide, evolve, keeps_raw=True)
