"""What a question accepts."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator


class Key(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    type: Literal["multiple_choice", "fill_blank", "translation", "short_answer"]
    accepted: tuple[str, ...] = Field(description="Patterns in the key notation.")
    prompt: str = ""
    options: tuple[str, ...] = ()
    wrong: tuple[tuple[str, str], ...] = Field(
        default=(), description="Expected wrong answers, each with its feedback."
    )
    needs: tuple[tuple[str, str], ...] = Field(
        default=(), description="The rubric: patterns, each with its description."
    )
    min_words: int = 0
    exact: bool = Field(default=False, description="Case, punctuation, contractions, digits and dialect count.")
    variants: tuple[str, ...] = Field(default=(), description="Plain sentences that a teacher accepted later.")

    @model_validator(mode="after")
    def _accepts_something(self) -> Self:
        if not (self.accepted or self.variants):
            raise ValueError("a key needs an accepted answer")
        return self
