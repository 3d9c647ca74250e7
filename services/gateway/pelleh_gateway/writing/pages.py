"""A text with its errors marked in place, and a learner's recurring mistakes."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Form, Query, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render
from pelleh_shared.contracts.writing import LONGEST_WRITING, CheckWriting, ListMistakes, WritingError, WritingFeedback
from pelleh_shared.refusal import Refusal

router = APIRouter()


class Piece(NamedTuple):
    text: str
    error: WritingError | None = None
    number: int = 0


@router.get("/writing")
async def writing(request: Request, user: SignedIn) -> Response:
    user.require(*CheckWriting.roles)
    return _page(request, "")


@router.post("/writing")
async def check_writing(request: Request, user: SignedIn, text: Annotated[str, Form()] = "") -> Response:
    try:
        feedback = await user.ask(parse(CheckWriting, {"text": text}))
    except Refusal as refusal:
        return _page(request, text, refusal=refusal)
    return _page(request, feedback.text, feedback)


@router.get("/mistakes")
async def mistakes(query: Annotated[ListMistakes, Query()], request: Request, user: SignedIn) -> Response:
    return render(request, "writing/mistakes.html", found=await user.ask(query))


def pieces(feedback: WritingFeedback) -> Iterator[Piece]:
    """The whole text once, cut at its errors. Two errors in one word share it."""
    reached = 0
    for number, error in enumerate(feedback.errors, start=1):
        start, end = max(error.start, reached), max(error.end, reached)
        yield Piece(feedback.text[reached:start])
        yield Piece(feedback.text[start:end], error, number)
        reached = end
    yield Piece(feedback.text[reached:])


def _page(
    request: Request, text: str, feedback: WritingFeedback | None = None, refusal: Refusal | None = None
) -> Response:
    return render(
        request,
        "writing/writing.html",
        status=refusal.status if refusal else 200,
        text=text,
        longest=LONGEST_WRITING,
        feedback=feedback,
        pieces=list(pieces(feedback)) if feedback else [],
        message=refusal and refusal.message,
    )
