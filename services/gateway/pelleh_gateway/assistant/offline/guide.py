"""Drives the study chat with no model. It points into the open lesson and asks; it never holds a quiz's key."""

import re
from collections.abc import Iterable

from pelleh_gateway.assistant.offline import lexicon, wording
from pelleh_gateway.assistant.turn import Answer, Suggestion, ToolCall, Turn
from pelleh_shared.contracts.lessons import CheckPractice, ServedLesson
from pelleh_shared.contracts.quizzes import ShownQuestion
from pelleh_shared.course.terms import BLANK
from pelleh_shared.messages import Model
from pelleh_shared.text.naming import words

MOST_TRIES = 3
MOST_ANSWER_CHARACTERS = 1000
QUOTES_A_QUESTION = 0.7


class Place(Model):
    """Where the chat has got to, kept in each reply's memo."""

    lesson_id: str
    asked: int = 0
    """The practice item that is waiting for an answer, counted from 1."""
    tries: int = 0


class StudyGuide:
    price = 0
    instructions = ""

    async def next_move(self, turn: Turn) -> ToolCall | Answer:
        lesson = turn.study.lesson
        if lesson is None:
            return Answer(text=wording.STUDY_NEEDS_A_LESSON, suggestions=(_TO_LESSON,))
        memos = (one.reply.memo for one in reversed(turn.history))
        memo = next((memo for memo in memos if memo.get("lesson_id") == lesson.lesson_id), None)
        place = Place.model_validate(memo or {"lesson_id": lesson.lesson_id})
        said, waiting = " ".join(words(turn.text)), _item(lesson, place.asked)
        if waiting and _is_an_answer(turn.text, waiting):
            return await _check(turn, lesson, place, waiting)
        if asks_for_an_answer(turn.text, lesson):
            return _reply(place, wording.NO_ANSWERS, _rule(lesson), wording.THINK_OF_THE_RULE)
        closest = _closest(turn.text, _lines(lesson))
        if closest is None and not re.search(lexicon.ABOUT_STUDYING, said):
            return _reply(place, wording.STUDY_OFF_TOPIC.format(title=lesson.title))
        pointer = f"{wording.FROM_THE_LESSON}\n{closest or lesson.lesson.summary_fa}"
        return _pose(lesson, place if waiting else place.but(asked=place.asked + 1), pointer, wording.YOUR_TURN)


_TO_LESSON = Suggestion(label=wording.GO_TO_LESSON, page="/study")


async def _check(turn: Turn, lesson: ServedLesson, place: Place, item: ShownQuestion) -> Answer:
    answer = turn.text[:MOST_ANSWER_CHARACTERS]
    feedback = await turn.user.ask(CheckPractice(lesson_id=lesson.lesson_id, question_id=item.id, answer=answer))
    if feedback.status == "correct" or place.tries + 1 == MOST_TRIES:
        verdict = wording.RIGHT if feedback.status == "correct" else wording.LEAVE_IT
        return _pose(lesson, place.but(asked=place.asked + 1, tries=0), verdict, wording.YOUR_TURN)
    key = " ".join(words(feedback.correct_answer))
    silent = (line for line in _lines(lesson) if f" {key} " not in f" {' '.join(words(line))} ")
    clue = _closest(f"{item.prompt} {answer}", silent)
    hint = f"{wording.FROM_THE_LESSON}\n{clue}" if clue else wording.THINK_OF_THE_RULE
    verdict = wording.NEARLY if feedback.status == "partially_correct" else wording.NOT_YET
    return _pose(lesson, place.but(tries=place.tries + 1), f"{verdict} {hint}", wording.TRY_AGAIN)


def _pose(lesson: ServedLesson, place: Place, lead: str, invitation: str) -> Answer:
    item = _item(lesson, place.asked)
    if item is None:
        return _reply(place, lead, wording.READY_FOR_QUIZ).but(suggestions=(_TO_LESSON,))
    options = tuple(Suggestion(label=option, text=option) for option in item.options)
    return _reply(place, lead, f"**{invitation}**", item.prompt, item.hint).but(suggestions=options)


def _reply(place: Place, *lines: str) -> Answer:
    return Answer(text="\n".join(filter(None, lines)), memo=place.model_dump())


def _item(lesson: ServedLesson, number: int) -> ShownQuestion | None:
    return lesson.lesson.practice[number - 1] if 0 < number <= len(lesson.lesson.practice) else None


def _is_an_answer(text: str, item: ShownQuestion) -> bool:
    return text in item.options or not re.search(lexicon.PERSIAN_LETTER, text)


def asks_for_an_answer(text: str, lesson: ServedLesson) -> bool:
    return bool(re.search(lexicon.WANTS_THE_ANSWER, " ".join(words(text)))) or _quotes_the_quiz(text, lesson)


def _quotes_the_quiz(text: str, lesson: ServedLesson) -> bool:
    said = set(words(text))
    prompts = (set(words(question.prompt)) for question in lesson.quiz.questions)
    return BLANK[:2] in text or any(len(one) > 2 and len(one & said) >= QUOTES_A_QUESTION * len(one) for one in prompts)


def _rule(lesson: ServedLesson) -> str:
    return f"{wording.THE_OBJECTIVE} {lesson.objectives[0]}"


def _lines(lesson: ServedLesson) -> list[str]:
    teaching = lesson.lesson
    lines = [line.removeprefix("- ").strip() for line in teaching.explanation_fa.splitlines()]
    lines += [mistake.why for mistake in teaching.common_mistakes]
    lines += [f"`{example.english}` {example.persian}" for example in teaching.examples]
    return lines + [f"`{card.front}`: {card.back}" for card in lesson.flashcards]


def _closest(text: str, lines: Iterable[str]) -> str | None:
    """A Persian word alone is too weak a link, while an English one is what the learner is asking about."""
    said = set(words(text)) - lexicon.FILLERS
    shared = {line: sum(2 if word.isascii() else 1 for word in said.intersection(words(line))) for line in lines}
    best = max(shared, key=shared.__getitem__, default=None)
    return best if best and shared[best] >= 2 else None
