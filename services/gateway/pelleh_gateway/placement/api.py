"""The placement test over REST."""

from fastapi import APIRouter

from pelleh_gateway.accounts.user import SignedIn
from pelleh_shared.contracts.placement import AnswerPlacement, GetPlacement, PausePlacement, Placement, StartPlacement

router = APIRouter(prefix="/v1/placement", tags=["placement"])


@router.get("")
async def get_placement(user: SignedIn) -> Placement:
    return await user.ask(GetPlacement())


@router.post("")
async def start_placement(user: SignedIn, start: StartPlacement | None = None) -> Placement:
    """Starts or resumes the test, and locks help. Twenty idle minutes pause it."""
    return await user.ask(start or StartPlacement())


@router.post("/answers")
async def answer_placement(answer: AnswerPlacement, user: SignedIn) -> Placement:
    """Answers with the next question or the estimate, and never with a verdict."""
    return await user.ask(answer)


@router.post("/pause")
async def pause_placement(user: SignedIn) -> Placement:
    return await user.ask(PausePlacement())
