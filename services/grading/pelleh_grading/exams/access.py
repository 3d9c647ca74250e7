"""Who may see which exam. Lesson knows who is in a class, and is asked each time."""

from dataclasses import dataclass

from pelleh_grading.exams.schedule import EXAM, Setting
from pelleh_grading.exams.wording import EXAM_NOT_FOUND
from pelleh_shared.contracts.exams import Exam
from pelleh_shared.contracts.membership import CLASS_ARCHIVED, MEMBER_NOT_FOUND, GetPlace, Place
from pelleh_shared.runtime.context import Context


@dataclass(frozen=True)
class Found:
    exam: Exam
    setting: Setting
    place: Place

    def check_open(self) -> None:
        if self.place.archived:
            raise CLASS_ARCHIVED()


def is_meant_for(exam: Exam, place: Place) -> bool:
    return place.member_name is not None and exam.group_id in (None, *place.member_groups)


async def taught_exam(context: Context, exam_id: str, learner_id: str | None = None) -> Found:
    found = await _find(context, exam_id, learner_id)
    if not found.place.caller_teaches:
        raise EXAM_NOT_FOUND()
    if learner_id and found.place.member_name is None:
        raise MEMBER_NOT_FOUND()
    return found


async def own_exam(context: Context, exam_id: str, *, has_paper: bool) -> Found:
    """A paper stays its learner's when they move to another group."""
    found = await _find(context, exam_id, None)
    if not (is_meant_for(found.exam, found.place) or (has_paper and found.place.member_name)):
        raise EXAM_NOT_FOUND()
    return found


async def _find(context: Context, exam_id: str, learner_id: str | None) -> Found:
    setting = await context.load(EXAM, exam_id)
    if setting.exam is None or setting.cancelled:
        raise EXAM_NOT_FOUND()
    return Found(setting.exam, setting, await context.ask(GetPlace(class_id=setting.exam.class_id), person=learner_id))
