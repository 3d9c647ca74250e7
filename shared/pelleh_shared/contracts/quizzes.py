"""A quiz's life between lesson, which delivers it, and grading, which alone holds its keys."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from pelleh_shared.contracts.fields import AnswerText, Id
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Dialect, QuestionType
from pelleh_shared.messages import Event, Model, Request

Status = Literal["correct", "partially_correct", "incorrect"]


class ShownQuestion(Model):
    """A question without its key."""

    id: str
    type: QuestionType
    prompt: str
    hint: str = ""
    options: tuple[str, ...] = ()
    topic: str = ""
    repeated: bool = False
    listening: bool = False
    """It has a sound, which is asked for by the question's id."""


class QuizOrder(Model):
    size: int
    difficulty: int
    dialect: Dialect
    passing_score: int
    weak_topics: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    """This lesson's questions that the learner has met, least recent first."""
    untaught: tuple[str, ...] = ()
    """Words of the lesson that a small piece of it left out."""


class LessonRequested(Event):
    audience = ("grading",)
    delivery_id: str
    lesson_id: str
    failures: int
    """How often this lesson's quiz has been failed, which picks the teaching method."""
    quiz: QuizOrder


class QuizPrepared(Event):
    audience = ("lesson",)
    unexported = ("questions",)  # A level test is drawn before its recorded start.
    delivery_id: str
    lesson_id: str
    passing_score: int
    dialect: Dialect
    questions: tuple[ShownQuestion, ...]
    seen: tuple[str, ...] = ()
    private: dict[str, Question] | None = None
    """The keys as they stood, so that editing the bank changes no open attempt."""


class QuizSubmitted(Event):
    audience = ("grading",)
    delivery_id: str
    raw: dict[str, str] | None = None


class Hold(Model):
    """What a held result waits for: a teacher, or the answer to a replacement question."""

    teacher_until: datetime | None = None
    replacement: ShownQuestion | None = None
    retype: bool = False


class QuizHeld(Event):
    """Flagged answers could change pass or fail, so no verdict is told yet."""

    audience = ("lesson",)
    delivery_id: str
    hold: Hold


class ReplacementSubmitted(Event):
    audience = ("grading",)
    delivery_id: str
    question_id: str
    raw: str | None = None


class RetypeRequested(Event):
    """These answers were typed on the Persian keyboard layout. Nothing was graded."""

    audience = ("lesson",)
    delivery_id: str
    question_ids: tuple[str, ...]


class Mark(Model):
    """One verdict, complete without the learner's own words, so it outlives them."""

    question_id: str
    question_version: str
    type: QuestionType
    prompt: str
    topic: str
    status: Status
    points: float
    rule: str
    needs_review: bool = False
    error_codes: tuple[str, ...] = ()
    correct_answer: str
    why: str
    heard: str = ""
    """What a listening question said."""
    revised_by: Literal["reviewer", "key"] | None = None


class Correction(Model):
    code: str
    start: int
    end: int
    correction: str
    explanation_fa: str


class Remark(Model):
    """What is said about one answer, quoting it."""

    answer: str
    explanation_fa: str
    errors: tuple[Correction, ...] = ()


class QuizGraded(Event):
    audience = ("lesson",)
    delivery_id: str
    lesson_id: str
    score: int
    passing_score: int
    passed: bool
    grader_version: str
    marks: tuple[Mark, ...]
    set_aside: tuple[Mark, ...] = ()
    """Of a flagged answer and its replacements only the best is in `marks`. These are the others."""
    error_titles: tuple[str, ...] = ()
    raw: dict[str, Remark] | None = None

    @property
    def weak_topics(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(mark.topic for mark in self.marks if mark.status != "correct"))


class QuizRegraded(QuizGraded):
    """The whole result again, after a review or a change of key."""

    previous_score: int

    @property
    def newly_passed(self) -> bool:
        return self.previous_score < self.passing_score <= self.score


class Feedback(Model):
    question_id: str
    prompt: str
    status: Status
    needs_review: bool = False
    answer: str | None
    """None once the raw answer has expired."""
    explanation_fa: str
    correct_answer: str
    errors: tuple[Correction, ...] = ()
    heard: str = ""
    counted: bool = True
    """Of a flagged answer and its replacements, only the best counts."""
    replacement: bool = False


class Verdicts(Model):
    lesson_id: str
    score: int
    passed: bool
    passing_score: int
    feedback: tuple[Feedback, ...]
    weak_topics: tuple[str, ...]
    error_titles: tuple[str, ...]
    first_score: int
    """Before any regrade."""


class GetVerdicts(Request[Verdicts]):
    service = "grading"
    roles = ("learner",)
    senders = ("lesson",)
    delivery_id: Id


class GradePractice(Request[Feedback]):
    """Grade an answer against a key that the asker supplies. Nothing is stored."""

    service = "grading"
    roles = ("learner",)
    senders = ("lesson",)
    question_id: str
    question: Question
    dialect: Dialect
    answer: AnswerText = Field(min_length=1)
