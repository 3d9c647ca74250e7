"""Turns pydantic's errors into one Persian message that names each field, and repeats none of the input."""

from collections.abc import Mapping, Sequence
from typing import Any

from pelleh_gateway.web import wording
from pelleh_shared.refusal import Refusal
from pelleh_shared.text.masking import is_secret_name
from pelleh_shared.text.persian import persian_digits

MAX_NESTING = 16
MAX_REPORTED = 6
_PLACES = ("body", "query", "path", "header")


def refusal_for(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    faults: dict[str, str] = {}
    for error in errors[:MAX_REPORTED]:
        if field := _field(error):
            faults.setdefault(field, _fault(error))
    if not faults:
        return wording.UNREADABLE()
    sentences = (f"{_label(field)} {fault}." for field, fault in faults.items())
    _, code = wording.FIELDS.get(next(iter(faults)), ("", "INVALID_INPUT"))
    return Refusal(code, 422, " ".join(sentences), {"fields": list(faults)})


def refuse_secrets(value: object, depth: int = 0) -> None:
    if depth > MAX_NESTING:
        raise wording.TOO_DEEP(levels=MAX_NESTING)
    if isinstance(value, dict):
        if any(map(is_secret_name, value)):
            raise wording.SECRET_FIELD()
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        refuse_secrets(inner, depth + 1)


def _field(error: Mapping[str, Any]) -> str | None:
    if error["type"].startswith("union_tag"):
        return str(error["ctx"]["discriminator"]).strip("'")
    place, *inner = error["loc"] or ("body",)
    # A field may itself be named `query`.
    path: Sequence[object] = inner if place == "body" or (inner and place in _PLACES) else error["loc"]
    names = [part for part in path if isinstance(part, str)]
    known = [name for name in names if name in wording.FIELDS]
    return (known or names)[-1][:64] if names else None


def _label(field: str) -> str:
    return f"«{wording.FIELDS[field][0]}» ({field})" if field in wording.FIELDS else f"«{field}»"


def _fault(error: Mapping[str, Any]) -> str:
    context = error.get("ctx", {})
    # Our own validators raise in Persian, and say it best.
    if error["type"] == "value_error" and not str(context["error"]).isascii():
        return f"{wording.OTHER_FAULT}: {str(context['error']).rstrip('.')}"
    blanks = {
        name: persian_digits(value) if isinstance(value, int) else str(value).replace("'", "").replace(" or ", ", ")
        for name, value in context.items()
    }
    return wording.FAULTS.get(error["type"], wording.OTHER_FAULT).format(**blanks)
