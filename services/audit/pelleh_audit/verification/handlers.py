"""Verification, checkpoints and bundles on request."""

from base64 import b64decode
from collections.abc import AsyncIterator
from functools import partial

from pelleh_audit.ledger.chain import LEDGER
from pelleh_audit.requests import record_read
from pelleh_audit.verification import checkpoints, live
from pelleh_audit.verification.wording import BUSY
from pelleh_shared.bus.relay import unpack
from pelleh_shared.contracts.audit import (
    Checkpoint,
    GetVerification,
    LedgerPage,
    ReadLedger,
    ReconcileApprovals,
    SignCheckpoint,
    Verification,
    VerifyLedger,
)
from pelleh_shared.contracts.upkeep import ReadLog
from pelleh_shared.messages import ServiceName
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.errands import Errand
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.runtime.inspection import PAGE_DOCUMENTS, pack
from pelleh_shared.store.commit import Commit

feature = Feature()


@feature.answers(VerifyLedger)
async def verify_ledger(context: Context, request: VerifyLedger) -> Verification:
    await record_read(context, request)
    return await _verify(context, request.checkpoint)


@feature.answers(GetVerification)
async def get_verification(context: Context, _: GetVerification) -> Verification:
    return await _errand(context).read()


@feature.answers(ReconcileApprovals)
async def reconcile(context: Context, request: ReconcileApprovals) -> Verification:
    await record_read(context, request)
    report = await _verify(context, None)
    # Past the first hundred findings it is unknown which concern cards, so nothing is called sound.
    if report.status != "findings" or report.finding_count > len(report.findings):
        return report
    about_cards = tuple(finding for finding in report.findings if "card" in finding.code)
    return report.but(
        status="findings" if about_cards else "sound", findings=about_cards, finding_count=len(about_cards)
    )


@feature.answers(SignCheckpoint)
async def sign_checkpoint(context: Context, request: SignCheckpoint) -> Checkpoint:
    await record_read(context, request)
    return await checkpoints.sign(context.storage)


@feature.answers(ReadLedger)
async def read_ledger(context: Context, request: ReadLedger) -> LedgerPage:
    if request.after == 0:
        await record_read(context, request)
    span = {"_id": {"$gt": request.after, "$lte": request.until}}
    entries = await context.storage.database[LEDGER].find(span, sort=[("_id", 1)], limit=PAGE_DOCUMENTS).to_list(None)
    packed, count = pack(entries)
    return LedgerPage(entries=packed, last=entries[count - 1]["_id"] if entries else request.until)


async def _verify(context: Context, checkpoint: Checkpoint | None) -> Verification:
    errand = _errand(context)
    work = partial(live.verify, context.storage, partial(_log_of, context), checkpoint=checkpoint)
    started = await errand.start(work, context.storage.settings.wait_seconds)
    if started is None and checkpoint:
        raise BUSY()
    return started or await errand.read()


def _errand(context: Context) -> Errand[Verification]:
    return Errand(context.storage, "verification", Verification(status="never_run"))


async def _log_of(context: Context, service: ServiceName) -> AsyncIterator[list[Commit]]:
    after: str | None = ""
    while after is not None:
        page = await context.bus.ask(ReadLog(after=after), context.call, service=service)
        after = page.last
        yield unpack(b64decode(page.commits))
