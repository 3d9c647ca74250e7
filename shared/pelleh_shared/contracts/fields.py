"""Field types for what people type: bounded, tolerant of spelling, and masked before anything stores them."""

from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from pelleh_shared.text.masking import mask
from pelleh_shared.text.persian import latin_digits


def _number(typed: Any) -> Any:
    if isinstance(typed, bool):
        raise ValueError("a truth value is no number")
    return latin_digits(typed).strip() if isinstance(typed, str) else typed


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, OSError) as error:
        raise ValueError("unknown time zone") from error


Masked = AfterValidator(mask)
Lowered = BeforeValidator(lambda typed: typed.strip().lower() if isinstance(typed, str) else typed)
AnyDigits = BeforeValidator(_number)

Id = Annotated[str, Field(min_length=1, max_length=64, pattern=r"^[A-Za-z0-9_.-]+$")]
ShortText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500), Masked]
AnswerText = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000), Masked]
Zone = Annotated[str, Field(max_length=64), AfterValidator(_zone)]
