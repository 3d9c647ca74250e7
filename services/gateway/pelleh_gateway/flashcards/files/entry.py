"""A card as a file has it, and what a learner can say about the file."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import AfterValidator, Field

from pelleh_shared.messages import Model

Separator = Annotated[
    str, Field(max_length=20), AfterValidator(lambda it: it.replace(r"\t", "\t").replace(r"\n", "\n"))
]


class Layout(Model):
    separator: Separator = ""
    """Between front and back. Left empty, it is worked out."""
    card_separator: Separator = ""
    """Between cards, if not a line break."""
    skip_first: bool = False
    """The first card is really a header, in words that are not recognised."""
    swap: bool = False


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    front: str
    back: str
    example: str = ""
    tags: tuple[str, ...] = ()

    def swapped(self) -> "Entry":
        return replace(self, front=self.back, back=self.front)
