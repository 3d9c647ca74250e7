"""What a service tells of its own condition."""

import asyncio
from contextlib import suppress

from pymongo.errors import PyMongoError

from pelleh_shared import metrics
from pelleh_shared.bus.inbox import Inbox
from pelleh_shared.contracts.upkeep import GetMetrics, GetVitals, Metrics, Vitals
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature


def vitals(features: Feature, inbox: Inbox) -> Feature:
    feature = Feature()

    @feature.answers(GetVitals)
    async def get_vitals(context: Context, _: GetVitals) -> Vitals:
        pulse, lag = await inbox.pulse()
        with suppress(PyMongoError):
            parked = await inbox.parking.collection.count_documents({})
            readings = await asyncio.gather(*(read(context) for read in features.gauges.values()))
            gauges = dict(zip(features.gauges, readings, strict=True))
            return Vitals(ready=pulse == "consuming", lag=lag, parked=parked, gauges=gauges)
        return Vitals(ready=False, lag=lag)

    @feature.answers(GetMetrics)
    async def get_metrics(context: Context, _: GetMetrics) -> Metrics:
        found = await get_vitals(context, GetVitals())
        common = {"ready": int(found.ready), "consumer_lag_parcels": found.lag, "parked_commits": found.parked}
        return Metrics(text=metrics.exposition(common | found.gauges))

    return feature
