"""Keeps help locked from the start of a level test until its last answer is in."""

from pelleh_grading.sittings import LOCKS, Lock
from pelleh_shared.contracts.level_tests import LessonCancelled, LevelTestStarted
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.reacts_to(LevelTestStarted, "lesson")
async def lock(context: Context, started: LevelTestStarted) -> None:
    await context.execute(LOCKS, context.person, Lock(started.delivery_id, started.ends_at))


@feature.reacts_to(LessonCancelled, "lesson")
async def unlock_when_left(context: Context, cancelled: LessonCancelled) -> None:
    await unlock(context, cancelled.delivery_id)


async def unlock(context: Context, delivery_id: str) -> None:
    await context.execute(LOCKS, context.person, Lock(delivery_id, None))
