"""Editing a lesson undoes no completion and changes no open attempt."""

from pelleh_grading.attempts.rules import ATTEMPT, Grade, Prepare
from pelleh_grading.bank import lesson_questions
from pelleh_lesson.course import outline
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.plans.roadmap import roadmap
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.contracts.quizzes import LessonRequested, QuizOrder
from tests.support.people import right_answer


def test_an_open_attempt_is_graded_by_the_keys_that_it_began_with():
    order = QuizOrder(size=10, difficulty=2, dialect="american", passing_score=80)
    request, bank = (
        LessonRequested(delivery_id="d1", lesson_id="a1-03", failures=0, quiz=order),
        lesson_questions("a1-03"),
    )
    attempt = ATTEMPT.fold(ATTEMPT.decide(ATTEMPT.initial, Prepare(request, bank, "seed")))
    answers = {id_: right_answer(question) for id_, question in attempt.quiz.private.items()}
    edited = [question.model_copy(update={"accepted": ("something else",)}) for question in bank]
    assert ATTEMPT.decide(attempt, Prepare(request, edited, "seed")) == []
    assert ATTEMPT.decide(attempt, Grade(answers))[0].score == 100


def test_a_rewritten_lesson_stays_done():
    first, *rest = outline()
    edited = (first.model_copy(update={"title": "عنوان تازه", "topics": {}}), *rest)
    plan = Plan(level="A1", goal="سفر", daily_minutes=30, dialect="either", focus=("grammar",))
    step = roadmap(edited, Learner(completed=(first.id,), lesson_id=rest[0].id), plan).stages[0].lessons[0]
    assert (step.title, step.status) == ("عنوان تازه", "done")
