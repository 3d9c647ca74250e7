"""Explains a released result from what was recorded, and grades its answers again with today's grader."""

from pelleh_grading.attempts.handlers import attempt_key
from pelleh_grading.attempts.marking import mark
from pelleh_grading.attempts.rules import ATTEMPT
from pelleh_grading.attempts.state import Attempt, MarkRevised
from pelleh_grading.attempts.wording import NO_RESULT, STILL_HELD
from pelleh_grading.grader import GRADER_VERSION
from pelleh_grading.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.explanations import DescribeAttempt, ExplainedMark, Explanation, Override
from pelleh_shared.contracts.quizzes import Mark, QuizGraded, QuizPrepared
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit, unseal

feature = Feature()


@feature.answers(DescribeAttempt)
async def describe(context: Context, request: DescribeAttempt) -> Explanation:
    if "learner" in context.caller.roles and context.person == context.caller.id:
        await refuse_during_a_sitting(context)
    key = attempt_key(context.person, request.lesson_id) if request.lesson_id else await _latest(context)
    commits = await context.storage.log.after(ATTEMPT.stream(key), 0)
    attempt, overrides = await _history(context, commits)
    quiz, result = attempt.quiz, attempt.result
    if quiz is None or result is None:
        raise STILL_HELD() if attempt.is_held else NO_RESULT()
    marks = [_explained(attempt, quiz, one, counted=one in result.marks) for place in attempt.places for one in place]
    machine_marked = [one for one in marks if one.revised_by != "reviewer"]
    expired = any(one.status_today is None for one in machine_marked)
    return Explanation(
        learner_id=context.person,
        lesson_id=result.delivery_id,
        course_lesson_id=result.lesson_id,
        graded_at=next(commit["at"] for commit in commits if QuizGraded.__name__ in commit["types"]),
        score=result.score,
        first_score=attempt.first_score,
        points=sum(one.points for one in result.marks),
        passing_score=result.passing_score,
        passed=result.passed,
        grader_version=result.grader_version,
        grader_version_today=GRADER_VERSION,
        agrees_today=None if expired else all(one.status == one.status_today for one in machine_marked),
        marks=tuple(marks),
        overrides=tuple(overrides),
    )


async def _latest(context: Context) -> str:
    graded = {"owner": context.person, "types": QuizGraded.__name__}
    commit = await context.storage.log.collection.find_one(graded, sort=[("at", -1)])
    if commit is None:
        raise NO_RESULT()
    return str(commit["stream"].partition("-")[2])


async def _history(context: Context, commits: list[Commit]) -> tuple[Attempt, list[Override]]:
    attempt, overrides = ATTEMPT.initial, []
    for commit in commits:
        for event in await unseal(context.storage.vault, commit):
            if isinstance(event, MarkRevised) and (revised := event.private):
                override = Override(
                    question_id=revised.question_id,
                    before=attempt.marks[revised.question_id].status,
                    after=revised.status,
                    by=commit["actor"] if revised.revised_by == "reviewer" else "key",
                    at=commit["at"],
                    reason=event.raw or event.private_raw,
                )
                overrides.append(override)
            attempt = ATTEMPT.evolve(attempt, event)
    return attempt, overrides


def _explained(attempt: Attempt, quiz: QuizPrepared, given: Mark, *, counted: bool) -> ExplainedMark:
    id_ = given.question_id
    explained = ExplainedMark(**dict(given), counted=counted)
    if remark := attempt.remarks.get(id_):
        today, _ = mark(id_, attempt.keys[id_], remark.answer, quiz.dialect, attempt.variants.get(id_, ()))
        return explained.but(answer=remark.answer, explanation_fa=remark.explanation_fa, status_today=today.status)
    return explained
