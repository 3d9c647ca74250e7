"""Writes the questions that teachers have ordered, in the background, and refunds an order that it cannot fill."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pydantic import Field, ValidationError

from pelleh_gateway.model import checks, consent
from pelleh_gateway.model.asking import write
from pelleh_gateway.model.orders import ORDER, ORDERS, QuestionOrder, QuestionOrderSettled
from pelleh_gateway.model.protocol import BadOutputError
from pelleh_gateway.model.settings import model_settings
from pelleh_gateway.ops.stopping import watch
from pelleh_shared.contracts.curriculum import GetUnit
from pelleh_shared.contracts.draft_questions import AddDraftQuestions, SavedQuestions, WrittenQuestion
from pelleh_shared.contracts.sittings import GetSitting
from pelleh_shared.contracts.switch import STOPPED
from pelleh_shared.contracts.wallets import RefundCharge
from pelleh_shared.course.giveaways import giveaway
from pelleh_shared.course.question import Question
from pelleh_shared.course.typography import TextKind
from pelleh_shared.messages import Call, Caller, Model
from pelleh_shared.refusal import UNAVAILABLE, Refusal
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.vault import KeyDestroyedError

AT_A_TIME = 4
MOST_REQUESTS = 4
LEASE_MARGIN_SECONDS = 60

feature = Feature()


class Drafted(Model):
    prompt: str
    answers: list[str]
    distractors: list[str]
    why: str


class Drafts(Model):
    questions: list[Drafted] = Field(min_length=1, max_length=10)


@feature.every(2)
async def fill_orders(context: Context) -> None:
    if watch.stopped or watch.seen is None:
        return
    pending = await context.table(ORDERS).find({"status": "pending"}, sort=[("at", 1)], limit=AT_A_TIME)
    leases, replica = context.storage.leases, context.storage.settings.replica
    longest = MOST_REQUESTS * model_settings().seconds + LEASE_MARGIN_SECONDS
    if pending and await leases.take("question-orders", replica, longest):
        outcomes = await asyncio.gather(*(_settle(context, order) for order in pending), return_exceptions=True)
        await leases.release("question-orders", replica)
        if faults := [outcome for outcome in outcomes if outcome]:
            raise faults[0]


async def _settle(context: Context, order: QuestionOrder) -> None:
    # Under the order's id, a second run after a crash saves no draft twice.
    teacher = Caller(id=order.teacher, roles=("teacher",))
    call = Call(caller=teacher, person=order.teacher, command_id=order.order_id, fingerprint=order.order_id)
    context = replace(context, call=call)
    with suppress(KeyDestroyedError):
        if (await context.load(ORDER, order.order_id)).status != "pending":
            return
        try:
            settled = QuestionOrderSettled(status="written", question_ids=(await _fill(context, order)).question_ids)
        except Refusal as refusal:
            if refusal.code in (UNAVAILABLE.code, STOPPED.code):
                raise
            await context.ask(RefundCharge(charge_id=order.order_id))
            settled = QuestionOrderSettled(status="refunded", error_code=refusal.code)
        await context.execute(ORDER, order.order_id, settled)


async def _fill(context: Context, order: QuestionOrder) -> SavedQuestions:
    async def admit() -> None:
        consent.named_server()

    await admit()
    await context.ask(GetSitting())  # While grading is down, nothing is written that it could not save.
    unit = await context.ask(GetUnit(unit_id=order.unit_id))
    data = {"unit": unit.model_dump(include={"id", "title", "objective", "summary_fa"})}
    data |= order.model_dump(include={"count", "question_type"})
    return await write("questions", data, Drafts, partial(_save, context, order), admit)


async def _save(context: Context, order: QuestionOrder, drafts: Drafts) -> SavedQuestions:
    if len({one.prompt for one in drafts.questions}) != order.count or len(drafts.questions) != order.count:
        raise BadOutputError(f"Write exactly {order.count} different questions.")
    try:
        questions = tuple(_checked(one, order) for one in drafts.questions)
    except ValidationError as error:
        raise BadOutputError(error.errors()[0]["msg"]) from error
    try:
        # Grading puts every key through the grader before it saves any.
        return await context.ask(AddDraftQuestions(questions=questions, generated=True))
    except Refusal as refusal:
        if refusal.status == 422:
            raise BadOutputError(refusal.message) from refusal
        raise


def _checked(drafted: Drafted, order: QuestionOrder) -> WrittenQuestion:
    written = WrittenQuestion(type=order.question_type, **dict(drafted))
    choices = (*written.answers, *written.distractors)
    texts: list[tuple[str, TextKind]] = [(choice, "english") for choice in choices]
    checks.require_course_style([drafted.why], [(written.prompt, "prose"), *texts])
    options = choices if written.type == "multiple_choice" else ()
    question = Question(
        type=written.type, prompt=written.prompt, options=options, accepted=written.answers, why=drafted.why
    )
    if fault := giveaway(question, written.answers):
        raise BadOutputError(fault)
    return written
