"""The three kinds of practice, each a round of ten."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.listening import api
from pelleh_gateway.web.door import UploadRoute
from pelleh_gateway.web.rendering import render
from pelleh_shared.contracts.listening import CompareWords, GetDrills, Sentence
from pelleh_shared.speech.models import can_recognise

router = APIRouter(prefix="/listening")
uploads = APIRouter(prefix="/listening", route_class=UploadRoute)


@router.get("")
async def practice(
    request: Request, user: SignedIn, kind: Literal["dictation", "pairs", "reading"] = "dictation"
) -> Response:
    drills = await user.ask(GetDrills())
    return render(request, "listening/practice.html", kind=kind, drills=drills, recognises=can_recognise())


@router.post("/dictation")
async def check_dictation(check: Annotated[CompareWords, Form()], request: Request, user: SignedIn) -> Response:
    return render(request, "listening/compared.html", compared=await user.ask(check), spoken=False)


@uploads.post("/reading")
async def check_reading(sentence: Sentence, request: Request, user: SignedIn) -> Response:
    compared = await api.check_reading(sentence, request, user)
    return render(request, "listening/compared.html", compared=compared, spoken=True)
