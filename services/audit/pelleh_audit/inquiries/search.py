"""Finds ledger entries by their envelopes."""

from typing import Any

from pydantic.alias_generators import to_snake

from pelleh_audit.inquiries.days import bounds, zone_of
from pelleh_audit.inquiries.disclosure import SHOWN, disclosed, types_named
from pelleh_audit.ledger.chain import LEDGER, Entry
from pelleh_audit.requests import record_read
from pelleh_shared.contracts.audit import AuditEvent, AuditEvents, GetTimeline, SearchLedger
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import unseal_json
from pelleh_shared.store.mongo import Document

LONGEST_TIMELINE = 500
# An import's one commit may hold hundreds of events.
MOST_OF_ONE_COMMIT = 5

feature = Feature()


@feature.answers(SearchLedger)
async def search(context: Context, request: SearchLedger) -> AuditEvents:
    await record_read(context, request, request.learner_id)
    zone = request.timezone or await zone_of(context, request.learner_id)
    types = types_named(request.type) if request.type else None
    day = bounds(request.day, zone) if request.day else None
    tests: Document = {
        "commit.owner": request.learner_id,
        "commit.types": {"$in": types} if types else {"$ne": []},
        "commit.cycle": request.cycle,
        "commit.trace": request.trace and {"$regex": f"^00-{request.trace}-"},
        "commit.at": day and {"$gte": day[0], "$lt": day[1]},
        "_id": request.before and {"$lt": request.before},
    }
    entries = await _find(context, {field: test for field, test in tests.items() if test}, -1, request.limit + 1)
    events = await _events(context, entries[: request.limit], types)
    more = entries[request.limit - 1]["_id"] if len(entries) > request.limit else None
    return AuditEvents(events=tuple(events), timezone=zone, next_before=more)


@feature.answers(GetTimeline)
async def timeline(context: Context, request: GetTimeline) -> AuditEvents:
    entries = await _find(context, {"commit.cycle": request.cycle}, 1, LONGEST_TIMELINE)
    learner_id = entries[0]["commit"]["owner"] if entries else None
    await record_read(context, request, learner_id)
    # The ledger numbers commits as they arrive, and one service's may overtake another's.
    entries.sort(key=lambda entry: entry["commit"]["at"])
    return AuditEvents(events=tuple(await _events(context, entries, None)), timezone=await zone_of(context, learner_id))


async def _find(context: Context, where: Document, order: int, limit: int) -> list[Entry]:
    found: Any = context.storage.database[LEDGER].find(where, sort=[("_id", order)], limit=limit)
    return list(await found.to_list(None))


async def _events(context: Context, entries: list[Entry], only: tuple[str, ...] | None) -> list[AuditEvent]:
    vault, events = context.storage.vault, []
    keys = await vault.available(entry["commit"]["owner"] for entry in entries)
    for entry in entries:
        commit = entry["commit"]
        erased = keys.get(commit["owner"]) is None
        readable = not erased and not SHOWN.keys().isdisjoint(commit["types"])
        bodies = await unseal_json(vault, commit, raw=False) if readable else None
        wanted = [(place, name) for place, name in enumerate(commit["types"]) if only is None or name in only]
        events += [
            AuditEvent(
                event_id=f"{commit['_id']}.{place}",
                type=to_snake(name),
                user_id=commit["owner"],
                at=commit["at"],
                data=disclosed(name, bodies[place]) if bodies else {},
                number=entry["_id"],
                service=commit["service"],
                stream=commit["stream"],
                actor=commit["actor"],
                trace_id="".join(commit["trace"].split("-")[1:2]),
                cycle=commit.get("cycle"),
                cause=commit.get("cause"),
                card=commit.get("card"),
                erased=erased,
            )
            for place, name in wanted[:MOST_OF_ONE_COMMIT]
        ]
    return events
