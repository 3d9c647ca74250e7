"""Joins lesson's answers to approval's cards. The API and the pages both go through here."""

from typing import Literal

from pelleh_gateway.accounts.user import User
from pelleh_gateway.study.wording import ANSWER_REPLACEMENT, AWAIT_TEACHER, HOW_TO_GO_ON, INCOMPLETE, RETYPE
from pelleh_shared.contracts.cards import Approval, GetApproval
from pelleh_shared.contracts.lessons import Evaluation, GetQuizResult, NextStep, ServedLesson, StartLesson, SubmitQuiz
from pelleh_shared.contracts.placement import Placement
from pelleh_shared.contracts.quizzes import Hold
from pelleh_shared.messages import Model
from pelleh_shared.refusal import PENDING, UNAVAILABLE, Refusal


class Step(Model):
    status: Literal["lesson_ready", "approval_required", "placement_required", "course_complete"]
    lesson: ServedLesson | None = None
    approval: Approval | None = None
    placement: Placement | None = None
    message: str | None = None
    """How to go on, where no lesson or card shows it."""


class Unfinished(Model):
    status: Literal["incomplete"] = "incomplete"
    missing: tuple[str, ...]
    retype: bool
    message: str


class Held(Hold):
    """No verdict is told. A `replacement` is answered by `submit_quiz` with the same `lesson_id`."""

    status: Literal["review_pending"] = "review_pending"
    lesson_id: str
    message: str

    @classmethod
    def of(cls, lesson_id: str, hold: Hold) -> "Held":
        message = RETYPE if hold.retype else ANSWER_REPLACEMENT if hold.replacement else AWAIT_TEACHER
        return cls(**dict(hold), lesson_id=lesson_id, message=message)


class Graded(Evaluation):
    status: Literal["approval_required", "remediation_required"]
    approval: Approval | None = None


def result_location(lesson_id: str) -> str:
    return f"/v1/lessons/{lesson_id}/result"


async def next_step(user: User, request: StartLesson) -> Step | Held:
    step = await user.ask(request)
    if step.hold and step.lesson_id:
        return Held.of(step.lesson_id, step.hold)
    if step.status == "grading":
        raise PENDING(location=result_location(step.lesson_id or ""))
    card, message = await card_for(user, step), HOW_TO_GO_ON.get(step.status)
    return Step(status=step.status, lesson=step.lesson, approval=card, placement=step.placement, message=message)


async def card_for(user: User, step: NextStep) -> Approval | None:
    """The card that is still pending, or else a new one: an expired or rejected card loses nothing."""
    if step.approval_id:
        card = await user.ask(GetApproval(approval_id=step.approval_id, announced=True))
        if card.status == "pending":
            return card
    return await user.offer(step.proposal, step.lesson_id) if step.proposal else None


async def quiz_outcome(user: User, request: SubmitQuiz | GetQuizResult) -> Graded | Unfinished | Held:
    try:
        result = await user.ask(request)
    except Refusal as refusal:
        raise (
            PENDING(location=result_location(request.lesson_id)) if refusal.code == PENDING.code else refusal
        ) from None
    if result.hold:
        return Held.of(request.lesson_id, result.hold)
    if result.evaluation is None:
        retype = result.status == "retype_required"
        return Unfinished(missing=result.missing, retype=retype, message=RETYPE if retype else INCOMPLETE)
    if not result.evaluation.passed:
        return Graded(**dict(result.evaluation), status="remediation_required")
    return Graded(
        **dict(result.evaluation),
        status="approval_required",
        approval=await _announced(user, result.approval_id, request) if result.approval_id else None,
    )


async def _announced(user: User, approval_id: str, request: SubmitQuiz | GetQuizResult) -> Approval | None:
    """The card that a pass brings. An old result may have outlived it."""
    try:
        return await user.ask(GetApproval(approval_id=approval_id, announced=True))
    except Refusal as refusal:
        if refusal.code in (PENDING.code, UNAVAILABLE.code):
            raise PENDING(location=result_location(request.lesson_id)) from refusal
        return None
