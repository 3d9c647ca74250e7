"""More practice, made from a lesson's flashcards and typical mistakes. Each round of teaching takes its own."""

import re

from pelleh_lesson.course import Flashcard, Lesson
from pelleh_lesson.lessons import wording
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import BLANK
from pelleh_shared.ids import derive_id

FOR_FIRST_METHOD, FOR_SECOND_METHOD, FOR_EACH_LATER_ROUND = 8, 4, 3


def extra_drills(lesson: Lesson, failures: int) -> list[Question]:
    """For a long session with one of the two written methods."""
    by_round = {0: slice(FOR_FIRST_METHOD), 1: slice(FOR_FIRST_METHOD, FOR_FIRST_METHOD + FOR_SECOND_METHOD)}
    return _word_drills(lesson)[by_round.get(failures, slice(0))]


def later_practice(lesson: Lesson, later_round: int) -> list[Question]:
    """From the end that long sessions leave alone. It comes round again only when every item has been used."""
    items = [*_corrections(lesson), *reversed(_word_drills(lesson))]
    first = later_round * FOR_EACH_LATER_ROUND
    return [items[place % len(items)] for place in range(first, first + FOR_EACH_LATER_ROUND)]


def _corrections(lesson: Lesson) -> list[Question]:
    return [
        Question(
            type="multiple_choice",
            prompt=wording.WHICH_IS_RIGHT.format(why=one.why),
            options=(one.wrong, one.right, wording.NEITHER),
            accepted=(one.right,),
            why=one.why,
            exact=True,
        )
        for one in lesson.mistakes
        if (one.wrong + one.right).isascii() and one.wrong.casefold() != one.right.casefold()
    ]


def _word_drills(lesson: Lesson) -> list[Question]:
    cards = lesson.flashcards
    recall = [_choice(wording.WHICH_WORD.format(back=card.back), card, cards, "front") for card in cards]
    meaning = [_choice(wording.WHICH_MEANING.format(front=card.front), card, cards, "back") for card in cards]
    gaps = [
        _choice(gapped, card, cards, "front").model_copy(update={"hint": card.back})
        for card in cards
        if (gapped := _gapped(card))
    ]
    return recall + meaning + gaps


def _gapped(card: Flashcard) -> str | None:
    """The card's example without its word, where the word stands there once and as it is."""
    gapped, found = re.subn(rf"(?<![\w'~/-]){re.escape(card.front)}(?![\w'~/-])", BLANK, card.example)
    return gapped if found == 1 else None


def _choice(prompt: str, card: Flashcard, cards: tuple[Flashcard, ...], face: str) -> Question:
    unlike = {getattr(other, face) for other in cards if _meanings(other).isdisjoint(_meanings(card))}
    right = getattr(card, face)
    distractors = sorted(unlike - {right}, key=lambda text: derive_id(prompt, text))[:2]
    why = wording.WORD_IN_USE.format(example=card.example)
    return Question(type="multiple_choice", prompt=prompt, options=(right, *distractors), accepted=(right,), why=why)


def _meanings(card: Flashcard) -> set[str]:
    return {meaning.partition("(")[0].strip() for meaning in card.back.replace("؛", "،").split("،")}
