"""Runs one action."""

from typing import Annotated, Literal

import orjson
from fastapi import APIRouter, Body, Request, Response

from pelleh_gateway.accounts.user import SignedIn, User
from pelleh_gateway.actions.inputs import (
    Action,
    ApproveAction,
    DataAction,
    GetProgressAction,
    StartLessonAction,
    SubmitQuizAction,
)
from pelleh_gateway.placement.actions import AnswerPlacementAction, PausePlacementAction, StartPlacementAction
from pelleh_gateway.privacy.exporting import result_with_data
from pelleh_gateway.study import steps
from pelleh_gateway.web.validation import refuse_secrets
from pelleh_gateway.web.wording import MASKED_NOTICE
from pelleh_shared.contracts.cards import CardStatus, ResolveApproval
from pelleh_shared.contracts.lessons import SubmitQuiz
from pelleh_shared.contracts.placement import Placement
from pelleh_shared.contracts.privacy import DeleteData, ExportData
from pelleh_shared.contracts.progress import GetProgress, Progress
from pelleh_shared.messages import Json, Model
from pelleh_shared.runtime.notes import notes
from pelleh_shared.text.masking import MASK

router = APIRouter(prefix="/v1", tags=["actions"])


class Resolved(Model):
    status: CardStatus
    result: Json | None = None


class ProgressReport(Model):
    status: Literal["ok"] = "ok"
    progress: Progress
    active_lesson_id: str | None


Answer = steps.Step | Placement | steps.Graded | steps.Unfinished | steps.Held | Resolved | ProgressReport


@router.post("/actions", response_model=Answer)
async def act(action: Annotated[Action, Body(discriminator="action")], user: SignedIn, request: Request) -> Response:
    """Send an `Idempotency-Key` header to make a retry safe. If input was masked, the answer adds `notice_fa`."""
    notes.count("request_received", action.action)
    refuse_secrets(await request.json())
    learner = await user.acting_for(action.user_id, create=isinstance(action, StartLessonAction))
    answer = (await _answer(learner, action)).model_dump(mode="json")
    if MASK in action.model_dump_json():
        answer["notice_fa"] = MASKED_NOTICE
    notes.count("request_completed", action.action)
    return Response(orjson.dumps(answer), media_type="application/json")


async def _answer(user: User, action: Action) -> Answer:
    match action:
        case StartLessonAction():
            return await steps.next_step(user, action.request())
        case StartPlacementAction() | AnswerPlacementAction() | PausePlacementAction():
            return await user.ask(action.request())
        case SubmitQuizAction():
            submission = SubmitQuiz(lesson_id=action.lesson_id, answers=action.answers, finish=action.finish)
            return await steps.quiz_outcome(user, submission)
        case ApproveAction():
            card = await user.ask(ResolveApproval(approval_id=action.approval_id, approved=action.approved))
            return Resolved(status=card.status, result=await result_with_data(user, card))
        case DataAction():
            command = DeleteData() if action.action == "delete_data" else ExportData()
            return steps.Step(status="approval_required", approval=await user.propose(command))
        case GetProgressAction():
            progress = await user.ask(GetProgress())
            return ProgressReport(progress=progress, active_lesson_id=progress.active_lesson_id)
