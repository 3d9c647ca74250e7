from random import Random

import pytest

from pelleh_grading.attempts.forms import _words_needed, draw, question_id
from pelleh_grading.attempts.marking import mark
from pelleh_grading.bank import lesson_questions
from pelleh_lesson.course import lesson_ids, load_lesson
from pelleh_lesson.learner.state import Delivery, Learner
from pelleh_lesson.lessons import drills, fit
from pelleh_lesson.lessons.rules import LESSON, Deliver
from pelleh_lesson.lessons.serving import serve
from pelleh_shared.contracts.plans import Plan
from tests.support.people import right_answer, wrong_answer

PLAN = Plan(level="A1", goal="کار", daily_minutes=30, dialect="british", focus=("speaking", "writing"))


def served(lesson_id, minutes, failures=0):
    behind = lesson_ids()[: lesson_ids().index(lesson_id)]
    delivery = Delivery(id="d", lesson_id=lesson_id, passing_score=80, failures=failures)
    return serve(Learner(completed=behind), PLAN.but(daily_minutes=minutes), delivery, {})


def test_every_lesson_grows_with_the_daily_time_and_shows_no_markup():
    for lesson_id in lesson_ids():
        texts = [served(lesson_id, minutes).model_dump_json() for minutes in (5, 30, 60)]
        small, usual, long = map(len, texts)
        assert small < 0.85 * usual < 0.85 * long / 1.25, lesson_id
        assert "~" not in "".join(texts), lesson_id


def test_a_long_session_adds_earlier_lessons_pairs_and_tasks_for_the_focus():
    teaching = served("a2-05", 60).lesson
    assert [recap.course_lesson_id for recap in teaching.review] == ["a2-04", "a2-01"]
    assert len(teaching.minimal_pairs) == 4
    assert {task.skill for task in teaching.tasks[:2]} == set(PLAN.focus)
    assert "همکاران" in teaching.tasks[0].instruction_fa


def test_a_small_pieces_quiz_needs_no_word_that_the_piece_left_out():
    for lesson_id in lesson_ids():
        learner = Learner(plan=PLAN.but(daily_minutes=5), lesson_id=lesson_id)
        [requested] = LESSON.decide(learner, Deliver("d", load_lesson(lesson_id)))
        quiz = draw([one for one in lesson_questions(lesson_id) if not one.audio], requested.quiz, Random(1))
        assert len(quiz) == 5
        assert requested.quiz.untaught
        assert not {word for one in quiz for word in _words_needed(one)} & {*requested.quiz.untaught}, lesson_id


def test_each_drill_marks_its_answer_right_and_another_option_wrong():
    for lesson in map(load_lesson, lesson_ids()):
        for item in (
            *drills.later_practice(lesson, 0),
            *drills.later_practice(lesson, 1),
            *drills.extra_drills(lesson, 0),
        ):
            marks = [mark("p", item, answer(item), "american")[0].points for answer in (right_answer, wrong_answer)]
            assert marks == [1, 0], (lesson.id, item)


def test_the_right_answer_is_shown_in_the_learners_dialect():
    question = next(one for one in lesson_questions("b1-18") if one.accepted == ("~tire/tyre~",))
    shown = [mark(question_id(question), question, "banana", dialect)[0] for dialect in ("american", "british")]
    assert [one.correct_answer for one in shown] == ["tire", "tyre"]
    assert mark("q", question, "tire", "british")[0].status == "correct"


@pytest.mark.parametrize(
    ("scores", "failures", "expected"),
    [((), 0, fit.NORMAL), ((100, 90, 100), 0, fit.HARD), ((50, 100), 0, fit.NORMAL), ((40, 80), 0, 1), ((100,), 1, 1)],
)
def test_difficulty_follows_recent_results(scores, failures, expected):
    assert fit.difficulty(scores, failures) == expected


async def test_six_teachings_of_one_lesson_repeat_no_example_or_practice_item(learner):
    lesson, examples, practice, methods = await learner.begin(current_level="A2", daily_minutes=60), [], [], []
    for _ in range(6):
        teaching = lesson["lesson"]
        methods.append(teaching["method"])
        examples += [one["english"] for one in teaching["examples"]]
        practice += [one["prompt"] for one in teaching["practice"]]
        check = {"lesson_id": lesson["lesson_id"], "question_id": teaching["practice"][-1]["id"], "answer": "banana"}
        assert (await learner.post("/v1/practice", check))["status"] == "incorrect"
        await learner.submit(lesson, wrong=10)
        lesson = await learner.lesson()
    assert methods[2:] == ["own_mistakes"] * 4
    assert len(set(examples)) == len(examples) > 20
    assert len(set(practice)) == len(practice)
