"""A restore takes the ledger back, and what follows is a new epoch. This is the record of where the two part."""

from datetime import datetime

from pelleh_audit.ledger.chain import GENESIS, LEDGER
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.decider import journal
from pelleh_shared.runtime.storage import Storage


class Head(Model):
    number: int
    hash: str


class LedgerRestored(Event):
    backup_at: datetime
    restored_head: Head
    abandoned_head: Head
    erasures_kept: int


EPOCHS = journal("epochs")


async def head_of(storage: Storage) -> Head:
    last = await storage.database[LEDGER].find_one(sort=[("_id", -1)]) or {"_id": 0, "hash": GENESIS}
    return Head(number=last["_id"], hash=last["hash"].hex())
