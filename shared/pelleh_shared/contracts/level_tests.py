"""A sitting of a level's test. Its questions, answers and result travel as those of any quiz."""

from datetime import datetime

from pelleh_shared.messages import Command, Done, Event


class LevelTestStarted(Event):
    audience = ("grading",)
    delivery_id: str
    ends_at: datetime


class LessonCancelled(Event):
    """A delivery ends without a score. If it was a sitting, grading unlocks help."""

    audience = ("grading",)
    delivery_id: str


class LeaveLevelTest(Command[Done]):
    """Ends the sitting without a score. The next one has other questions."""

    service = "lesson"
    roles = ("learner",)
