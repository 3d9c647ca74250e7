import pytest

from pelleh_lesson.course import load_lesson, outline
from pelleh_lesson.learner.events import (
    DraftSaved,
    LessonAdvanced,
    LessonCancelled,
    LessonPassed,
    LessonReady,
    PlanApproved,
    PlanChanged,
    ReteachPlanned,
)
from pelleh_lesson.lessons.rules import LESSON, Deliver
from pelleh_lesson.plans.rules import PLAN, FollowCard
from pelleh_lesson.quizzes.rules import QUIZ, Conclude, HandIn
from pelleh_shared.contracts.cards import CardProposed
from pelleh_shared.contracts.lessons import SubmitQuiz
from pelleh_shared.contracts.plans import AdvanceLesson, ApprovePlan, ChangePlan, Plan
from pelleh_shared.contracts.quizzes import QuizGraded, QuizSubmitted, ShownQuestion
from tests.support.deciders import given

MINE = Plan(level="A1", goal="سفر", daily_minutes=30, dialect="either", focus=("grammar",))
PLANNED = PlanApproved(plan=MINE, lesson_id="a1-01")
QUESTIONS = tuple(ShownQuestion(id=id_, type="translation", prompt="سلام") for id_ in ("q1", "q2"))
OPEN = (
    PLANNED,
    *given(LESSON, PLANNED).when(Deliver("d1")).events,
    LessonReady(delivery_id="d1", questions=QUESTIONS),
)
SUBMITTED = (*OPEN, QuizSubmitted(delivery_id="d1"))


def hand_in(*answers, draft=None, lesson_id="d1", finish=False):
    typed = [{"question_id": id_, "answer": answer} for id_, answer in answers]
    return HandIn(SubmitQuiz(lesson_id=lesson_id, answers=typed, finish=finish), draft or {})


def conclude(score):
    graded = QuizGraded(
        delivery_id="d1",
        lesson_id="a1-01",
        score=score,
        passing_score=80,
        passed=score >= 80,
        grader_version="1",
        marks=(),
    )
    return Conclude(graded, load_lesson("a1-01"))


def card(command):
    return FollowCard(command, outline())


def change(keep_quiz=True, **changes):
    return card(ChangePlan(changes=changes, keep_quiz=keep_quiz, assumes_version=1))


PASSED = (*SUBMITTED, *given(QUIZ, *SUBMITTED).when(conclude(80)).events)


def test_a_plan_starts_at_its_levels_first_lesson_and_is_approved_once():
    approve = card(ApprovePlan(plan=MINE.but(level="B1")))
    given(PLAN).when(approve).then(PlanApproved(plan=MINE.but(level="B1"), lesson_id="b1-01"))
    given(PLAN, PLANNED).when(approve).refused("APPROVAL_STALE")


def test_an_open_lesson_is_not_delivered_twice():
    given(LESSON, *OPEN).when(Deliver("d2")).then()


def test_blanks_make_a_draft_unless_the_learner_finishes():
    draft = DraftSaved(delivery_id="d1", missing=("q2",), raw={"q1": "hi", "q2": ""})
    given(QUIZ, *OPEN).when(hand_in(("q1", "hi"), ("q2", "  "))).then(draft)
    given(QUIZ, *OPEN).when(hand_in(("q1", "hi"), finish=True)).then(QuizSubmitted(delivery_id="d1", raw={"q1": "hi"}))


def test_a_new_answer_replaces_the_drafted_one():
    submitted = QuizSubmitted(delivery_id="d1", raw={"q1": "new", "q2": "kept"})
    given(QUIZ, *OPEN).when(hand_in(("q1", "new"), draft={"q1": "old", "q2": "kept"})).then(submitted)


@pytest.mark.parametrize(
    ("history", "order", "code"),
    [
        (OPEN, hand_in(("q9", "x")), "INVALID_ANSWERS"),
        (OPEN, hand_in(("q1", "x"), ("q1", "y")), "INVALID_ANSWERS"),
        (OPEN, hand_in(lesson_id="d9"), "LESSON_NOT_FOUND"),
        (SUBMITTED, hand_in(finish=True), "QUIZ_ALREADY_SUBMITTED"),
        (PASSED, hand_in(finish=True), "QUIZ_ALREADY_SUBMITTED"),
    ],
)
def test_a_submission_is_refused(history, order, code):
    given(QUIZ, *history).when(order).refused(code)


def test_a_pass_only_proposes_and_a_fail_reteaches():
    given(QUIZ, *SUBMITTED).when(conclude(80)).then(LessonPassed, CardProposed)
    given(QUIZ, *SUBMITTED).when(conclude(79)).then(ReteachPlanned)
    given(LESSON, *PASSED).when(Deliver("d2")).then()


def test_only_the_pass_that_a_card_names_advances_and_only_once():
    advance = card(AdvanceLesson(passed_lesson_id="d1"))
    given(PLAN, *OPEN).when(advance).refused("APPROVAL_STALE")
    given(PLAN, *PASSED).when(advance).then(LessonAdvanced(lesson_id="a1-02"))
    given(PLAN, *PASSED).after(advance).when(advance).refused("APPROVAL_STALE")


def test_a_goal_change_keeps_or_cancels_the_open_quiz_as_asked():
    given(PLAN, *OPEN).when(change(goal="کار")).then(PlanChanged)
    given(PLAN, *OPEN).when(change(goal="کار", keep_quiz=False)).then(LessonCancelled, PlanChanged)


def test_choosing_a_level_completes_nothing_and_never_drops_a_submission():
    moved = given(PLAN, *OPEN).after(change(level="B2")).state
    assert (moved.lesson_id, moved.completed, moved.delivery) == ("b2-01", (), None)
    given(PLAN, *SUBMITTED).when(change(level="B2")).refused("QUIZ_BEING_GRADED")
