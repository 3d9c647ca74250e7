"""Study days and weak topics, projected from the learner's stream."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import count

from pelleh_lesson.flashcards.due import get_forecast
from pelleh_lesson.learner.events import LessonPassed, PlanApproved, PlanChanged, QuizStarted, ReteachPlanned
from pelleh_lesson.learner.state import CATEGORY
from pelleh_lesson.progress import get_progress
from pelleh_shared.contracts.activity import Activity, GetActivity, WeakTopic
from pelleh_shared.contracts.flashcard_reviews import GetFlashcardForecast
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.contracts.quizzes import LessonRequested, QuizSubmitted
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View
from pelleh_shared.text.days import study_day

KEPT_DAYS = 400
KEPT_TOPICS = 100


class Habits(Model):
    zone: str = "Asia/Tehran"
    days: tuple[date, ...] = ()
    misses: dict[str, int] = {}
    """By topic, least recently missed first."""


def evolve(row: Habits | None, event: Event, commit: Commit, _: str) -> Habits:
    habits = row or Habits()
    match event:
        case PlanApproved(plan=plan) | PlanChanged(plan=plan):
            return habits.but(zone=plan.timezone)
        case LessonPassed(result=result) | ReteachPlanned(result=result):
            again = {topic: habits.misses.get(topic, 0) + 1 for topic in result.review_topics}
            earlier = [(topic, times) for topic, times in habits.misses.items() if topic not in again]
            return habits.but(misses=dict([*earlier, *again.items()][-KEPT_TOPICS:]))
    return habits.but(days=tuple(sorted({*habits.days, study_day(commit["at"], habits.zone)}))[-KEPT_DAYS:])


def streak(days: Collection[date], today: date) -> int:
    """A day that is not over yet breaks nothing."""
    last = today if today in days else today - timedelta(days=1)
    return next(length for length in count() if last - timedelta(days=length) not in days)


HABITS = View(
    name="habits",
    category=CATEGORY,
    events=(PlanApproved, PlanChanged, LessonRequested, QuizStarted, QuizSubmitted, LessonPassed, ReteachPlanned),
    row=Habits,
    evolve=evolve,
)

feature = Feature(views=[HABITS])


@feature.answers(GetActivity)
async def get_activity(context: Context, _: GetActivity) -> Activity:
    habits = await context.table(HABITS).get(context.person) or Habits()
    reviews = (await get_forecast(context, GetFlashcardForecast(days=1))).reviewed
    days, today = {*habits.days, *(one.day for one in reviews)}, study_day(context.at, habits.zone)
    topics = (await get_progress(context, GetProgress())).review_topics
    weak = (WeakTopic(title=topic, quizzes=habits.misses.get(topic, 1)) for topic in topics)
    return Activity(
        today=today,
        days=tuple(sorted(days)),
        streak=streak(days, today),
        weak_topics=tuple(sorted(weak, key=lambda topic: -topic.quizzes)),
    )
