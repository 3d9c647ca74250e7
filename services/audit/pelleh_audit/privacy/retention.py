"""Raw answers, chats and the tool log end when their day's key is destroyed. Scores are under no such key."""

from datetime import date, timedelta

from pelleh_shared.contracts.privacy import RAW_DAYS
from pelleh_shared.messages import Event
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import journal
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.vault import day_owner


class RawTextExpired(Event):
    day: str


RETENTION = journal("retention")

feature = Feature()


@feature.every(3600)
async def expire_raw_text(context: Context) -> None:
    vault = context.storage.vault
    last = day_owner(context.at.date() - timedelta(days=RAW_DAYS))
    due = {"_id": {"$gte": day_owner(date.min), "$lte": last}, "wrapped": {"$exists": True}}
    for owner in sorted(await vault.collection.distinct("_id", due)):
        await vault.destroy(owner)
        await context.execute(RETENTION, "days", RawTextExpired(day=owner.partition(":")[2]))
