"""Tools for flashcards, words and writing."""

from typing import Annotated, Literal

from pydantic import Field

from pelleh_shared.contracts.curriculum import GetUnit
from pelleh_shared.contracts.fields import ShortText
from pelleh_shared.contracts.flashcard_reviews import GetDeckSummary
from pelleh_shared.contracts.flashcards import (
    DeleteFlashcards,
    Draft,
    EditFlashcard,
    Flashcard,
    ListFlashcards,
    SaveFlashcards,
)
from pelleh_shared.contracts.words import LookUpWord
from pelleh_shared.contracts.writing import CheckWriting, WritingText
from pelleh_shared.text.persian import fold
from pelleh_shared.tools.tool import Asker, Input, L, Outcome, Shelf, T, needs, shown
from pelleh_shared.tools.wording import NO_SUCH_FLASHCARD

CARDS_SHOWN = 20
FACES = {"front", "back", "example", "tags"}

shelf = Shelf()


class WhichCards(Input):
    which: Literal["all", "due", "lesson"] = "all"


@shelf.reads(L, solves=True)
async def flashcards_list(user: Asker, given: WhichCards) -> Outcome:
    """The learner's flashcards: all, those due for review, or those of the current lesson."""
    if given.which == "lesson":
        return {"cards": [shown(card) for card in (await user.ask(GetUnit())).flashcards], "more": False}
    found = await user.ask(ListFlashcards(due_only=given.which == "due", limit=CARDS_SHOWN))
    deck = await user.ask(GetDeckSummary())
    return {
        "today": {"due": deck.due_today, "new": deck.new_today},
        "cards": [card.model_dump(mode="json", include=FACES) for card in found.cards],
        "more": bool(found.next),
    }


class NewCard(Input):
    front: ShortText
    back: ShortText
    example: ShortText | None = None


@shelf.writes(L)
async def flashcards_save(user: Asker, given: NewCard) -> Outcome:
    """Add a flashcard, or edit the one that has this front. Files are imported on the flashcards page."""
    for card in await _with_front(user, given.front):
        faces = card.model_dump(include=FACES) | given.model_dump(exclude_none=True)
        return EditFlashcard(card_id=card.card_id, expected_version=card.version, **faces)
    return SaveFlashcards(cards=(Draft(**given.model_dump(exclude_none=True)),))


class OldCards(Input):
    front: ShortText | None = None
    everything: bool = False


@shelf.writes(L)
async def flashcards_delete(user: Asker, given: OldCards) -> Outcome:
    """Remove the flashcards that have this front, or all of them."""
    if given.front is None:
        if not given.everything:
            raise needs("front")
        return DeleteFlashcards(everything=True)
    if cards := await _with_front(user, given.front):
        return DeleteFlashcards(card_ids=tuple(card.card_id for card in cards))
    raise NO_SUCH_FLASHCARD()


class Word(Input):
    word: Annotated[ShortText, Field(max_length=100)]


@shelf.reads(L, T, solves=True)
async def word_lookup(user: Asker, given: Word) -> Outcome:
    """A word's meaning, an example, and its British and American forms. The word is English or Persian."""
    return shown(await user.ask(LookUpWord(word=given.word)))


class Writing(Input):
    writing: WritingText


@shelf.reads(L, T, solves=True)
async def writing_check(user: Asker, given: Writing) -> Outcome:
    """The errors in the user's own English text, each with its rule."""
    return shown(await user.ask(CheckWriting(text=given.writing)))


async def _with_front(user: Asker, front: str) -> list[Flashcard]:
    found = await user.ask(ListFlashcards(query=front, limit=500))
    return [card for card in found.cards if fold(card.front) == fold(front)]
