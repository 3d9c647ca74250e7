"""Tools for a learner's plan and lessons."""

from typing import Annotated

from pydantic import Field

from pelleh_shared.contracts.curriculum import GetUnit, SearchCourse
from pelleh_shared.contracts.fields import Id, ShortText
from pelleh_shared.contracts.plans import (
    AdvanceLesson,
    ChangePlan,
    Focus,
    Minutes,
    PassMark,
    PlanFields,
    TypedDialect,
    TypedLevel,
)
from pelleh_shared.tools.tool import Asker, Input, L, O, Outcome, Shelf, T, needs, shown

shelf = Shelf()

UnitId = Annotated[Id, Field(description="From curriculum_search, such as a1-03")]


class Topic(Input):
    topic: ShortText | None = None
    level: TypedLevel | None = None


@shelf.reads(L, T, O)
async def curriculum_search(user: Asker, given: Topic) -> Outcome:
    """Find the course's units, with their ids, by topic or level."""
    return shown(await user.ask(SearchCourse(topic=given.topic or "", level=given.level)))


class WhichUnit(Input):
    unit_id: UnitId | None = None


@shelf.reads(L, T, solves=True)
async def lesson_get(user: Asker, given: WhichUnit) -> Outcome:
    """The teaching text of a unit; by default the learner's current lesson."""
    if given.unit_id is None and not user.has(L):
        raise needs("unit_id")
    return shown(await user.ask(GetUnit(unit_id=given.unit_id)))


@shelf.reads(L, T, solves=True)
async def lesson_summarize(user: Asker, given: WhichUnit) -> Outcome:
    """A short recap of a unit; by default the learner's current lesson."""
    if given.unit_id is None and not user.has(L):
        raise needs("unit_id")
    return (await user.ask(GetUnit(unit_id=given.unit_id))).model_dump(exclude={"explanation_fa", "examples"})


class Changes(Input):
    level: TypedLevel | None = None
    goal: ShortText | None = None
    daily_minutes: Minutes | None = None
    dialect: TypedDialect | None = None
    focus: Focus | None = None
    passing_score: PassMark | None = None


@shelf.writes(L)
async def plan_change(_: Asker, given: Changes) -> Outcome:
    """Change or correct parts of the existing plan. Give only what changes."""
    if given == Changes():
        raise needs(*Changes.model_fields)
    return ChangePlan(changes=PlanFields(**dict(given)))


@shelf.writes(L)
async def lesson_advance(_: Asker, __: Input) -> Outcome:
    """Go on to the next lesson or level, after a passed quiz."""
    return AdvanceLesson()
