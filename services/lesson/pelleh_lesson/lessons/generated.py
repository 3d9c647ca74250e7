"""A model's text for one delivery. It may echo the learner's goal, so it expires; the course's text then returns."""

from pelleh_lesson.lessons.rules import LESSON
from pelleh_lesson.lessons.wording import LESSON_NOT_FOUND
from pelleh_shared.contracts.lessons import ServedLesson
from pelleh_shared.contracts.model import GeneratedTeaching, KeepGeneratedTeaching
from pelleh_shared.messages import Done, Event
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import journal
from pelleh_shared.runtime.feature import Feature


class TeachingChosen(Event):
    generated: bool
    raw: GeneratedTeaching | None = None


TEACHING = journal("teaching")

feature = Feature()


@feature.answers(KeepGeneratedTeaching)
async def keep(context: Context, command: KeepGeneratedTeaching) -> Done:
    if not (await context.load(LESSON, context.person)).is_in(command.lesson_id, "open"):
        raise LESSON_NOT_FOUND()
    chosen = TeachingChosen(generated=command.teaching is not None, raw=command.teaching)
    await context.execute(TEACHING, command.lesson_id, chosen, cycle=command.lesson_id)
    return Done()


async def as_chosen(context: Context, served: ServedLesson) -> ServedLesson:
    chosen = await context.latest(TEACHING, served.lesson_id, TeachingChosen)
    if not (isinstance(chosen, TeachingChosen) and chosen.raw):
        return served
    return served.but(lesson=served.lesson.but(**dict(chosen.raw)), generated=True)
