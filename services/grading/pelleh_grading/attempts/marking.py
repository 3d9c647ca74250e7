"""From the grader's verdict on an answer to what is stored and what is shown."""

import re
from collections.abc import Iterable
from functools import lru_cache

from pelleh_grading.attempts.forms import question_version
from pelleh_grading.attempts.wording import revised
from pelleh_grading.bank import key_of
from pelleh_grading.grader import grade, typed_in_persian_layout
from pelleh_shared.contracts.quizzes import Correction, Feedback, Mark, Remark, Status
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Dialect, in_dialect

POINTS = {"correct": 1.0, "partially_correct": 0.5, "incorrect": 0.0}
_PERSIAN_LETTER = re.compile("[\u0621-\u06cc]")


def needs_retyping(question: Question, answer: str) -> bool:
    """Judged by the answer and the kind of question, so being asked again hints at nothing."""
    expects_persian = bool(question.options) or bool(_PERSIAN_LETTER.search(question.accepted[0]))
    return typed_in_persian_layout(answer, expects_persian=expects_persian)


def mark(
    question_id: str, question: Question, answer: str, dialect: Dialect, variants: tuple[str, ...] = ()
) -> tuple[Mark, Remark]:
    # Only a chosen option is remembered: there are few of them, and none is a person's own text.
    marking = _remembered if answer in question.options else _marked
    return marking(question_id, question, answer, dialect, variants)


def _marked(
    question_id: str, question: Question, answer: str, dialect: Dialect, variants: tuple[str, ...]
) -> tuple[Mark, Remark]:
    key = key_of(question)
    if (spelt := tuple(in_dialect(one, dialect) for one in key.accepted)) != key.accepted:
        # The first accepted answer is the one that feedback shows.
        key = key.model_copy(update={"accepted": (*spelt, *key.accepted)})
    verdict = grade(key.model_copy(update={"variants": variants}) if variants else key, answer)
    lasting = Mark(
        question_id=question_id,
        question_version=question_version(question, variants),
        type=question.type,
        prompt=in_dialect(question.prompt, dialect),
        topic=question.topic,
        status=verdict.status,
        points=POINTS[verdict.status],
        rule=verdict.rule,
        needs_review=verdict.needs_review,
        error_codes=tuple(finding.code for finding in verdict.errors),
        correct_answer=verdict.correct_answer,
        why=in_dialect(question.why, dialect),
        heard=in_dialect(question.audio, dialect),
    )
    errors = tuple(Correction(**finding.model_dump()) for finding in verdict.errors)
    return lasting, Remark(answer=answer, explanation_fa=verdict.explanation_fa, errors=errors)


_remembered = lru_cache(maxsize=1024)(_marked)


def reviewed(before: Mark, status: Status) -> Mark:
    """The mark after a person's decision, which never lowers it."""
    status = max(before.status, status, key=POINTS.__getitem__)
    # The grader only guessed at the errors of an answer that it flagged.
    codes = () if status == "correct" or before.needs_review else before.error_codes
    return before.but(
        status=status, points=POINTS[status], needs_review=False, error_codes=codes, revised_by="reviewer"
    )


def score_of(marks: Iterable[Mark]) -> int:
    """Rounded down, so that rounding never makes a pass."""
    points = [mark.points for mark in marks]
    return int(100 * sum(points) // len(points))


def feedback(lasting: Mark, remark: Remark | None, reason: str | None = None) -> Feedback:
    if lasting.revised_by:
        said = revised(lasting.revised_by, reason)
        errors = tuple(error for error in remark.errors if error.code in lasting.error_codes) if remark else ()
    else:
        said, errors = (remark.explanation_fa, remark.errors) if remark else ("", ())
    return Feedback(
        question_id=lasting.question_id,
        prompt=lasting.prompt,
        status=lasting.status,
        needs_review=lasting.needs_review,
        answer=remark.answer if remark else None,
        explanation_fa=f"{said} {lasting.why}".strip(),
        correct_answer=lasting.correct_answer,
        heard=lasting.heard,
        errors=errors,
    )
