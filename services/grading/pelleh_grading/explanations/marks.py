"""What the explanations of quizzes and exams share."""

from collections.abc import Sequence
from datetime import datetime

from pelleh_grading.attempts.marking import mark
from pelleh_grading.grader import GRADER_VERSION
from pelleh_shared.contracts.exams import ExamGraded
from pelleh_shared.contracts.explanations import ExplainedMark, Explanation, Override
from pelleh_shared.contracts.quizzes import Mark, QuizGraded, Remark
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Dialect
from pelleh_shared.store.commit import Commit


def explained(
    given: Mark, remark: Remark | None, key: Question, dialect: Dialect, variants: tuple[str, ...]
) -> ExplainedMark:
    if remark is None:
        return ExplainedMark(**dict(given))
    today, _ = mark(given.question_id, key, remark.answer, dialect, variants)
    said = {"answer": remark.answer, "explanation_fa": remark.explanation_fa}
    return ExplainedMark(**dict(given), **said, status_today=today.status)


def override(before: Mark, after: Mark, reason: str | None, commit: Commit) -> Override:
    by = commit["actor"] if after.revised_by == "reviewer" else "key"
    return Override(
        question_id=after.question_id, before=before.status, after=after.status, by=by, at=commit["at"], reason=reason
    )


def explanation(
    person: str,
    result: QuizGraded | ExamGraded,
    first: tuple[datetime, int],
    marks: Sequence[ExplainedMark],
    overrides: Sequence[Override],
) -> Explanation:
    """`first` is when the attempt was graded, and its score then."""
    by_machine = [one for one in marks if one.revised_by != "reviewer"]
    expired = any(one.status_today is None for one in marks)
    return Explanation(
        learner_id=person,
        lesson_id=result.delivery_id if isinstance(result, QuizGraded) else result.exam_id,
        course_lesson_id=result.lesson_id if isinstance(result, QuizGraded) else None,
        graded_at=first[0],
        first_score=first[1],
        score=result.score,
        points=sum(one.points for one in result.marks),
        passing_score=result.passing_score,
        passed=result.score >= result.passing_score,
        grader_version=result.grader_version,
        grader_version_today=GRADER_VERSION,
        agrees_today=None if expired else all(one.status == one.status_today for one in by_machine),
        marks=tuple(marks),
        overrides=tuple(overrides),
    )
