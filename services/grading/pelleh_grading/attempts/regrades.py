"""Carries reviewers' decisions, and the answers that they add to keys, into the attempts concerned."""

from contextlib import suppress

from pelleh_grading.attempts.handlers import attempt_key
from pelleh_grading.attempts.rules import ATTEMPT, ApplyRuling, ApplyVariant
from pelleh_grading.attempts.views import ATTEMPTS, AttemptRow
from pelleh_grading.exams.regrades import regrade_papers
from pelleh_grading.reviews.access import classes_judging
from pelleh_grading.reviews.cases import ruling_of
from pelleh_grading.reviews.keys import settle_cases
from pelleh_grading.reviews.rules import CaseDecided
from pelleh_grading.reviews.variants import KEY, VARIANTS, VariantRow, VariantSwept
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.vault import KeyDestroyedError

PAGE = 200

feature = Feature()


@feature.reacts_to(CaseDecided, "grading")
async def apply_ruling(context: Context, decided: CaseDecided) -> None:
    if decided.source == "quiz":
        ruling, reason = await ruling_of(context)
        order = ApplyRuling(ruling.question_id, ruling.status, reason, ruling.by_key)
        await context.execute(ATTEMPT, attempt_key(context.person, decided.attempt_id), order, cycle=decided.attempt_id)


@feature.every(3)
async def sweep_new_variants(context: Context) -> None:
    """A job and not a reaction, because it may regrade thousands of attempts."""
    for variant in await context.table(VARIANTS).find({"due_at": {"$lte": context.at}}, limit=PAGE):
        after = ""
        while rows := await context.table(ATTEMPTS).find(
            {"improvable": variant.question_id, "delivery_id": {"$gt": after}}, sort=[("delivery_id", 1)], limit=PAGE
        ):
            for row in rows:
                with suppress(KeyDestroyedError):
                    await _regrade(context, row, variant)
            after = rows[-1].delivery_id
        await regrade_papers(context, variant)
        await settle_cases(context, variant)
        swept = VariantSwept(variant_id=variant.variant_id, sweep=variant.sweeps + 1)
        await context.execute(KEY, variant.question_id, swept)


async def _regrade(context: Context, row: AttemptRow, variant: VariantRow) -> None:
    key, order = attempt_key(row.person, row.delivery_id), ApplyVariant(variant.question_id, variant.text)
    if not ATTEMPT.decide(await context.load(ATTEMPT, key), order):
        return
    if variant.class_id is None or variant.class_id in await classes_judging(context, row.person, row.delivery_id):
        await context.execute(ATTEMPT, key, order, owner=row.person, cycle=row.delivery_id)
