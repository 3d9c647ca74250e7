"""Puts each key through the real grader: what it accepts must pass, and what it rejects must not."""

from collections.abc import Iterator
from itertools import combinations

from pelleh.course.findings import Finding
from pelleh.course.sources import Item
from pelleh.course.words import answers_of
from pelleh_grading.bank import key_of
from pelleh_grading.grader import Key, grade
from pelleh_grading.grader.feedback import verdict
from pelleh_grading.grader.prepared import prepare
from pelleh_grading.grader.rubric import by_rubric
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import in_dialect


def check_key(item: Item) -> Iterator[Finding]:
    try:
        yield from _accepted(item)
        yield from _rejected(item)
        yield from _options(item)
    except ValueError as error:
        yield item.place.finding("notation", str(error))


def _accepted(item: Item) -> Iterator[Finding]:
    question, key = item.question, key_of(item.question)
    if question.needs and len(set(question.accepted)) < 2:
        yield item.place.finding("key", "`write` needs two different model answers")
    for answer in answers_of(question):
        # `grade` passes a model answer on sight, without reading the rubric.
        judged = verdict(by_rubric(key, prepare(key).accepted, answer), answer) if key.needs else grade(key, answer)
        if judged.status != "correct":
            yield item.place.finding("key", f"`{answer}` is graded {judged.status}: {judged.explanation_fa}")
            return


def _rejected(item: Item) -> Iterator[Finding]:
    question, key = item.question, key_of(item.question)
    distractors = [option for option in question.options if option not in question.accepted]
    for answer in distractors + [wrong for wrong, _ in question.wrong]:
        if grade(key, in_dialect(answer, "american")).status == "correct":
            yield item.place.finding("distractor", f"the wrong answer `{answer}` is graded correct")


def _options(item: Item) -> Iterator[Finding]:
    for one, other in combinations(item.question.options, 2):
        if _equivalent(item.question, one, other):
            advice = "" if item.question.exact else " (if their difference is the point, add `exact: true`)"
            yield item.place.finding("options", f"`{one}` and `{other}` are equivalent{advice}")


def _equivalent(question: Question, one: str, other: str) -> bool:
    if any(in_dialect(one, dialect) == in_dialect(other, dialect) for dialect in ("american", "british")):
        return True
    if question.exact:
        return False
    one, other = in_dialect(one, "american"), in_dialect(other, "american")
    return _passes_for(one, other) and _passes_for(other, one)


def _passes_for(typed: str, expected: str) -> bool:
    return grade(Key(type="fill_blank", accepted=(), variants=(expected,)), typed).status == "correct"
