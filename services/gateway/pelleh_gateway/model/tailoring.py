"""The open lesson, written anew for the learner's goal or after a failed quiz."""

from dataclasses import replace
from functools import partial

from pelleh_gateway.accounts.user import User
from pelleh_gateway.model import checks, wording
from pelleh_gateway.model.asking import one_use, write
from pelleh_gateway.model.chatting import about
from pelleh_gateway.model.protocol import BadOutputError
from pelleh_shared.contracts.curriculum import GetOpenLesson
from pelleh_shared.contracts.lessons import ServedLesson, StartLesson
from pelleh_shared.contracts.model import GeneratedTeaching, KeepGeneratedTeaching
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.contracts.sittings import LOCKED, GetSitting
from pelleh_shared.contracts.writing import CheckWriting
from pelleh_shared.messages import Model
from pelleh_shared.refusal import Refusal

LONGEST_EXAMPLE = 300


class Tailored(Model):
    lesson: ServedLesson
    notice: str = ""
    """Why the lesson is the course's own after all."""
    error_code: str | None = None


async def tailor(user: User, lesson_id: str) -> Tailored:
    """A lesson that already has a generated text is returned as it is, free."""
    user = replace(user, idempotency_key=None)
    await refuse_during_a_test(user)
    lesson = await _served(user, lesson_id)
    if lesson.generated:
        return Tailored(lesson=lesson)
    progress = await user.ask(GetProgress())
    data = {
        "lesson": about(lesson),
        "goal": progress.goal,
        "dialect": progress.preferences and progress.preferences.dialect,
        "weak_topics": progress.review_topics if lesson.reteaching else (),
    }
    task = "reteaching" if lesson.reteaching else "tailoring"
    try:
        async with one_use(user, task) as admit:
            teaching = await write(task, data, GeneratedTeaching, partial(_checked, user), admit)
            await user.ask(KeepGeneratedTeaching(lesson_id=lesson_id, teaching=teaching))
    except Refusal as refusal:
        if refusal.code not in wording.MODEL_FAULTS:
            raise
        return Tailored(lesson=lesson, notice=f"{refusal.message} {wording.BUILT_IN_LESSON}", error_code=refusal.code)
    return Tailored(lesson=await _served(user, lesson_id))


async def restore(user: User, lesson_id: str) -> Tailored:
    await user.ask(KeepGeneratedTeaching(lesson_id=lesson_id, teaching=None))
    return Tailored(lesson=await _served(user, lesson_id))


async def refuse_during_a_test(user: User) -> None:
    if (await user.ask(GetOpenLesson())).in_a_quiz or (await user.ask(GetSitting())).in_progress:
        raise LOCKED()


async def _served(user: User, lesson_id: str) -> ServedLesson:
    # Asked first, since StartLesson would open a lesson where there is none.
    opened = (await user.ask(GetOpenLesson())).lesson
    if opened and opened.lesson_id == lesson_id and (served := (await user.ask(StartLesson())).lesson):
        return served
    raise wording.LESSON_NOT_OPEN()


async def _checked(user: User, teaching: GeneratedTeaching) -> GeneratedTeaching:
    english = [example.english for example in teaching.examples]
    persian = [teaching.explanation_fa, teaching.summary_fa, *(example.persian for example in teaching.examples)]
    checks.require_course_style(persian, [(sentence, "english") for sentence in english])
    usable = {one.lower() for one in english if len(one) <= LONGEST_EXAMPLE and one.lower() != one.upper()}
    if len(usable) < len(english):
        raise BadOutputError("Each example must be a different, short English sentence.")
    if errors := (await user.ask(CheckWriting(text="\n".join(english)))).errors:
        raise BadOutputError(f"An example has an error of the kind {errors[0].code}.")
    return teaching
