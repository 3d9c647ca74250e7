"""From the grader's verdict on an answer to what is stored and what is shown."""

import re
from collections.abc import Iterable

from pelleh_grading.attempts.forms import question_version
from pelleh_grading.bank import key_of
from pelleh_grading.grader import grade, typed_in_persian_layout
from pelleh_shared.contracts.quizzes import Correction, Feedback, Mark, Remark
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Dialect, in_dialect

POINTS = {"correct": 1.0, "partially_correct": 0.5, "incorrect": 0.0}
_PERSIAN_LETTER = re.compile("[\u0621-\u06cc]")


def needs_retyping(question: Question, answer: str) -> bool:
    """Judged by the answer and the kind of question, so being asked again hints at nothing."""
    expects_persian = bool(question.options) or bool(_PERSIAN_LETTER.search(question.accepted[0]))
    return typed_in_persian_layout(answer, expects_persian=expects_persian)


def mark(question_id: str, question: Question, answer: str, dialect: Dialect) -> tuple[Mark, Remark]:
    verdict = grade(key_of(question), answer)
    lasting = Mark(
        question_id=question_id,
        question_version=question_version(question),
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
    )
    errors = tuple(Correction(**finding.model_dump()) for finding in verdict.errors)
    return lasting, Remark(answer=answer, explanation_fa=verdict.explanation_fa, errors=errors)


def score_of(marks: Iterable[Mark]) -> int:
    """Rounded down, so that rounding never makes a pass."""
    points = [mark.points for mark in marks]
    return int(100 * sum(points) // len(points))


def feedback(lasting: Mark, remark: Remark | None) -> Feedback:
    return Feedback(
        question_id=lasting.question_id,
        prompt=lasting.prompt,
        status=lasting.status,
        needs_review=lasting.needs_review,
        answer=remark.answer if remark else None,
        explanation_fa=f"{remark.explanation_fa} {lasting.why}" if remark else lasting.why,
        correct_answer=lasting.correct_answer,
        errors=remark.errors if remark else (),
    )
