"""Tools for a person's reminders and data."""

from typing import Annotated, Literal

from pydantic import Field

from pelleh_shared.contracts.class_reports import ExportGradebook
from pelleh_shared.contracts.flashcards import ExportFlashcards
from pelleh_shared.contracts.privacy import DeleteData, ExportData
from pelleh_shared.contracts.reminders import ListReminders, LocalTime, ReminderType, SetReminder
from pelleh_shared.tools.references import ClassId
from pelleh_shared.tools.tool import Asker, Input, L, Outcome, Shelf, T, needs, shown
from pelleh_shared.tools.wording import NO_SUCH_REMINDER

shelf = Shelf()


@shelf.reads(L)
async def reminder_list(user: Asker, _: Input) -> Outcome:
    """The learner's daily reminders, and when each runs next."""
    return shown(await user.ask(ListReminders()))


class Reminding(Input):
    operation: Literal["create", "update", "cancel"] = "create"
    type: ReminderType | None = None
    local_time: Annotated[LocalTime, Field(description="Such as 20:30")] | None = None


@shelf.writes(L)
async def reminder_set(user: Asker, given: Reminding) -> Outcome:
    """Create a daily reminder, change its time, or cancel it. Confirming the card is the learner's consent."""
    if given.operation != "cancel" and given.local_time is None:
        raise needs("local_time")
    if given.operation == "create":
        return SetReminder(type=given.type or "lesson", local_time=given.local_time, consent=True)
    meant = [one for one in (await user.ask(ListReminders())).reminders if given.type in (None, one.type)]
    if not meant:
        raise NO_SUCH_REMINDER()
    if len(meant) > 1 and given.type is None:
        raise needs("type")
    return SetReminder(
        operation=given.operation, schedule_id=meant[0].schedule_id, local_time=given.local_time, consent=True
    )


class Exporting(Input):
    what: Literal["everything", "flashcards", "gradebook"] = "everything"
    class_id: ClassId | None = None


@shelf.writes(L, T)
async def data_export(_: Asker, given: Exporting) -> Outcome:
    """A download of all of one's own data, of a learner's Anki deck, or of the gradebook of a teacher's class."""
    if given.what != "gradebook":
        return ExportData() if given.what == "everything" else ExportFlashcards()
    if given.class_id is None:
        raise needs("class_id")
    return ExportGradebook(class_id=given.class_id)


@shelf.writes(L)
async def data_delete(_: Asker, __: Input) -> Outcome:
    """Erase the learner's account and all of their data for good."""
    return DeleteData()
