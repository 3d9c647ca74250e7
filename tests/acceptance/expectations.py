"""What several rows ask of a lesson, a quiz or a reply."""

import json
import re

from pelleh_grading.bank import key_of
from pelleh_grading.grader import grade
from pelleh_lesson.course import load_lesson
from pelleh_shared.messages import SERVICES
from tests.review.answers import bank_of
from tests.support.people import answers_for
from tests.support.stack import events_of

KEY_FIELDS = ('"accepted"', '"correct_answer"', '"needs"')


def is_persian(text):
    return bool(re.search("[آ-ی]{2}", text))


def question_ids(lesson):
    return {question["id"] for question in lesson["quiz"]["questions"]}


def asked_for(reply):
    return [field["name"] for field in reply["form"]["fields"]]


def assert_whole(lesson):
    teaching = lesson["lesson"]
    assert lesson["lesson_id"]
    assert lesson["objectives"][0].startswith("می‌توانم"), "an objective says what the learner can do"
    assert is_persian(teaching["explanation_fa"])
    assert is_persian(teaching["summary_fa"])
    assert all((teaching["examples"], teaching["practice"], lesson["flashcards"], lesson["quiz"]["questions"]))
    assert all(not is_persian(one["english"]) and is_persian(one["persian"]) for one in teaching["examples"])
    assert lesson["quiz"]["passing_score"] == 80


def assert_only_its_own_questions(lesson):
    assert question_ids(lesson) <= bank_of(lesson).keys()
    topics = {question["topic"] for question in lesson["quiz"]["questions"]}
    assert topics <= load_lesson(lesson["course_lesson_id"]).topics.keys()


def assert_no_key(lesson, *shown):
    """A Persian sentence's translation is long enough to be recognised wherever it appears."""
    text = " ".join(one if isinstance(one, str) else json.dumps(one, ensure_ascii=False) for one in shown)
    questions = [bank_of(lesson)[id_] for id_ in question_ids(lesson)]
    translations = [one["answer"] for one in of_type(lesson, answers_for(lesson), "translation")]
    assert translations
    assert not [key for key in (*KEY_FIELDS, *translations, *(one.why for one in questions)) if key in text]


def assert_retaught(first, again):
    assert (again["course_lesson_id"], again["objectives"][0]) == (first["course_lesson_id"], first["objectives"][0])
    before, after = first["lesson"], again["lesson"]
    assert before["method"] != after["method"]
    assert before["explanation_fa"] != after["explanation_fa"]
    for part, field in (("examples", "english"), ("practice", "prompt")):
        assert after[part]
        assert {one[field] for one in before[part]}.isdisjoint(one[field] for one in after[part])
    assert question_ids(first).isdisjoint(question_ids(again))


def of_type(lesson, answers, type_):
    return [one for one in answers if bank_of(lesson)[one["question_id"]].type == type_]


def with_a_slip(lesson, wrong=0):
    """The answers, with two letters swapped in one translation; then that answer, and both spellings.

    The word is not the form under test, in which even a typo earns nothing.
    """
    answers, bank = answers_for(lesson, wrong), bank_of(lesson)
    words = [
        (word.strip(".,?"), one) for one in of_type(lesson, answers, "translation") for word in one["answer"].split()
    ]
    for word, slipped in sorted(words, key=lambda pair: -len(pair[0])):
        typed = word[:2] + word[2:4][::-1] + word[4:]
        answer = slipped["answer"].replace(word, typed)
        if typed != word and grade(key_of(bank[slipped["question_id"]]), answer).rule != "tested_form":
            slipped["answer"] = answer
            return answers, slipped, (typed, word)
    raise LookupError("no translation has such a word")


def feedback_on(result, answer):
    return next(one for one in result["feedback"] if one["question_id"] == answer["question_id"])


async def all_stored(stack, person):
    """Every service's events about a person, unsealed."""
    return json.dumps([await events_of(stack, service, person.id) for service in SERVICES], ensure_ascii=False)
