"""Answers that the grader flags, and quizzes handed in with some of them."""

from pelleh_grading.attempts.forms import question_id
from pelleh_grading.bank import key_of, lesson_questions
from pelleh_grading.grader import grade
from tests.support.people import answers_for, right_answer, wrong_answer
from tests.support.stack import eventually


def bank_of(lesson):
    return {question_id(question): question for question in lesson_questions(lesson["course_lesson_id"])}


def unlisted(question):
    """A plausible answer that the key lacks, or None where there is none to hand."""
    answer = f"Well, {right_answer(question)}"
    return answer if question.type == "translation" and grade(key_of(question), answer).needs_review else None


def flaggable(lesson):
    bank = bank_of(lesson)
    return [shown["id"] for shown in lesson["quiz"]["questions"] if unlisted(bank[shown["id"]])]


def answers_with(lesson, flagged, wrong):
    """Ten answers: the first `wrong` are wrong, and that to the question `flagged` is unlisted."""
    answer = {"question_id": flagged, "answer": unlisted(bank_of(lesson)[flagged])}
    return [answer if one["question_id"] == flagged else one for one in answers_for(lesson, wrong)]


async def hand_in(learner, lesson, *, wrong, flagged=None, **fields):
    answers = answers_with(lesson, flagged or flaggable(lesson)[0], wrong)
    return await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=answers, **fields)


async def answer_replacement(learner, lesson, held, *, right, **fields):
    id_ = held["replacement"]["id"]
    answer = {"question_id": id_, "answer": (right_answer if right else wrong_answer)(bank_of(lesson)[id_])}
    return await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=[answer], **fields)


async def result_when(learner, lesson, condition):
    async def check():
        result = await learner.get(f"/v1/lessons/{lesson['lesson_id']}/result")
        return condition(result) and result

    return await eventually(check)
