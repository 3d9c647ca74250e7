"""The progress record, projected from the learner's stream."""

from pelleh_lesson.learner.events import (
    LessonAdvanced,
    LessonCancelled,
    LessonPassed,
    LessonReady,
    PlanApproved,
    PlanChanged,
    Result,
    ResultRevised,
    ReteachPlanned,
)
from pelleh_lesson.learner.state import CATEGORY
from pelleh_shared.contracts.progress import GetProgress, OlderScores, Preferences, Progress, Score
from pelleh_shared.course.terms import is_level_test, level_of
from pelleh_shared.messages import Event
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View

RECENT_SCORES = 100
TOPICS = 20


def evolve(row: Progress | None, event: Event, commit: Commit, _: str) -> Progress:
    progress = row or Progress()
    match event:
        case PlanApproved(plan=plan) | PlanChanged(plan=plan):
            preferences = Preferences.model_validate(plan, from_attributes=True)
            changed = progress.but(version=progress.version + 1, goal=plan.goal, preferences=preferences)
            return _at(changed.but(level=progress.level or plan.level), event.lesson_id)
        case LessonAdvanced():
            return _at(progress, event.lesson_id)
        case LessonReady():
            return progress.but(active_lesson_id=event.delivery_id)
        case LessonCancelled():
            return progress.but(active_lesson_id=None)
        case LessonPassed(result=result):
            passed = _completed(progress, result.lesson_id)
            return passed if event.on_review else _scored(passed, result, commit, passed=True)
        case ResultRevised():
            return _rescored(progress, event)
        case ReteachPlanned(result=result):
            return _scored(progress, result, commit, passed=False)
    return progress


def _at(progress: Progress, lesson_id: str | None) -> Progress:
    return progress.but(level=lesson_id[:2].upper()) if lesson_id else progress


def _completed(progress: Progress, lesson_id: str) -> Progress:
    if is_level_test(lesson_id):
        return progress.but(passed_levels=tuple(sorted({*progress.passed_levels, level_of(lesson_id)})))
    return progress.but(completed_lessons=tuple(dict.fromkeys((*progress.completed_lessons, lesson_id))))


def _scored(progress: Progress, result: Result, commit: Commit, *, passed: bool) -> Progress:
    score = Score(
        lesson_id=result.lesson_id,
        delivery_id=result.delivery_id,
        title=result.title,
        score=result.score,
        passed=passed,
        completed_at=commit["at"],
    )
    scores, older = (*progress.recent_scores, score), progress.older_scores
    if len(scores) > RECENT_SCORES:
        older, scores = OlderScores(count=older.count + 1, total=older.total + scores[0].score), scores[1:]
    return progress.but(
        recent_scores=scores,
        older_scores=older,
        review_topics=_newest_first(result.review_topics, progress.review_topics, without=result.strengths),
        strengths=_newest_first(result.strengths, progress.strengths, without=result.review_topics),
        active_lesson_id=None,
    )


def _rescored(progress: Progress, revised: ResultRevised) -> Progress:
    result, scores, older = revised.result, progress.recent_scores, progress.older_scores
    if all(score.delivery_id != result.delivery_id for score in scores):
        gained = result.score - revised.previous_score if older.count else 0
        return progress.but(older_scores=older.but(total=older.total + gained))
    changes = {"score": result.score, "passed": result.score >= result.passing_score}
    scores = tuple(score.but(**changes) if score.delivery_id == result.delivery_id else score for score in scores)
    if scores[-1].delivery_id != result.delivery_id:
        return progress.but(recent_scores=scores)
    return progress.but(
        recent_scores=scores,
        review_topics=_newest_first(result.review_topics, progress.review_topics, without=result.strengths),
        strengths=_newest_first(result.strengths, progress.strengths, without=result.review_topics),
    )


def _newest_first(new: tuple[str, ...], old: tuple[str, ...], *, without: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(topic for topic in dict.fromkeys(new + old) if topic not in without)[:TOPICS]


PROGRESS = View(
    name="progress",
    category=CATEGORY,
    events=(
        PlanApproved,
        PlanChanged,
        LessonAdvanced,
        LessonReady,
        LessonCancelled,
        LessonPassed,
        ReteachPlanned,
        ResultRevised,
    ),
    row=Progress,
    evolve=evolve,
)

feature = Feature(views=[PROGRESS])


@feature.answers(GetProgress)
async def get_progress(context: Context, _: GetProgress) -> Progress:
    return await context.table(PROGRESS).get(context.person) or Progress()
