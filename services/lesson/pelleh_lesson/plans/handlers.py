"""Previews and carries out the plan's cards, and shows the roadmap."""

from pelleh_lesson.course import outline
from pelleh_lesson.plans import cards
from pelleh_lesson.plans.roadmap import roadmap
from pelleh_lesson.plans.rules import PLAN, FollowCard
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.plans import AdvanceLesson, ApprovePlan, ChangePlan, GetRoadmap, Roadmap
from pelleh_shared.messages import Done
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.at_start
async def read_outline(_: Context) -> None:
    outline()


@feature.answers(ApprovePlan)
@feature.answers(ChangePlan)
@feature.answers(AdvanceLesson)
async def follow_card(context: Context, command: ApprovePlan | ChangePlan | AdvanceLesson) -> Done:
    await context.execute(PLAN, context.person, FollowCard(command, outline()))
    return Done()


@feature.previews_card(ApprovePlan)
async def preview_roadmap(_: Context, command: ApprovePlan) -> Preview:
    return cards.roadmap_card(command)


@feature.previews_card(ChangePlan)
async def preview_change(context: Context, command: ChangePlan) -> Preview:
    return cards.change_card(await context.load(PLAN, context.person), command)


@feature.previews_card(AdvanceLesson)
async def preview_advance(context: Context, _: AdvanceLesson) -> Preview:
    return cards.advance_card(await context.load(PLAN, context.person))


@feature.answers(GetRoadmap)
async def get_roadmap(context: Context, _: GetRoadmap) -> Roadmap:
    learner = await context.load(PLAN, context.person)
    return roadmap(outline(), learner, learner.plan) if learner.plan else Roadmap()
