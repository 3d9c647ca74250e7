"""What every service holds on one person: counted, read out, replayed to a past moment, or forgotten.

All of it works on commits and views alone, so a new feature is covered without code of its own.
"""

import re
from datetime import datetime
from typing import Any

import orjson

from pelleh_shared.bus.parking import PARKED
from pelleh_shared.contracts.upkeep import (
    Bookmark,
    CountHeld,
    Forget,
    Forgotten,
    HeldEvent,
    HeldEvents,
    Holding,
    Holdings,
    ReadHeld,
    ReplayViews,
    ViewState,
    ViewStates,
)
from pelleh_shared.messages import Event
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import PRIVATE, Commit, public, unseal_json, unseal_lasting
from pelleh_shared.store.log import STREAM_ORDER
from pelleh_shared.store.mongo import Document, aggregate
from pelleh_shared.store.views import Table

PAGE_BYTES = 300_000
PAGE_COMMITS = 500
SHOWN_ROWS = 20
SHOWN_BYTES = 30_000

feature = Feature()


@feature.answers(CountHeld)
async def count_held(context: Context, _: CountHeld) -> Holdings:
    category = {"$first": {"$split": ["$stream", "-"]}}
    totals = {"events": {"$sum": {"$size": "$types"}}, "first_at": {"$min": "$at"}, "last_at": {"$max": "$at"}}
    pipeline: list[Document] = [{"$match": {"owner": context.person}}, {"$group": {"_id": category} | totals}]
    groups = await aggregate(context.storage.log.collection, [*pipeline, {"$sort": {"_id": 1}}])
    service = context.storage.service
    return Holdings(holdings=tuple(Holding(service=service, category=group["_id"], **group) for group in groups))


@feature.answers(ReadHeld)
async def read_held(context: Context, request: ReadHeld) -> HeldEvents:
    where: Document = {"owner": context.person}
    if after := request.after:
        later: list[Document] = [
            {"stream": after.stream, "version": {"$gt": after.version}},
            {"stream": {"$gt": after.stream}},
        ]
        where = {"$or": [where | rest for rest in later]}
    commits: list[Any] = await context.storage.log.collection.find(where, sort=STREAM_ORDER).to_list(PAGE_COMMITS)
    events: list[HeldEvent] = []
    size = 0
    for count, commit in enumerate(commits, start=1):
        held = await _held_events(context, commit)
        events += held
        size += sum(len(event.model_dump_json().encode()) for event in held)
        if size > PAGE_BYTES or count == PAGE_COMMITS:
            return HeldEvents(events=tuple(events), next=Bookmark(stream=commit["stream"], version=commit["version"]))
    return HeldEvents(events=tuple(events), next=None)


@feature.answers(ReplayViews)
async def replay_views(context: Context, request: ReplayViews) -> ViewStates:
    states = [await _replayed(context, table, request.at) for table in context.storage.tables.values()]
    return ViewStates(views=tuple(state for state in states if state))


@feature.answers(Forget)
async def forget(context: Context, _: Forget) -> Forgotten:
    """Every derived collection, so that the rows of an older revision or of a rebuild under way go too."""
    storage = context.storage
    storage.forget(context.person)
    rows = (await storage.database[PARKED].delete_many({"owner": context.person})).deleted_count
    for name in await storage.derived.list_collection_names():
        where = {"_id": {"$regex": re.escape(context.person)}} if name == "counters" else {"owner": context.person}
        rows += (await storage.derived[name].delete_many(where)).deleted_count
    return Forgotten(rows=rows)


async def _held_events(context: Context, commit: Commit) -> list[HeldEvent]:
    bodies = await unseal_json(context.storage.vault, public(commit))
    for name, body in zip(commit["types"], bodies, strict=True):
        for field in Event.by_name[name].unexported:
            del body[field]
    place = {"service": commit["service"], "category": commit["stream"].partition("-")[0], "stream": commit["stream"]}
    return [
        HeldEvent(**place, type=name, at=commit["at"], data=body)
        for name, body in zip(commit["types"], bodies, strict=True)
    ]


async def _replayed(context: Context, table: Table[Any], at: datetime | None) -> ViewState | None:
    """None if the person has no rows, or if they are made from a private part, which must stay in this service."""
    view, storage, rows = table.view, context.storage, dict[str, Any]()
    streams = {"$gte": f"{view.category}-", "$lt": f"{view.category}."}
    where = {"owner": context.person, "stream": streams, "types": {"$in": list(table.event_names)}}
    async for page in storage.log.scan(where | ({"at": {"$lte": at}} if at else {})):
        key = await storage.vault.key(context.person)
        for commit in page:
            for event in unseal_lasting(key, commit, only=table.event_names):
                if any(getattr(event, part, None) is not None for part in PRIVATE):
                    return None
                for row_key in view.keys(event):
                    row_id = f"{commit['stream']}/{row_key}"
                    rows[row_id] = view.evolve(rows.get(row_id), event, commit, row_key)
    streams_met = {row_id.partition("/")[0] for row_id in rows}
    rows = {row_id: row.model_dump(mode="json") for row_id, row in sorted(rows.items()) if row is not None}
    if not rows:
        return None
    shown = list(rows.values())[:SHOWN_ROWS]
    while len(shown) > 1 and len(orjson.dumps(shown)) > SHOWN_BYTES:
        shown.pop()
    matches = None if at else list(rows.values()) == await _live_rows(table, context.person, streams_met)
    return ViewState(service=storage.service, view=view.name, count=len(rows), rows=tuple(shown), matches_live=matches)


async def _live_rows(table: Table[Any], person: str, streams: set[str]) -> list[Any]:
    for stream in streams:
        await table.refresh(stream.removeprefix(f"{table.view.category}-"))
    return [row.model_dump(mode="json") for row in await table.find({"owner": person}, sort=[("_id", 1)])]
