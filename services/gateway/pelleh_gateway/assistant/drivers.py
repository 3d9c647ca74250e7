"""Picks what drives a turn: the model where it may be used, and otherwise, or when it fails, Pelleh's own rules."""

import asyncio

from pelleh_gateway.assistant import guards, wording
from pelleh_gateway.assistant.loop import Watcher, drive, drive_or_refuse
from pelleh_gateway.assistant.offline.guide import StudyGuide, asks_for_an_answer
from pelleh_gateway.assistant.offline.interpreter import Interpreter
from pelleh_gateway.assistant.offline.recogniser import recognise
from pelleh_gateway.assistant.turn import Answer, Suggestion, Turn
from pelleh_gateway.model import consent
from pelleh_gateway.model.chatting import OWN_WORDS, ModelDriver
from pelleh_gateway.model.settings import model_settings
from pelleh_gateway.model.wording import MODEL_PAGE, NO_CONSENT, NO_MODEL, WITHOUT_THE_MODEL
from pelleh_gateway.ops import stopping
from pelleh_shared.contracts.tools import ToolExecuted
from pelleh_shared.refusal import Refusal

ALWAYS_FREE = ("data_export", "data_delete")


async def answer_turn(turn: Turn, log: list[ToolExecuted], watch: Watcher) -> Answer:
    if not (await consent.is_given(turn.user.context(), turn.user.person) and await _suits_a_model(turn)):
        return await _by_rules(turn, log, watch)
    try:
        answer = await drive_or_refuse(turn, ModelDriver(turn), log, watch)
    except Refusal as refusal:
        if turn.kind == "roleplay" or refusal.code == wording.TOO_MANY_STEPS.code:
            return Answer(text=refusal.message)
        turn.steps.clear()
        answer = await _by_rules(turn, log, watch)
        return answer.but(text=f"{refusal.message} {WITHOUT_THE_MODEL}\n{answer.text}")
    return _checked(turn, answer.but(memo={OWN_WORDS: answer.text}) if answer.approval else answer)


async def _suits_a_model(turn: Turn) -> bool:
    """A model could solve a test's questions, a form needs no understanding, and one's own data costs nothing."""
    lesson = turn.study.lesson
    if stopping.watch.stopped or turn.in_test or turn.filled is not None or (turn.kind == "study" and lesson is None):
        return False
    if turn.confirmed:
        return bool(turn.history) and OWN_WORDS in turn.history[-1].reply.memo
    if turn.kind == "study" and lesson and asks_for_an_answer(turn.text, lesson):
        return False
    if turn.kind != "agent":
        return True
    return (await asyncio.to_thread(recognise, turn.text, turn.user.caller.roles)).name not in ALWAYS_FREE


async def _by_rules(turn: Turn, log: list[ToolExecuted], watch: Watcher) -> Answer:
    if turn.kind != "roleplay":
        return _checked(turn, await drive(turn, Interpreter() if turn.kind == "agent" else StudyGuide(), log, watch))
    if turn.in_test:
        return Answer(text=wording.LOCKED_IN_TEST.message)
    lacking = NO_CONSENT if model_settings().url else NO_MODEL
    return Answer(text=lacking.message, suggestions=(Suggestion(label=MODEL_PAGE, page="/model"),))


def _checked(turn: Turn, answer: Answer) -> Answer:
    return guards.check_output(answer, learner=turn.user.has("learner"))
