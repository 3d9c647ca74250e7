"""The sound of a listening question in the asker's own quiz."""

from base64 import b64encode

from pelleh_grading.attempts.handlers import attempt_key
from pelleh_grading.attempts.rules import ATTEMPT
from pelleh_grading.attempts.wording import NO_AUDIO
from pelleh_shared.contracts.listening import Clip, GetQuestionAudio
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.speech.voices import speak

feature = Feature()


@feature.answers(GetQuestionAudio)
async def get_question_audio(context: Context, request: GetQuestionAudio) -> Clip:
    attempt = await context.load(ATTEMPT, attempt_key(context.person, request.lesson_id))
    question = attempt.keys.get(request.question_id)
    if not (attempt.quiz and question and question.audio):
        raise NO_AUDIO()
    dialect = attempt.quiz.dialect
    return Clip(mp3_base64=b64encode(await speak(in_dialect(question.audio, dialect), dialect)).decode())
