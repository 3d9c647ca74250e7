"""What every service lets audit check: its log, and whether its views still follow from that log."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

import bson

from pelleh_shared.contracts.upkeep import GetRebuild, ListViews, LogPage, ReadLog, Rebuild, StartRebuild, ViewNames
from pelleh_shared.refusal import NO_SUCH_VIEW
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.errands import Errand
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.runtime.storage import Storage
from pelleh_shared.store.commit import public
from pelleh_shared.store.rebuilding import Rebuilder

PAGE_BYTES = 400_000
PAGE_DOCUMENTS = 600

Progress = Callable[[Rebuild], None]

feature = Feature()


def pack(documents: list[Any]) -> tuple[str, int]:
    """As many of the documents as fit in one reply, in base64, and how many those are."""
    packed = bytearray()
    count = 0
    while count < len(documents) and len(packed) < PAGE_BYTES:
        packed += bson.encode(documents[count])
        count += 1
    return b64encode(packed).decode(), count


@feature.answers(ReadLog)
async def read_log(context: Context, request: ReadLog) -> LogPage:
    found = context.storage.log.collection.find(
        {"_id": {"$gt": request.after}}, sort=[("_id", 1)], limit=PAGE_DOCUMENTS
    )
    commits: list[Any] = await found.to_list(None)
    packed, count = pack([public(commit) for commit in commits])
    return LogPage(commits=packed, last=commits[count - 1]["_id"] if commits else None)


@feature.answers(ListViews)
async def list_views(context: Context, _: ListViews) -> ViewNames:
    return ViewNames(views={context.storage.service: tuple(sorted(context.storage.tables))})


@feature.answers(StartRebuild)
async def start_rebuild(context: Context, request: StartRebuild) -> Rebuild:
    patience = context.storage.settings.wait_seconds
    return await rebuild_view(context.storage, request.view, repair=request.repair, patience=patience)


async def rebuild_view(
    storage: Storage, view: str, *, repair: bool, patience: float | None, watch: Progress = lambda _: None
) -> Rebuild:
    blank = _blank(storage, view)

    async def work(note: Progress) -> Rebuild:
        def progress(report: Rebuild) -> None:
            note(report)
            watch(report)

        return await Rebuilder(storage.tables[view], storage.log, storage.vault, blank).run(progress, repair=repair)

    errand = Errand(storage, f"rebuild:{view}", blank)
    return await errand.start(work, patience) or await errand.read()


@feature.answers(GetRebuild)
async def get_rebuild(context: Context, request: GetRebuild) -> Rebuild:
    return await Errand(context.storage, f"rebuild:{request.view}", _blank(context.storage, request.view)).read()


def _blank(storage: Storage, view: str) -> Rebuild:
    if view not in storage.tables:
        raise NO_SUCH_VIEW(views=", ".join(sorted(storage.tables)))
    return Rebuild(service=storage.service, view=view, status="never_run")
