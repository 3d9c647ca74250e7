"""An attempt is prepared once and graded once."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from pelleh_grading.attempts import forms
from pelleh_grading.attempts.marking import mark, needs_retyping, score_of
from pelleh_grading.grader import GRADER_VERSION, describe
from pelleh_shared.contracts.quizzes import LessonRequested, QuizGraded, QuizPrepared, RetypeRequested
from pelleh_shared.course.question import Question
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.decider import Decider


@dataclass(frozen=True)
class Prepare:
    request: LessonRequested
    bank: Sequence[Question]
    seed: str


@dataclass(frozen=True)
class Grade:
    answers: dict[str, str]


class Attempt(Model):
    quiz: QuizPrepared | None = None
    result: QuizGraded | None = None


def decide(attempt: Attempt, order: Prepare | Grade) -> list[Event]:
    match order, attempt:
        case Prepare() as prepare, Attempt(quiz=None):
            return [_prepared(prepare)]
        case Grade(answers=answers), Attempt(quiz=QuizPrepared() as quiz, result=None):
            return [_graded(quiz, answers)]
    return []


def evolve(attempt: Attempt, event: Event) -> Attempt:
    match event:
        case QuizPrepared():
            return attempt.but(quiz=event)
        case QuizGraded():
            return attempt.but(result=event)
    return attempt


def _prepared(prepare: Prepare) -> QuizPrepared:
    request, order, random = prepare.request, prepare.request.quiz, Random(prepare.seed)
    keys = {forms.question_id(question): question for question in forms.draw(prepare.bank, order, random)}
    return QuizPrepared(
        delivery_id=request.delivery_id,
        lesson_id=request.lesson_id,
        passing_score=order.passing_score,
        dialect=order.dialect,
        questions=tuple(
            forms.shown(one, order.dialect, random, repeated=id_ in order.seen) for id_, one in keys.items()
        ),
        private=keys,
    )


def _graded(quiz: QuizPrepared, answers: dict[str, str]) -> Event:
    keys = quiz.private or {}
    if retype := tuple(id_ for id_, question in keys.items() if needs_retyping(question, answers.get(id_, ""))):
        return RetypeRequested(delivery_id=quiz.delivery_id, question_ids=retype)
    marked = [mark(id_, question, answers.get(id_, ""), quiz.dialect) for id_, question in keys.items()]
    marks = tuple(lasting for lasting, _ in marked)
    score = score_of(marks)
    return QuizGraded(
        delivery_id=quiz.delivery_id,
        lesson_id=quiz.lesson_id,
        score=score,
        passing_score=quiz.passing_score,
        passed=score >= quiz.passing_score,
        grader_version=GRADER_VERSION,
        marks=marks,
        error_titles=tuple(dict.fromkeys(describe(code)[0] for lasting in marks for code in lasting.error_codes)),
        raw={lasting.question_id: remark for lasting, remark in marked},
    )


ATTEMPT = Decider("attempt", Attempt(), decide, evolve, keeps_raw=True)
