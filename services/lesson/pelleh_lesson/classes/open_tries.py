"""Whether a learner is in the middle of a homework quiz, during which the assistant solves nothing."""

from datetime import datetime, timedelta

from pelleh_lesson.classes.tries import EFFORT, TryHandedIn
from pelleh_shared.contracts.quizzes import LessonRequested
from pelleh_shared.messages import Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.views import View

ABANDONED_AFTER = timedelta(hours=3)
"""A try can stay open for ever, as when its assignment is cancelled, and the lock must not."""


class OpenTry(Model):
    began_at: datetime


OPEN_TRIES = View(
    name="open_tries",
    category=EFFORT.category,
    events=(LessonRequested, TryHandedIn),
    row=OpenTry,
    evolve=lambda _, event, commit, __: OpenTry(began_at=commit["at"]) if isinstance(event, LessonRequested) else None,
    clear=lambda row: {"began_at": row.began_at},
    eager=True,
)

feature = Feature(views=[OPEN_TRIES])


async def is_doing_homework(context: Context) -> bool:
    recent = {"owner": context.person, "began_at": {"$gt": context.at - ABANDONED_AFTER}}
    return await context.table(OPEN_TRIES).count(recent) > 0
