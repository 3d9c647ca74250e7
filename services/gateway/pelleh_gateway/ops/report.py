"""Gathers the report from the five services, and from as many as answer."""

import asyncio
from contextlib import suppress
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from pelleh_gateway.ops import incidents
from pelleh_shared.contracts.operations import REPORT_ZONE, CountDays, GetOpsReport, OpsReport, Ratings, SumRatings
from pelleh_shared.contracts.switch import GetSwitch
from pelleh_shared.contracts.upkeep import GetVitals
from pelleh_shared.messages import SERVICES, Reply, Request, ServiceName
from pelleh_shared.refusal import Refusal
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(GetOpsReport)
async def gather_report(context: Context, period: GetOpsReport) -> OpsReport:
    async def heard(request: Request[Reply], service: ServiceName | None = None) -> Reply | None:
        # A service that hangs must be reported as down before this request's own asker gives up.
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(context.storage.settings.wait_seconds):
                return await context.bus.ask(request, context.call, service=service)
        return None

    zone = ZoneInfo(REPORT_ZONE)
    last = period.day or context.at.astimezone(zone).date()
    until = datetime.combine(last + timedelta(days=1), time(), zone)
    switch, counted, rated, vitals = await asyncio.gather(
        heard(GetSwitch()),
        heard(CountDays(day=last, days=period.days)),
        heard(SumRatings(since=until - timedelta(days=period.days), until=until)),
        asyncio.gather(*(heard(GetVitals(), service) for service in SERVICES)),
    )
    ratings = rated or Ratings(by_day={}, lowest=())
    gauges = {name: value for one in vitals if one for name, value in one.gauges.items()}
    return OpsReport(
        switch=switch,
        on_trial=not (switch and switch.supervision),
        services=dict(zip(SERVICES, vitals, strict=True)),
        review_queue=gauges.get("review_queue"),
        open_complaints=gauges.get("open_complaints"),
        incidents=await incidents.oldest_open(context),
        days=tuple(day.but(mean_rating=ratings.by_day.get(day.day)) for day in (counted.days if counted else ())),
        lowest_rated=ratings.lowest,
    )
