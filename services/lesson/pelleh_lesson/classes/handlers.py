"""Tells other services who is in which class."""

from pelleh_lesson.classes.views import CLASSES, MEMBERS
from pelleh_shared.contracts.membership import ClassIds, ListJoinedClasses, ListTaughtClasses
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature(views=[CLASSES, MEMBERS])


@feature.answers(ListJoinedClasses)
async def list_joined(context: Context, _: ListJoinedClasses) -> ClassIds:
    rows = await context.table(MEMBERS).find({"owner": context.person})
    return ClassIds(ids=tuple(row.class_id for row in rows))


@feature.answers(ListTaughtClasses)
async def list_taught(context: Context, _: ListTaughtClasses) -> ClassIds:
    rows = await context.table(CLASSES).find({"teacher_id": context.caller.id})
    return ClassIds(ids=tuple(row.class_id for row in rows))
