"""Listening and speaking over REST."""

from base64 import b64decode

from fastapi import APIRouter, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.web.door import UploadRoute
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.listening import CompareWords, Comparison, Drills, GetDrills, GetQuestionAudio, Sentence
from pelleh_shared.contracts.plans import TypedDialect
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.course.terms import Dialect
from pelleh_shared.messages import Model
from pelleh_shared.speech import models, recognition, voices, wording

router = APIRouter(prefix="/v1", tags=["listening"])
uploads = APIRouter(prefix="/v1", tags=["listening"], route_class=UploadRoute)

MP3 = "audio/mpeg"


class Speech(Model):
    dialect: Dialect
    voices: bool
    recognition: bool


@router.get("/speech")
async def get_speech(user: SignedIn) -> Speech:
    """The caller's dialect, and what this server's speech extra can do."""
    preferences = (await user.ask(GetProgress())).preferences if user.has("learner") else None
    dialect = preferences.dialect if preferences else "either"
    return Speech(dialect=dialect, voices=models.can_speak(), recognition=models.can_recognise())


@router.get("/speech/audio", response_class=Response, responses={200: {"content": {"audio/*": {}}}})
async def speak(_: SignedIn, text: Sentence, dialect: TypedDialect = "either") -> Response:
    return Response(await voices.speak(text, dialect), media_type=MP3)


@router.get(
    "/lessons/{lesson_id}/questions/{question_id}/audio",
    response_class=Response,
    responses={200: {"content": {"audio/*": {}}}},
)
async def question_audio(lesson_id: Id, question_id: Id, user: SignedIn) -> Response:
    clip = await user.ask(GetQuestionAudio(lesson_id=lesson_id, question_id=question_id))
    return Response(b64decode(clip.mp3_base64), media_type=MP3)


@router.get("/listening/drills")
async def get_drills(user: SignedIn) -> Drills:
    return await user.ask(GetDrills())


@router.post("/listening/dictation")
async def check_dictation(check: CompareWords, user: SignedIn) -> Comparison:
    return await user.ask(check)


@uploads.post("/listening/reading")
async def check_reading(sentence: Sentence, request: Request, user: SignedIn) -> Comparison:
    """The body is a WAV, FLAC, OGG or MP3 recording of `sentence`. The answer is advice, and nothing is stored."""
    user.require("learner")
    recording = bytearray()
    async for chunk in request.stream():
        recording += chunk
        if len(recording) > recognition.MAX_BYTES:
            raise wording.TOO_LONG()
    return await user.ask(CompareWords(sentence=sentence, answer=await recognition.transcribe(bytes(recording))))
