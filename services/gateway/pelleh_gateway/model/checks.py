"""What a model's text must pass before anyone sees it."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from pelleh_gateway.assistant import guards
from pelleh_gateway.assistant.turn import Answer
from pelleh_gateway.model.protocol import BadOutputError
from pelleh_shared.course.typography import PERSIAN_LETTER, TextKind, typography_problems
from pelleh_shared.text.masking import mask
from pelleh_shared.text.naming import words

MOST_CHARACTERS = 12_000

_ADDRESS = re.compile(
    r"(?i)(?:https?://|www\.)[^\s<>`\"«»()\[\]]+|\b[a-z0-9.-]+\.(?:com|org|net|edu|ir|uk|io)\b[\w/-]*"
)
_CHANGES = "ثبت|ذخیره|حذف|پاک|عوض|تنظیم|اضافه|ارسال|انجام|اعمال|لغو|فعال|ایجاد|تغییر|تمدید|ساخته|فرستاده|تایید"
_CLAIMS_A_CHANGE = re.compile(
    rf"\b(?:(?:{_CHANGES})(?: داده)? (?:شد|شدند|شده است|کردم|کردهام|دادم|یافت|کرد|گردید)|ساختم|فرستادم"
    r"|(?:i|ive|i ve|i have|has been|have been|successfully) "
    r"(?:saved|deleted|changed|updated|created|sent|set|added|removed|assigned|cancell?ed))\b"
)
_CLAIMS_A_SEARCH = re.compile(r"\b(?:(?:جست ?و ?جو|جستجو|سرچ) (?:کردم|کردهام|شد)|(?:i|ive|i ve|i have) searched)\b")


def require_fit(text: str, instructions: str, *, addresses: Collection[str] = ()) -> None:
    """`addresses` are those that a search really returned."""
    if not text.strip() or len(text) > MOST_CHARACTERS:
        raise BadOutputError("It was empty or far too long.")
    if guards.check_output(Answer(text=text), learner=True, instructions=instructions).text != mask(text):
        raise BadOutputError("It was unfit for a child, or repeated these instructions.")
    if any(found.rstrip(".,;:!?،؛") not in addresses for found in _ADDRESS.findall(text)):
        raise BadOutputError("It gave a web address that no search returned.")


def require_truthful(text: str, *, changed: bool, searched: bool) -> None:
    """Only the assistant's own words count, so an example in backticks or «» claims nothing."""
    said = " ".join(words(re.sub(r"`[^`]*`|«[^»]*»", " ", text)))
    if not changed and _CLAIMS_A_CHANGE.search(said):
        raise BadOutputError("It said that something was changed, but no card was confirmed. Call the tool instead.")
    if not searched and _CLAIMS_A_SEARCH.search(said):
        raise BadOutputError("It said that the web was searched, but no search succeeded.")


def require_persian(texts: Iterable[str]) -> None:
    if not all(re.search(PERSIAN_LETTER, text) for text in texts):
        raise BadOutputError("Explanations and translations must be in Persian.")


def require_course_style(persian: Collection[str], others: Iterable[tuple[str, TextKind]]) -> None:
    require_persian(persian)
    texts: list[tuple[str, TextKind]] = [(text, "prose") for text in persian]
    problems = [problem for text, kind in (*texts, *others) for problem in typography_problems(text, kind)]
    if problems:
        raise BadOutputError("; ".join(problems[:5]))


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from texts_in(inner)
