"""The little that a class report needs from a learner's own study, and who is at risk."""

from datetime import datetime, timedelta

from pelleh_lesson.classes.classroom import Classroom
from pelleh_lesson.classes.completion import is_for, mean, status
from pelleh_lesson.classes.enrolment import Enrolment
from pelleh_lesson.classes.slips import slips_of, with_slips
from pelleh_lesson.learner.events import LessonAdvanced, LessonPassed, PlanApproved, PlanChanged, ReteachPlanned
from pelleh_lesson.learner.state import CATEGORY
from pelleh_shared.contracts.class_reports import Risk
from pelleh_shared.messages import Event, Model
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View

RECENT_SCORES = 5
LOW_SCORE = 60
STUCK_AFTER = 3
QUIET = timedelta(days=7)


class Standing(Model):
    learner_id: str = ""
    level: str | None = None
    passed: tuple[str, ...] = ()
    scores: tuple[int, ...] = ()
    failures_in_a_row: int = 0
    last_active: datetime | None = None
    slips: tuple[str, ...] = ()


def evolve(row: Standing | None, event: Event, commit: Commit, _: str) -> Standing:
    standing = (row or Standing(learner_id=commit["owner"])).but(last_active=commit["at"])
    match event:
        case PlanApproved(lesson_id=str(id_)) | PlanChanged(lesson_id=str(id_)) | LessonAdvanced(lesson_id=str(id_)):
            return standing.but(level=id_[:2].upper())
        case LessonPassed(result=result, on_review=True):
            return (row or standing).but(
                passed=tuple(sorted({*standing.passed, result.lesson_id})), failures_in_a_row=0
            )
        case LessonPassed(result=result) | ReteachPlanned(result=result):
            passed = isinstance(event, LessonPassed)
            return standing.but(
                passed=tuple(sorted({*standing.passed, result.lesson_id})) if passed else standing.passed,
                scores=(*standing.scores, result.score)[-RECENT_SCORES:],
                failures_in_a_row=0 if passed else standing.failures_in_a_row + 1,
                slips=with_slips(standing.slips, slips_of(result.misses, result.lesson_id)),
            )
    return standing


def last_active(member: Enrolment, standing: Standing) -> datetime:
    return max(at for at in (member.last_active, standing.last_active) if at)


def recent_mean(member: Enrolment, standing: Standing) -> int | None:
    """Over the last few quizzes, assignments and exams alike."""
    homework = [tries.best for tries in member.homework.values()]
    return mean([*standing.scores, *homework[-RECENT_SCORES:], *list(member.exams.values())[-RECENT_SCORES:]])


def risks(room: Classroom, member: Enrolment, standing: Standing, now: datetime) -> tuple[Risk, ...]:
    score, assignments = recent_mean(member, standing), room.assignments.values()
    signs: dict[Risk, bool] = {
        "overdue": any(status(one, member, now) == "overdue" and is_for(one, member) for one in assignments),
        "low_scores": score is not None and score < LOW_SCORE,
        "stuck": standing.failures_in_a_row >= STUCK_AFTER,
        "inactive": now - last_active(member, standing) > QUIET,
    }
    return tuple(risk for risk, shown in signs.items() if shown)


STANDINGS = View(
    name="standings",
    category=CATEGORY,
    events=(PlanApproved, PlanChanged, LessonAdvanced, LessonPassed, ReteachPlanned),
    row=Standing,
    evolve=evolve,
)
