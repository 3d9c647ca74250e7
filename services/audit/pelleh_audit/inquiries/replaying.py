"""A learner's past state and a view's rebuild, each done by the service that owns the log."""

import asyncio

from pelleh_audit.inquiries.days import moment_of, zone_of
from pelleh_audit.requests import record_read
from pelleh_shared.contracts.audit import FollowRebuild, ListAllViews, PastState, RebuildView, ReplayState
from pelleh_shared.contracts.upkeep import GetRebuild, ListViews, Rebuild, ReplayViews, StartRebuild, ViewNames
from pelleh_shared.messages import SERVICES, ServiceName
from pelleh_shared.refusal import FORBIDDEN
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

# Not the gateway, which holds the chats.
REPLAYED: tuple[ServiceName, ...] = ("lesson", "grading", "approval")

feature = Feature()


@feature.answers(ReplayState)
async def replay(context: Context, request: ReplayState) -> PastState:
    await record_read(context, request, request.learner_id)
    zone, call = await zone_of(context, request.learner_id), context.call.but(person=request.learner_id)
    at = moment_of(request, zone, context.at)
    answers = await asyncio.gather(*(context.bus.ask(ReplayViews(at=at), call, service=one) for one in REPLAYED))
    views = tuple(view for answer in answers for view in answer.views)
    return PastState(learner_id=request.learner_id, at=at or context.at, timezone=zone, views=views)


@feature.answers(ListAllViews)
async def list_views(context: Context, _: ListAllViews) -> ViewNames:
    answers = await asyncio.gather(*(context.bus.ask(ListViews(), context.call, service=one) for one in SERVICES))
    return ViewNames(views={service: names for answer in answers for service, names in answer.views.items()})


@feature.answers(RebuildView)
async def rebuild(context: Context, request: RebuildView) -> Rebuild:
    if request.repair and "operator" not in context.caller.roles:
        raise FORBIDDEN()
    await record_read(context, request, f"{request.of}/{request.view}" + ("/repair" if request.repair else ""))
    start = StartRebuild(view=request.view, repair=request.repair)
    return await context.bus.ask(start, context.call, service=request.of)


@feature.answers(FollowRebuild)
async def follow_rebuild(context: Context, request: FollowRebuild) -> Rebuild:
    return await context.bus.ask(GetRebuild(view=request.view), context.call, service=request.of)
