"""The errors of a learner's recent quizzes, counted by code."""

from collections import defaultdict
from datetime import datetime

from pelleh_lesson.learner.events import LessonPassed, ResultRevised, ReteachPlanned
from pelleh_lesson.learner.state import CATEGORY
from pelleh_shared.contracts.writing import CountErrors, ErrorCount, ErrorCounts
from pelleh_shared.course.terms import BLANK
from pelleh_shared.messages import Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View

RECENT_QUIZZES = 30
EXAMPLES = 3
NOTHING_TO_LEARN_FROM = frozenset({"blank", "too_long", "wrong_option"})


class QuizErrors(Model):
    at: datetime
    errors: tuple[tuple[str, str], ...]
    """Each a code, with the right answer to its question."""


class RecentErrors(Model):
    quizzes: dict[str, QuizErrors] = {}


def evolve(
    row: RecentErrors | None, event: LessonPassed | ReteachPlanned | ResultRevised, commit: Commit, _: str
) -> RecentErrors | None:
    quizzes, result = row.quizzes if row else {}, event.result
    known = quizzes.get(result.delivery_id)
    is_regrade = isinstance(event, ResultRevised) or (isinstance(event, LessonPassed) and event.on_review)
    if is_regrade and not known:
        return row
    errors = tuple(
        (code, miss.prompt.replace(BLANK, miss.correct_answer) if BLANK in miss.prompt else miss.correct_answer)
        for miss in result.misses
        for code in dict.fromkeys(miss.error_codes)
        if code not in NOTHING_TO_LEARN_FROM
    )
    quizzes = quizzes | {result.delivery_id: QuizErrors(at=known.at if known else commit["at"], errors=errors)}
    return RecentErrors(quizzes=dict(list(quizzes.items())[-RECENT_QUIZZES:]))


def counted(recent: RecentErrors) -> ErrorCounts:
    found: defaultdict[str, list[tuple[datetime, str]]] = defaultdict(list)
    for quiz in reversed(recent.quizzes.values()):
        for code, example in quiz.errors:
            found[code].append((quiz.at, example))
    errors = [
        ErrorCount(
            code=code,
            count=len(times),
            last_at=times[0][0],
            examples=tuple(dict.fromkeys(example for _, example in times))[:EXAMPLES],
        )
        for code, times in found.items()
    ]
    return ErrorCounts(quizzes=len(recent.quizzes), errors=tuple(sorted(errors, key=lambda error: -error.count)))


RECENT_ERRORS = View(
    name="recent_errors",
    category=CATEGORY,
    events=(LessonPassed, ReteachPlanned, ResultRevised),
    row=RecentErrors,
    evolve=evolve,
)

feature = Feature(views=[RECENT_ERRORS])


@feature.answers(CountErrors)
async def count_errors(context: Context, _: CountErrors) -> ErrorCounts:
    return counted(await context.table(RECENT_ERRORS).get(context.person) or RecentErrors())
