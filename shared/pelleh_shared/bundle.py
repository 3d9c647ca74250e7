"""A bundle is gzipped BSON: a signed checkpoint, then every ledger entry up to it, still sealed."""

import zlib
from base64 import b64decode
from collections.abc import AsyncIterator, Awaitable, Callable

import bson

from pelleh_shared.contracts.audit import Checkpoint, LedgerPage, ReadLedger

GZIP = 31


async def bundle(checkpoint: Checkpoint, read: Callable[[ReadLedger], Awaitable[LedgerPage]]) -> AsyncIterator[bytes]:
    packer, reached = zlib.compressobj(1, wbits=GZIP), 0
    yield packer.compress(bson.encode(checkpoint.model_dump(mode="json")))
    while reached < checkpoint.number:
        page = await read(ReadLedger(after=reached, until=checkpoint.number))
        reached = page.last
        yield packer.compress(b64decode(page.entries))
    yield packer.flush()
