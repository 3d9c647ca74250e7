"""Learners' ratings of the lessons that they have finished."""

from datetime import date, datetime

from pelleh_lesson.progress import get_progress
from pelleh_shared.contracts.operations import REPORT_ZONE, LessonRating, RateLesson, Ratings, SumRatings
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.ids import derive_id
from pelleh_shared.messages import Done, Event, Model
from pelleh_shared.refusal import Problem
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.mongo import Document, aggregate
from pelleh_shared.store.views import View

LOWEST = 5
NOT_FINISHED = Problem("LESSON_NOT_FOUND", 404, "فقط به درسی که به‌تازگی آزمونش را داده‌اید می‌توانید امتیاز بدهید.")


class LessonRated(Event):
    lesson_id: str
    stars: int


class Rating(Model):
    lesson_id: str
    stars: int
    at: datetime


class Given(Model):
    stars: int = 0


RATING: Decider[Given, LessonRated] = Decider(
    "rating",
    Given(),
    lambda given, rated: [] if given.stars == rated.stars else [rated],
    lambda _, rated: Given(stars=rated.stars),
)
RATINGS = View(
    name="ratings",
    category=RATING.category,
    events=(LessonRated,),
    row=Rating,
    evolve=lambda _, rated, commit, __: Rating(**dict(rated), at=commit["at"]),
    clear=lambda row: row.model_dump(),
    indexes=(("at",),),
    eager=True,
)

feature = Feature(views=[RATINGS])


@feature.answers(RateLesson)
async def rate(context: Context, command: RateLesson) -> Done:
    scores = (await get_progress(context, GetProgress())).recent_scores
    finished = next((score for score in scores if score.delivery_id == command.lesson_id), None)
    if finished is None:
        raise NOT_FINISHED()
    rated = LessonRated(lesson_id=finished.lesson_id, stars=command.stars)
    await context.execute(RATING, derive_id(context.person, command.lesson_id), rated, cycle=command.lesson_id)
    return Done()


@feature.answers(SumRatings)
async def sum_ratings(context: Context, period: SumRatings) -> Ratings:
    async def means(by: object, *then: Document) -> list[Document]:
        within = {"$match": {"live": True, "at": {"$gte": period.since, "$lt": period.until}}}
        grouped = {"$group": {"_id": by, "count": {"$sum": 1}, "mean": {"$avg": "$stars"}}}
        return await aggregate(context.table(RATINGS).rows, [within, grouped, *then])

    days = await means({"$dateToString": {"date": "$at", "format": "%Y-%m-%d", "timezone": REPORT_ZONE}})
    lessons = await means("$lesson_id", {"$sort": {"mean": 1, "count": -1, "_id": 1}}, {"$limit": LOWEST})
    return Ratings(
        by_day={date.fromisoformat(day["_id"]): round(day["mean"], 2) for day in days},
        lowest=tuple(LessonRating(lesson_id=one["_id"], count=one["count"], mean=one["mean"]) for one in lessons),
    )
