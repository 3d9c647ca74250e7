from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_grading.attempts.forms import draw, question_id, shown
from pelleh_grading.bank import lesson_questions
from pelleh_lesson.course import lesson_ids
from pelleh_shared.contracts.quizzes import QuizOrder
from pelleh_shared.course.terms import in_dialect


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from(lesson_ids()), st.integers(1, 3), st.integers())
def test_three_quizzes_share_no_question_and_each_mixes_all_four_types(lesson_id, difficulty, seed):
    bank, seen = [question for question in lesson_questions(lesson_id) if not question.audio], ()
    for _ in range(3):
        order = QuizOrder(size=10, difficulty=difficulty, dialect="either", passing_score=80, seen=seen)
        quiz = draw(bank, order, Random(seed))
        assert len({question.type for question in quiz}) == 4
        seen += tuple(map(question_id, quiz))
    assert len(set(seen)) == 30


def test_no_position_beats_chance_over_the_bank():
    random, hits, chance = Random(1), Counter(), 0
    questions = [one for lesson_id in lesson_ids() for one in lesson_questions(lesson_id) if one.options]
    for question in questions:
        hits[shown(question, "american", random).options.index(in_dialect(question.accepted[0], "american"))] += 1
        chance += 1 / len(question.options)
    assert max(hits.values()) < 1.15 * chance


def test_a_questions_id_is_the_same_whatever_its_key():
    question = next(one for one in lesson_questions("a1-03") if one.options)
    variants = (question.model_copy(update={"accepted": (option,)}) for option in question.options)
    assert {question_id(variant) for variant in variants} == {question_id(question)}
