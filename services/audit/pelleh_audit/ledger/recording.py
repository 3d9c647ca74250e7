"""Appends relayed commits to the ledger, each once."""

from typing import cast

from pymongo import WriteConcern

from pelleh_audit.ledger.chain import HEAD, LEDGER, Entry, extend
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.mongo import Document


async def record(context: Context, commits: list[Commit]) -> None:
    """The ledger's lane has one parcel in flight, so there is one writer.

    Should a stalled replica wake up, the unique number stops its ordered insert, and the parcel comes again.
    """
    ledger = context.storage.database[LEDGER]
    head = cast(Entry | None, await ledger.find_one(sort=[("_id", -1)]))
    fresh = {(commit["service"], commit["_id"]): commit for commit in commits}
    known = ledger.find(
        {"commit._id": {"$in": [commit["_id"] for commit in commits]}}, ["commit._id", "commit.service"]
    )
    for entry in await known.to_list(None):
        fresh.pop((entry["commit"]["service"], entry["commit"]["_id"]), None)
    if fresh:
        entries = extend(head, fresh.values())
        await ledger.insert_many(cast(list[Document], entries), ordered=True)
        await _note_head(context, entries[-1])


async def _note_head(context: Context, head: Entry) -> None:
    reached = {"$max": {"head": {"number": head["_id"], "hash": head["hash"]}}}
    notes = context.storage.derived["leases"].with_options(write_concern=WriteConcern(w=1, j=False))
    await notes.update_one({"_id": HEAD}, reached, upsert=True)


feature = Feature(commit_sinks=[record])
