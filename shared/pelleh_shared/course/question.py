"""A question with its key, as the bank and a lesson's guided practice hold it."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from pelleh_shared.course.files import Text, lines_of
from pelleh_shared.course.terms import BLANK, QuestionType

_TYPE_OF_PROMPT: dict[str, QuestionType] = {
    "choose": "multiple_choice",
    "fill": "fill_blank",
    "translate": "translation",
    "write": "short_answer",
}


class Question(BaseModel):
    """Validates from the form that authors write (`fill: …`, `answer: …`) and from its own `model_dump`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    type: QuestionType
    prompt: Text
    hint: str = ""
    options: tuple[Text, ...] = ()
    accepted: tuple[Text, ...] = Field(min_length=1)
    wrong: Annotated[tuple[tuple[Text, Text], ...], lines_of("answer", "feedback")] = ()
    needs: Annotated[tuple[tuple[Text, Text], ...], lines_of("pattern", "description")] = ()
    min_words: int = Field(default=0, ge=0)
    exact: bool = False
    why: Text
    topic: str = ""
    difficulty: int = Field(default=2, ge=1, le=3)
    audio: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_file_form(cls, written: Any) -> Any:
        if not isinstance(written, dict) or "type" in written:
            return written
        fields = dict(written)
        verbs = [verb for verb in _TYPE_OF_PROMPT if verb in fields]
        if len(verbs) != 1:
            raise ValueError("needs exactly one of `choose`, `fill`, `translate` and `write`")
        if "answer" not in fields:
            raise ValueError("needs an `answer`")
        answer = fields.pop("answer")
        fields["type"], fields["prompt"] = _TYPE_OF_PROMPT[verbs[0]], fields.pop(verbs[0])
        fields["accepted"] = [answer] if isinstance(answer, str) else answer
        if isinstance(options := fields.get("options"), str):
            fields["options"] = options.split("|")
        return fields

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        if self.type == "multiple_choice":
            if len(self.options) not in (3, 4):
                raise ValueError("`choose` needs 3 or 4 options")
            if len(self.accepted) != 1 or self.accepted[0] not in self.options:
                raise ValueError("the answer must be exactly one of the options")
        elif self.options:
            raise ValueError("only `choose` has options")
        if self.type == "fill_blank" and self.prompt.count(BLANK) != 1:
            raise ValueError(f"`fill` needs exactly one {BLANK}")
        if self.type == "short_answer" and not self.needs:
            raise ValueError("`write` needs a rubric in `needs`")
        if self.type != "short_answer" and (self.needs or self.min_words):
            raise ValueError("only `write` has `needs` and `min_words`")
        if self.audio and self.type not in ("multiple_choice", "fill_blank"):
            raise ValueError("only `choose` and `fill` have audio")
        return self
