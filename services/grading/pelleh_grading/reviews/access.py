"""Whose work a teacher may see. Lesson keeps the classes."""

from pelleh_shared.contracts.assignments import TryId
from pelleh_shared.contracts.membership import ListJoinedClasses, ListTaughtClasses
from pelleh_shared.messages import Call
from pelleh_shared.runtime.context import Context


async def classes_of(context: Context, learner: str) -> tuple[str, ...]:
    """Asked as the system, because a reaction's caller has no roles."""
    return (await context.bus.ask(ListJoinedClasses(), Call(person=learner, command_id=context.call.command_id))).ids


async def classes_judging(context: Context, learner: str, delivery_id: str) -> tuple[str, ...]:
    """Whose teachers and accepted answers count in a quiz: for homework, only those of the class that set it."""
    homework = TryId.of(delivery_id)
    return tuple(id_ for id_ in await classes_of(context, learner) if not homework or id_ == homework.class_id)


async def classes_taught(context: Context) -> frozenset[str]:
    return frozenset((await context.ask(ListTaughtClasses())).ids)


def is_operator(context: Context) -> bool:
    return "operator" in context.caller.roles
