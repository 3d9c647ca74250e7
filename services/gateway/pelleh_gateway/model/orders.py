"""Orders for draft questions. Confirming the card only records one, since a model must not hold up ordered events."""

from datetime import datetime
from typing import Literal

from pelleh_gateway.model import consent, wording
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.curriculum import GetUnit
from pelleh_shared.contracts.model import GenerateQuestions, PlacedOrder, QuestionWish
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.views import View

ORDERS_LISTED = 5

Status = Literal["pending", "written", "refunded"]


class QuestionsOrdered(Event):
    order_id: str
    """Also the id of its card and of its charge."""
    wish: QuestionWish


class QuestionOrderSettled(Event):
    status: Status
    question_ids: tuple[str, ...] = ()
    error_code: str | None = None


class Standing(Model):
    status: Status | None = None


class QuestionOrder(QuestionWish):
    order_id: str
    teacher: str
    ordered_at: datetime
    status: Status = "pending"
    question_ids: tuple[str, ...] = ()
    error_code: str | None = None


def decide(order: Standing, event: QuestionsOrdered | QuestionOrderSettled) -> list[Event]:
    return [event] if order.status == (None if isinstance(event, QuestionsOrdered) else "pending") else []


def evolve(_: Standing, event: Event) -> Standing:
    return Standing(status=event.status if isinstance(event, QuestionOrderSettled) else "pending")


def _row(row: QuestionOrder | None, event: Event, commit: Commit, _: str) -> QuestionOrder | None:
    if isinstance(event, QuestionsOrdered):
        placed = {"order_id": event.order_id, "teacher": commit["owner"], "ordered_at": commit["at"]}
        return QuestionOrder.model_validate(dict(event.wish) | placed)
    return row and row.but(**dict(event))


ORDER = Decider("question_order", Standing(), decide, evolve)
ORDERS = View(
    name="question_orders",
    category=ORDER.category,
    events=(QuestionsOrdered, QuestionOrderSettled),
    row=QuestionOrder,
    evolve=_row,
    clear=lambda row: {"status": row.status, "at": row.ordered_at},
    indexes=(("status", "at"), ("owner", "at")),
    eager=True,
)

feature = Feature(views=[ORDERS])


@feature.previews_card(GenerateQuestions)
async def preview(context: Context, command: GenerateQuestions) -> Preview:
    server, unit = consent.named_server(), await context.ask(GetUnit(unit_id=command.unit_id))
    return Preview(command, wording.order_card(command, unit.title, server))


@feature.answers(GenerateQuestions)
async def place(context: Context, command: GenerateQuestions) -> PlacedOrder:
    consent.named_server()
    order_id = context.card.id if context.card else context.new_id("rehearsed order")
    await context.execute(ORDER, order_id, QuestionsOrdered(order_id=order_id, wish=QuestionWish(**dict(command))))
    return PlacedOrder(order_id=order_id)


async def latest(context: Context) -> list[QuestionOrder]:
    return await context.table(ORDERS).find({"owner": context.person}, sort=[("at", -1)], limit=ORDERS_LISTED)
