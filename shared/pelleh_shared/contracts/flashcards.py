"""A learner's deck: saving, finding, editing, exporting and deleting its cards."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from pelleh_shared.contracts.fields import AnyDigits, Id, Masked
from pelleh_shared.messages import Command, Model, Request

MAX_FACE = 500
MAX_EXAMPLE = 1000
MAX_TAGS = 20
MAX_TAG = 100
MAX_PER_LESSON = 30
MAX_PER_SAVE = 500
MAX_DECK = 30_000

Source = Literal["mistake", "lesson", "own", "import"]
ExportFormat = Literal["apkg", "csv", "xlsx"]
Reason = Literal[
    "EMPTY_FRONT", "EMPTY_BACK", "FACE_TOO_LONG", "EXAMPLE_TOO_LONG", "BAD_TAGS",
    "ALREADY_SAVED", "DUPLICATE_FRONT", "ID_TAKEN", "LESSON_FULL", "DECK_FULL", "NOT_FOUND",
]  # fmt: skip

# Wider than the rules allow, so that one bad card is rejected by name and the others are saved.
Typed = Annotated[str, StringConstraints(strip_whitespace=True, max_length=10_000), Masked]
Query = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_FACE)]


class Faces(Model):
    front: str
    back: str
    example: str = ""
    tags: tuple[str, ...] = ()


class TypedFaces(Faces):
    front: Typed = ""
    back: Typed = ""
    example: Typed = ""
    tags: tuple[Typed, ...] = Field((), max_length=200)


class Draft(TypedFaces):
    card_id: Id | None = None
    """One is made if it is left out."""


class Flashcard(Faces):
    card_id: str
    lesson_id: str | None = None
    source: Source
    version: int = 1
    """Counts edits and not reviews, so that a review never makes an edit stale."""
    due: datetime | None = None
    """None until its first review."""


class Rejected(Model):
    card_id: str
    reason: Reason
    position: int
    message: str = ""


class Saved(Model):
    status: Literal["ok", "partial", "failed"]
    saved_count: int = 0
    """New cards and merged ones."""
    merged_count: int = 0
    card_ids: tuple[str, ...] = ()
    rejected: tuple[Rejected, ...] = ()
    error_code: str | None = None


class Batch(Model):
    cards: tuple[Draft, ...] = Field(min_length=1, max_length=MAX_PER_SAVE)
    lesson_id: Id | None = None
    source: Literal["own", "import"] = "own"
    merge: bool = False
    """Add a duplicate's back and tags to the card that is there, instead of rejecting it."""


class SaveFlashcards(Command[Saved], Batch):
    service = "lesson"
    roles = ("learner",)


class CheckFlashcards(Request[Saved], Batch):
    """What saving would do."""

    service = "lesson"
    roles = ("learner",)


class Edit(TypedFaces):
    expected_version: int


class EditFlashcard(Command[Flashcard], Edit):
    service = "lesson"
    roles = ("learner",)
    card_id: Id


class GetFlashcard(Request[Flashcard]):
    service = "lesson"
    roles = ("learner",)
    card_id: Id


class Flashcards(Model):
    cards: tuple[Flashcard, ...]
    next: int | None = None
    """Pass it as `after` for the next page."""


class Selection(Model):
    query: Query = ""
    """Text in a face, the example or a tag, however it is spelt."""
    tag: Query = ""
    lesson_id: Id | None = None
    source: Source | None = None


class ListFlashcards(Request[Flashcards], Selection):
    """Newest first."""

    service = "lesson"
    roles = ("learner",)
    due_only: bool = False
    after: Annotated[int, Field(ge=0, le=2**53)] | None = None
    limit: Annotated[int, Field(ge=1, le=500), AnyDigits] = 50


class Deleted(Model):
    deleted_count: int


class DeleteFlashcards(Command[Deleted], Selection):
    service = "lesson"
    roles = ("learner",)
    gated = True
    effects = ("FlashcardsDeleted",)
    commits_in_parts = True
    card_ids: tuple[Id, ...] = Field((), max_length=MAX_PER_SAVE)
    everything: bool = False
    added_up_to: Annotated[int, Field(ge=0, le=2**53)] | None = None
    """Filled in when the card is made, so that flashcards added since then stay."""


class Export(Model):
    export_id: str
    format: ExportFormat
    expires_at: datetime
    download: str


class ExportFlashcards(Command[Export]):
    service = "lesson"
    roles = ("learner",)
    gated = True
    effects = ("FlashcardsExported",)
    format: ExportFormat = "apkg"


class ExportPage(Flashcards):
    format: ExportFormat


class ReadDeckExport(Request[ExportPage]):
    """The cards of a confirmed export, oldest first."""

    service = "lesson"
    roles = ("learner",)
    export_id: Id
    after: int = 0
