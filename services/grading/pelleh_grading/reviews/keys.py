"""Adds accepted answers to keys, lists and withdraws them, and closes the cases that they settle."""

from contextlib import suppress

from pelleh_grading.attempts.marking import mark
from pelleh_grading.reviews.access import classes_taught, is_operator
from pelleh_grading.reviews.cases import CASES, ruling_of
from pelleh_grading.reviews.rules import CASE, CaseDecided, Decide, Ruling
from pelleh_grading.reviews.variants import KEY, VARIANTS, Accept, Variant, VariantRow, Withdraw
from pelleh_grading.reviews.wording import VARIANT_NOT_FOUND
from pelleh_shared.contracts.reviews import KeyVariant, KeyVariants, ListKeyVariants, WithdrawKeyVariant
from pelleh_shared.ids import SYSTEM
from pelleh_shared.messages import Done
from pelleh_shared.refusal import Refusal
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.mongo import Document
from pelleh_shared.store.vault import KeyDestroyedError

PAGE = 50

feature = Feature(views=[VARIANTS])


@feature.reacts_to(CaseDecided, "grading")
async def add_to_key(context: Context, decided: CaseDecided) -> None:
    ruling, _ = await ruling_of(context)
    case = await context.load(CASE, decided.case_id)
    if not (case.subject and case.remark):
        return
    for class_id in ruling.key_scopes:
        variant = Variant(prompt=case.subject.mark.prompt, text=" ".join(case.remark.answer.split()), class_id=class_id)
        order = Accept(ruling.question_id, context.new_id(f"variant for {class_id}"), variant)
        await context.execute(KEY, ruling.question_id, order, owner=SYSTEM)


@feature.answers(ListKeyVariants)
async def list_variants(context: Context, request: ListKeyVariants) -> KeyVariants:
    where: Document = {} if is_operator(context) else {"class_id": {"$in": list(await classes_taught(context))}}
    rows = await context.table(VARIANTS).find(where, sort=[("accepted_at", -1)], skip=request.offset, limit=PAGE + 1)
    return KeyVariants(
        variants=tuple(KeyVariant(**dict(row)) for row in rows[:PAGE]),
        next_offset=request.offset + PAGE if len(rows) > PAGE else None,
    )


@feature.answers(WithdrawKeyVariant)
async def withdraw_variant(context: Context, command: WithdrawKeyVariant) -> Done:
    variant = (await context.load(KEY, command.question_id)).variants.get(command.variant_id)
    if variant and not (is_operator(context) or variant.class_id in await classes_taught(context)):
        raise VARIANT_NOT_FOUND()
    await context.execute(KEY, command.question_id, Withdraw(command.variant_id), owner=SYSTEM)
    return Done()


async def settle_cases(context: Context, variant: VariantRow) -> None:
    """Nobody should have to decide the same answer twice."""
    where: Document = {"state": "pending", "question_id": variant.question_id}
    for row in await context.table(CASES).find(where | ({"class_ids": variant.class_id} if variant.class_id else {})):
        with suppress(KeyDestroyedError):
            case = await context.load(CASE, row.case_id)
            if not (case.subject and case.remark and case.can_join_key):
                continue
            subject = case.subject
            again, _ = mark(row.question_id, subject.question, case.remark.answer, subject.dialect, (variant.text,))
            if again.status == "correct":
                order = Decide(Ruling(question_id=row.question_id, status="correct", by_key=True), None)
                # A reviewer may have decided it a moment ago.
                with suppress(Refusal):
                    await context.execute(CASE, row.case_id, order, owner=row.person, cycle=row.attempt_id)
