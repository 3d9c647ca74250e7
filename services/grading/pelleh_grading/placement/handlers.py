"""Runs the placement test, and keeps help locked while it does."""

from functools import cache

from pelleh_grading.attempts.forms import question_id
from pelleh_grading.bank import pool_questions
from pelleh_grading.placement import wording
from pelleh_grading.placement.estimator import Item
from pelleh_grading.placement.rules import PLACEMENT, PlacementTest, PlanDrafted, Turn
from pelleh_grading.sittings import LOCKS, Lock
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.placement import AnswerPlacement, GetPlacement, PausePlacement, Placement, StartPlacement
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import LEVELS
from pelleh_shared.ids import new_id
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@cache
def pool() -> dict[Item, Question]:
    return {
        Item(question_id(question), level, question.difficulty): question
        for level in LEVELS
        for question in pool_questions(level, "placement")
        if not question.audio
    }


@feature.answers(GetPlacement)
async def get_placement(context: Context, _: GetPlacement) -> Placement:
    return await _shown(context, await context.load(PLACEMENT, context.person))


@feature.answers(StartPlacement)
@feature.answers(AnswerPlacement)
@feature.answers(PausePlacement)
async def take_turn(context: Context, command: StartPlacement | AnswerPlacement | PausePlacement) -> Placement:
    test = (await context.execute(PLACEMENT, context.person, Turn(command, context.at, pool(), new_id()))).state
    await context.execute(LOCKS, context.person, Lock("placement", test.until))
    return await _shown(context, test)


@feature.previews_card(StartPlacement)
async def preview_start(context: Context, command: StartPlacement) -> Preview:
    test = await context.load(PLACEMENT, context.person)
    afresh = command.restart or not test.started or test.level is not None
    return Preview(command.but(restart=afresh), wording.CARD_TO_START if afresh else wording.CARD_TO_RESUME)


async def _shown(context: Context, test: PlacementTest) -> Placement:
    if not test.started:
        return Placement(status="not_started", message=wording.MESSAGES["not_started"])
    drafted = await context.latest(PLACEMENT, context.person, PlanDrafted)
    running = test.is_running(context.at)
    status = "finished" if test.level else "in_progress" if running else "paused"
    return Placement(
        status=status,
        message=wording.MESSAGES[status],
        answered=len(test.answers),
        question=test.asked.question if running and test.asked else None,
        estimated_level=test.level,
        profile=drafted.raw if isinstance(drafted, PlanDrafted) else None,
    )
