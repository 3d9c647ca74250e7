"""Class exams. A paper is one learner's form and answers; nothing is graded until the exam has closed for all."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from pelleh_shared.contracts.classes import Deadline, Label, Opening, Paged
from pelleh_shared.contracts.fields import AnyDigits, Id, Lowered, ShortText
from pelleh_shared.contracts.lessons import Answer
from pelleh_shared.contracts.plans import PassMark, TypedLevel
from pelleh_shared.contracts.quizzes import Feedback, Mark, Remark, ShownQuestion
from pelleh_shared.contracts.reviews import Review
from pelleh_shared.messages import Command, Done, Event, Model, Request

MAX_QUESTIONS = 100

PaperStatus = Literal["not_started", "open", "handed_in", "graded", "missed"]
Flag = Literal["suspect_key", "weak_discrimination", "too_hard", "too_easy", "unused_option", "often_flagged"]


class Exam(Model):
    exam_id: str
    class_id: str
    title: str
    opens_at: datetime
    closes_at: datetime
    minutes: int
    size: int
    passing_score: int
    group_id: str | None = None


class Exams(Model):
    exams: tuple[Exam, ...]


class ListExams(Request[Exams]):
    """Latest first. A learner gets those meant for them, each with their own closing time and length."""

    service = "grading"
    roles = ("learner", "teacher")
    class_id: Id


class ScheduleExam(Command[Exam]):
    """From a level's exam pool, or from the teacher's draft questions."""

    service = "grading"
    roles = ("teacher",)
    class_id: Id
    title: Label
    opens_at: Opening | None = None
    closes_at: Deadline
    minutes: Annotated[int, Field(ge=1, le=300), AnyDigits] = 30
    passing_score: PassMark = 80
    group_id: Id | None = None
    level: TypedLevel | None = None
    through_lesson_id: Annotated[Id, Lowered] | None = None
    """Leaves out the pool's questions on later lessons."""
    question_ids: tuple[Id, ...] = Field(default=(), max_length=MAX_QUESTIONS)
    size: Annotated[int, Field(ge=1, le=MAX_QUESTIONS), AnyDigits] | None = None
    """Questions on each form: by default two thirds of a pool, or all of the teacher's own."""


class ExtendExam(Command[Done]):
    service = "grading"
    roles = ("teacher",)
    exam_id: Id
    learner_id: Id
    closes_at: Deadline | None = None
    extra_minutes: Annotated[int, Field(ge=0, le=300), AnyDigits] = 0


class CloseExam(Command[Done]):
    """Ends it now for everyone, extensions included."""

    service = "grading"
    roles = ("teacher",)
    exam_id: Id


class CreditExamQuestion(Command[Done]):
    """Gives everyone the full mark for a question that proved to be bad."""

    service = "grading"
    roles = ("teacher",)
    exam_id: Id
    question_id: Id


class AppealExamAnswer(Command[Review]):
    service = "grading"
    roles = ("learner",)
    exam_id: Id
    question_id: Id
    note: ShortText | None = None


class CancelExam(Command[Done]):
    service = "grading"
    roles = ("teacher",)
    exam_id: Id


class Paper(Model):
    exam: Exam
    status: PaperStatus
    seconds_left: int | None = None
    questions: tuple[ShownQuestion, ...] = ()
    draft: dict[str, str] = {}
    retype: tuple[str, ...] = ()
    score: int | None = None
    passed: bool | None = None
    feedback: tuple[Feedback, ...] = ()
    reviews: tuple[Review, ...] = ()


class GetPaper(Request[Paper]):
    service = "grading"
    roles = ("learner", "teacher")
    exam_id: Id
    learner_id: Id | None = None
    """For the teacher, who sees its content once it is graded."""


class StartExam(Command[Paper]):
    service = "grading"
    roles = ("learner",)
    exam_id: Id


class AnswerExam(Command[Paper]):
    """Saves answers. Whatever is saved when time runs out is handed in."""

    service = "grading"
    roles = ("learner",)
    exam_id: Id
    answers: tuple[Answer, ...] = Field(default=(), max_length=MAX_QUESTIONS)
    hand_in: bool = False


class ExamGraded(Event):
    """Committed again, with `revised`, when a review changes a mark."""

    audience = ("lesson",)
    exam_id: str
    class_id: str
    score: int
    passing_score: int
    grader_version: str
    handed_in_at: datetime
    marks: tuple[Mark, ...]
    chosen: dict[str, int] = {}
    """For each multiple-choice question, the place of the chosen option in alphabetical order."""
    revised: bool = False
    raw: dict[str, Remark] | None = None


class PaperSummary(Model):
    learner_id: str
    name: str
    status: PaperStatus
    closes_at: datetime
    minutes: int
    score: int | None = None
    flagged: int = 0


class ExamResults(Model):
    exam: Exam
    closed: bool
    total: int
    papers: tuple[PaperSummary, ...]


class GetExamResults(Request[ExamResults], Paged):
    service = "grading"
    roles = ("teacher",)
    exam_id: Id


class OptionCount(Model):
    text: str
    chosen: int
    is_key: bool


class Item(Model):
    question_id: str
    prompt: str
    correct_answer: str
    answered: int
    facility: float
    """The mean mark, from 0 to 1."""
    discrimination: float | None
    """The correlation between its mark and the mean of a learner's other marks."""
    options: tuple[OptionCount, ...]
    flags: tuple[Flag, ...]
    credited: bool = False


class Analysis(Model):
    participants: int
    mean_score: int
    median_score: int
    passed: int
    items: tuple[Item, ...]
    """The most doubtful first."""


class CachedAnalysis(Model):
    exam: Exam
    fresh: bool
    analysis: Analysis | None = None
    """Present only while fresh: until participants or scores change."""

    def without_keys(self) -> "CachedAnalysis":
        if self.analysis is None:
            return self
        items = tuple(item.but(correct_answer="", options=()) for item in self.analysis.items)
        return self.but(analysis=self.analysis.but(items=items))


class GetExamAnalysis(Request[CachedAnalysis]):
    service = "grading"
    roles = ("teacher",)
    exam_id: Id


class AnalyseExam(Command[CachedAnalysis]):
    """Its result travels through a card, so it comes without keys. `GetExamAnalysis` has them."""

    service = "grading"
    roles = ("teacher",)
    gated = True
    effects = ("ExamAnalysed",)
    price = 5
    exam_id: Id
