"""Which of a batch of cards join a deck, which are merged, and why the rest are rejected."""

from collections import defaultdict
from dataclasses import dataclass

from pelleh_lesson.flashcards.deck import Deck
from pelleh_lesson.flashcards.events import Addition, FlashcardsSaved, Newcomer
from pelleh_lesson.flashcards.rows import Row, with_addition
from pelleh_shared.contracts import flashcards as limits
from pelleh_shared.contracts.flashcards import Faces, Reason, Rejected, Source
from pelleh_shared.text.persian import fold


@dataclass(frozen=True)
class Save:
    cards: tuple[Newcomer, ...]
    source: Source
    lesson_id: str | None = None
    merge: bool = False
    known: tuple[Row, ...] = ()
    """The cards in the deck that share a front or an id with one of these."""
    in_lesson: int = 0


def fault_of(card: Faces) -> Reason | None:
    faults: dict[Reason, bool] = {
        "EMPTY_FRONT": not fold(card.front),
        "EMPTY_BACK": not fold(card.back),
        "FACE_TOO_LONG": max(len(card.front), len(card.back)) > limits.MAX_FACE,
        "EXAMPLE_TOO_LONG": len(card.example) > limits.MAX_EXAMPLE,
        "BAD_TAGS": len(card.tags) > limits.MAX_TAGS or any(len(tag) > limits.MAX_TAG for tag in card.tags),
    }
    return next((reason for reason, found in faults.items() if found), None)


def sort_out(deck: Deck, order: Save) -> FlashcardsSaved:
    sorting, rejected = _Sorting(deck, order), []
    for position, card in enumerate(order.cards):
        if reason := fault_of(card) or sorting.take(card):
            rejected.append(Rejected(card_id=card.card_id, reason=reason, position=position))
    return FlashcardsSaved(
        source=order.source,
        lesson_id=order.lesson_id,
        first_number=deck.ever_added + 1,
        added=sorting.added,
        merged=tuple(sorting.merged),
        rejected=tuple(rejected),
    )


class _Sorting:
    def __init__(self, deck: Deck, order: Save) -> None:
        self.added: dict[str, Newcomer] = {}
        self.merged: list[Addition] = []
        self._deck, self._order = deck, order
        self._ids = {row.card_id for row in order.known}
        self._twins: dict[str, Newcomer] = {
            row.front_key: row for row in order.known if row.lesson_id == order.lesson_id
        }
        self._elsewhere: defaultdict[str, list[Row]] = defaultdict(list)
        for row in order.known:
            # So that importing one's own export does not copy the lessons' cards.
            if row.lesson_id and not order.lesson_id:
                self._elsewhere[row.front_key].append(row)

    def take(self, card: Newcomer) -> Reason | None:
        if any(not _missing(card.back, row.back) for row in self._elsewhere[card.front_key]):
            return "ALREADY_SAVED"
        if twin := self._twins.get(card.front_key):
            return self._merge(card, twin)
        if card.card_id in self._ids:
            return "ID_TAKEN"
        if self._order.lesson_id and self._order.in_lesson + len(self.added) >= limits.MAX_PER_LESSON:
            return "LESSON_FULL"
        if self._deck.total + len(self.added) >= limits.MAX_DECK:
            return "DECK_FULL"
        self._ids.add(card.card_id)
        self.added[card.card_id] = self._twins[card.front_key] = card
        return None

    def _merge(self, card: Newcomer, twin: Newcomer) -> Reason | None:
        back, example = _missing(card.back, twin.back), _missing(card.example, twin.example)
        tags = tuple(tag for tag in card.tags if tag not in twin.tags)
        if not (back or example or tags):
            return "ALREADY_SAVED"
        if not self._order.merge:
            return "DUPLICATE_FRONT"
        addition = Addition(card_id=twin.card_id, back=back, example=example, tags=tags)
        if fault := fault_of(merged := with_addition(twin, addition)):
            return fault
        self._twins[card.front_key] = merged
        if twin.card_id in self.added:
            self.added[twin.card_id] = merged
        self.merged.append(addition)
        return None


def _missing(offered: str, present: str) -> str:
    """The lines of one text that the other lacks."""
    had = {"", *(fold(line.replace("`", "")) for line in present.splitlines())}
    return "\n".join(line for line in offered.splitlines() if fold(line.replace("`", "")) not in had)
