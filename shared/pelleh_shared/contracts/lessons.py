"""Getting a lesson, practising, and handing in its quiz. A `lesson_id` here names one delivery of a lesson."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from pelleh_shared.contracts.cards import Proposal
from pelleh_shared.contracts.fields import AnswerText, Id
from pelleh_shared.contracts.placement import Placement
from pelleh_shared.contracts.plans import PlanFields
from pelleh_shared.contracts.quizzes import Feedback, Hold, ShownQuestion
from pelleh_shared.contracts.sources import NO_VERIFIED_SOURCE, Citation
from pelleh_shared.course.terms import Level, Skill
from pelleh_shared.messages import Done, Model, Request


class Example(Model):
    english: str
    persian: str


class CommonMistake(Model):
    wrong: str
    right: str
    why: str


class LessonName(Model):
    id: str
    title: str


class Recap(Model):
    """An earlier lesson, in brief."""

    course_lesson_id: str
    title: str
    summary_fa: str
    examples: tuple[Example, ...]
    practice: tuple[ShownQuestion, ...]


class Task(Model):
    """Open practice of one skill. It is not graded."""

    skill: Skill
    instruction_fa: str
    words: tuple[str, ...]


class Teaching(Model):
    method: str
    explanation_fa: str
    passage: tuple[Example, ...] = ()
    examples: tuple[Example, ...]
    practice: tuple[ShownQuestion, ...]
    common_mistakes: tuple[CommonMistake, ...]
    summary_fa: str
    review: tuple[Recap, ...] = ()
    minimal_pairs: tuple[tuple[str, str], ...] = ()
    tasks: tuple[Task, ...] = ()


class LessonCard(Model):
    front: str
    back: str
    example: str
    tags: tuple[str, ...]


class Quiz(Model):
    passing_score: int
    questions: tuple[ShownQuestion, ...]
    started: bool = False
    draft: dict[str, str] = {}
    retype: tuple[str, ...] = ()
    ends_at: datetime | None = None
    """Only a level test has a time limit."""


class ServedLesson(Model):
    lesson_id: str
    course_lesson_id: str
    kind: Literal["lesson", "level_test"] = "lesson"
    """A level test has no questions until it is started."""
    level: Level
    title: str
    objectives: tuple[str, ...]
    reteaching: bool
    lesson: Teaching
    flashcards: tuple[LessonCard, ...]
    quiz: Quiz
    revisit: tuple[LessonName, ...] = ()
    """The lessons behind the misses of the last level test."""
    generated: bool = False
    """A language model wrote the explanation, examples and summary."""
    sources: tuple[Citation, ...] = ()
    sources_label: str = NO_VERIFIED_SOURCE
    """Empty when there are sources."""
    requires_user_approval: bool = True


class NextStep(Model):
    status: Literal["lesson_ready", "approval_required", "placement_required", "grading", "course_complete"]
    lesson: ServedLesson | None = None
    lesson_id: str | None = None
    placement: Placement | None = None
    proposal: Proposal | None = None
    approval_id: str | None = None
    """A card that was already made for the proposal, and may still be pending."""
    hold: Hold | None = None


class StartLesson(Request[NextStep]):
    """Whatever comes next: the open lesson, a new one, or the card that has to be confirmed first."""

    service = "lesson"
    roles = ("learner",)
    profile: PlanFields = PlanFields()
    level_unknown: bool = False
    level_estimated: bool = False
    start_test: bool = False
    """If a level test is next, start it, which shows its questions and locks help."""


class CheckPractice(Request[Feedback]):
    service = "lesson"
    roles = ("learner",)
    lesson_id: Id
    question_id: Id
    answer: AnswerText = Field(min_length=1)


class StartQuiz(Request[Done]):
    service = "lesson"
    roles = ("learner",)
    lesson_id: Id


class Answer(Model):
    question_id: Id
    answer: AnswerText


class Evaluation(Model):
    lesson_id: str
    score: int
    passed: bool
    passing_score: int
    feedback: tuple[Feedback, ...]
    review_topics: tuple[str, ...]
    revisit: tuple[LessonName, ...] = ()
    next_action: Literal["propose_next_lesson", "reteach_same_objective"]
    requires_user_approval: bool
    first_score: int
    """Before any regrade."""


class QuizResult(Model):
    status: Literal["graded", "incomplete", "retype_required", "held"]
    hold: Hold | None = None
    missing: tuple[str, ...] = ()
    evaluation: Evaluation | None = None
    approval_id: str | None = None


class SubmitQuiz(Request[QuizResult]):
    service = "lesson"
    roles = ("learner",)
    lesson_id: Id
    answers: tuple[Answer, ...] = Field(max_length=100)
    finish: bool = False


class GetQuizResult(Request[QuizResult]):
    service = "lesson"
    roles = ("learner",)
    lesson_id: Id
