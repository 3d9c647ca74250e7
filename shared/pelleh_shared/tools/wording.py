"""Reads the catalogue: each tool's Persian title, how its result is told, and how people ask for it."""

from functools import cache
from pathlib import Path

from pelleh_shared.course.files import read_file
from pelleh_shared.messages import Model
from pelleh_shared.refusal import Problem

CATALOGUE = Path(__file__).parent / "catalogue"
ROLE_NAMES = {"learner": "زبان‌آموز", "teacher": "معلم", "operator": "گرداننده", "auditor": "بازرس"}

NO_SUCH_FLASHCARD = Problem("NOT_FOUND", 404, "کارتی با این روی کارت ندارید.")
NO_SUCH_REMINDER = Problem("NOT_FOUND", 404, "چنین یادآوری ندارید.")


class ToolWording(Model):
    title: str
    says: str = ""
    """A Jinja template over what the tool found or, after its card is confirmed, over the command's result."""
    page: str = ""
    """The page that shows the same thing, which is refreshed after a write."""
    only_if: str = ""
    """For what destroys or disputes something: a pattern that a request must match, however like the examples it is."""
    examples: str = ""
    """One request a line, from which the recogniser learns. The first is offered as a suggestion."""


@cache
def catalogue() -> dict[str, ToolWording]:
    entries = (entry for path in sorted(CATALOGUE.glob("*.yaml")) for entry in read_file(path).items())
    return {name: ToolWording.model_validate(words) for name, words in entries}
