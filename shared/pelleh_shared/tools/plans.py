"""Tools for a learner's plan and progress."""

from pelleh_shared.contracts.class_reports import GetMemberRecord
from pelleh_shared.contracts.fields import ShortText
from pelleh_shared.contracts.placement import GetPlacement, StartPlacement
from pelleh_shared.contracts.plans import (
    AdvanceLesson,
    ApprovePlan,
    ChangePlan,
    Focus,
    GetRoadmap,
    LevelOrUnknown,
    Minutes,
    PassMark,
    Plan,
    PlanFields,
    Roadmap,
    TypedDialect,
    TypedLevel,
)
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.tools.lessons import Whose
from pelleh_shared.tools.tool import Asker, Input, L, Outcome, Shelf, T, needs, shown

shelf = Shelf()


@shelf.reads(L, T)
async def progress_get(user: Asker, given: Whose) -> Outcome:
    """Level, finished lessons, recent scores and weak topics. A learner leaves `learner_id` out."""
    if learner_id := given.other(user):
        record = await user.ask(GetMemberRecord(learner_id=learner_id))
        return shown(record.progress) | {"name": record.member.name}
    return shown(await user.ask(GetProgress()))


@shelf.reads(L, T)
async def roadmap_get(user: Asker, given: Whose) -> Outcome:
    """The plan, its stages and the current step. A learner leaves `learner_id` out."""
    if learner_id := given.other(user):
        roadmap = Roadmap(stages=(await user.ask(GetMemberRecord(learner_id=learner_id))).roadmap)
    else:
        roadmap = await user.ask(GetRoadmap())
    steps = (step for stage in roadmap.stages for step in stage.lessons)
    stages = [
        {"level": stage.level, "title": stage.title, "lessons": len(stage.lessons)}
        | {"done": sum(step.status == "done" for step in stage.lessons)}
        for stage in roadmap.stages
    ]
    current = next((step.title for step in steps if step.status == "current"), None)
    return {"plan": roadmap.plan and shown(roadmap.plan), "current": current, "stages": stages}


class FirstPlan(Input):
    level: LevelOrUnknown
    goal: ShortText
    daily_minutes: Minutes
    dialect: TypedDialect
    focus: Focus = ("grammar", "vocabulary")


@shelf.writes(L)
async def roadmap_set(_: Asker, given: FirstPlan) -> Outcome:
    """Make a new learner's first plan. Ask for each value and guess none. An unknown level starts placement."""
    if given.level == "unknown":
        return StartPlacement(profile=PlanFields(**given.model_dump(exclude={"level"})))
    return ApprovePlan(plan=Plan(**dict(given)))


class Changes(Input):
    level: TypedLevel | None = None
    goal: ShortText | None = None
    daily_minutes: Minutes | None = None
    dialect: TypedDialect | None = None
    focus: Focus | None = None
    passing_score: PassMark | None = None
    cancel_quiz: bool = False


@shelf.writes(L)
async def plan_change(_: Asker, given: Changes) -> Outcome:
    """Change or correct parts of the existing plan. Give only what changes. An open quiz stays unless cancelled."""
    changes = given.model_dump(exclude={"cancel_quiz"})
    if not any(changes.values()):
        raise needs(*changes)
    return ChangePlan(changes=PlanFields(**changes), keep_quiz=not given.cancel_quiz)


@shelf.writes(L)
async def lesson_advance(_: Asker, __: Input) -> Outcome:
    """Go on to the next lesson or level, after a passed quiz."""
    return AdvanceLesson()


@shelf.writes(L)
async def placement_start(user: Asker, _: Input) -> Outcome:
    """Begin the short test that estimates the learner's level."""
    return StartPlacement(restart=(await user.ask(GetPlacement())).status == "finished")
