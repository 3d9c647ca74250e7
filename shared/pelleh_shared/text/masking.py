"""Hides what a learner should never have typed, before it is stored or logged.

A number is hidden for its shape and check digit, or because the words before it say what it is.
Every number pattern has a bounded length, so the time taken is linear in the text.
"""

import re
from collections.abc import Callable, Iterator

from persian_tools import national_id

from pelleh_shared.text.persian import fold, latin_digits

MASK = "••••"

_Rule = tuple[re.Pattern[str], Callable[[str], bool]]

_PRIVATE_KEY = re.compile(
    r"-{0,5}BEGIN [A-Z ]{0,20}PRIVATE KEY.*?(?:END [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-{0,5}|\Z)", re.DOTALL
)
_DIGIT = re.compile(r"\d")
_FEWEST_DIGITS = 8
_GAP = r"[ \t\u00a0\u200c\u200e\u200f._\-–—]{0,3}"
_LABEL = (
    r"(?:\b(?:[کك]د)?مل[یي]\b|[کك]ارت|شبا|حساب|تلفن|موبا[یي]ل|همراه|تماس|\b(?:id|card|iban|account|phone|mobile|tel)\b)"
    r"[^\d\n.]{0,24}"
)
_YEAR_OR_AMOUNT = re.compile(r"(?:1[3-9]|20)\d\d|\d\d00")


def _digits(number: str) -> str:
    return "".join(_DIGIT.findall(number))


def _passes_luhn(digits: str) -> bool:
    return sum(sum(divmod(int(digit) * (1 + place % 2), 10)) for place, digit in enumerate(digits[::-1])) % 10 == 0


def _is_amount(number: str) -> bool:
    digits = _digits(number)
    return digits[0] != "0" and digits.endswith("0000")


def _is_card(number: str) -> bool:
    """Sixteen digits count even with a wrong check digit: a mistyped card is nearly the card."""
    digits = _digits(number)
    if len(digits) == 16 and digits[0] in "3456" and _passes_luhn(digits):
        return True
    if _is_amount(number) or all(_YEAR_OR_AMOUNT.fullmatch(group) for group in re.findall(r"\d+", number)):
        return False
    return len(digits) >= 16 or _passes_luhn(digits)


def _is_national_id(number: str) -> bool:
    return not _is_amount(number) and bool(national_id.validate(_digits(number)))


def _is_not_amount(number: str) -> bool:
    return not _is_amount(number)


def _is_neither_amount_nor_date(number: str) -> bool:
    return not _is_amount(number) and not re.match(r"(?:1[34]|19|20)\d\d\D", number)


def _has_country_and_line(number: str) -> bool:
    return len(_digits(number)) >= 10


def _is_iban(number: str) -> bool:
    return len(_digits(number)) >= 12


def _rule(number: str, confirms: Callable[[str], bool] = bool, *, after: str = "") -> _Rule:
    return re.compile(rf"{after}(?<!\d)({number.replace(' ', _GAP)})(?!\d)", re.IGNORECASE), confirms


_NOT_A_FRACTION = r"(?<!\d[.٫])"

# A space in a pattern stands for any gap that people put between digits, or for none.
_RULES = (
    _rule(r"IR(?: \d){24}|\d\d(?: \d{4}){5} \d\d"),
    _rule(r"(?<![a-z])[a-z]{2}\d\d [a-z\d]{4}(?: [a-z]?\d[a-z\d]{2,3}){1,7}(?: \d[a-z\d]{0,2})?", _is_iban),
    _rule(r"\d{4} \d{4} \d{4} (?:\d{4}(?: \d{3,4})?|\d{1,7})|\d{4} \d{6} \d{4,5}", _is_card, after=_NOT_A_FRACTION),
    _rule(r"\d{3} \d{6} \d|\d{3} \d{3} \d{4}", _is_national_id, after=_NOT_A_FRACTION),
    _rule(r"\(?0[1-9]\d{1,2}\) \d(?: \d){6,7}|0[1-9]\d(?: \d){8}|0 9(?: \d){9}"),
    _rule(r"(?:\+|00)[1-9]\d{0,2} (?:\(\d{1,4}\))?(?: \d){7,12}", _has_country_and_line),
    _rule(r"(?:98 )?9[0-39]\d \d{3} \d\d \d\d", _is_not_amount, after=_NOT_A_FRACTION),
    _rule(r"\(\d{3}\) \d{3} \d{4}|\d{3}[-.]\d{3}[-.]\d{4}"),
    _rule(r"\d{3}(?: \d){5,23}", _is_neither_amount_nor_date, after=_LABEL),
)


def mask(text: str) -> str:
    """Replaces card numbers, national ids, phone numbers, IBANs and private keys with `MASK`."""
    if "PRIVATE KEY" in text:
        text = _PRIVATE_KEY.sub(MASK, text)
    if len(_DIGIT.findall(text)) < _FEWEST_DIGITS:
        return text
    kept, done = [], 0
    for start, end in sorted(_sensitive_spans(latin_digits(text))):
        if start >= done:
            kept += [text[done:start], MASK]
        done = max(done, end)
    return "".join(kept) + text[done:]


def _sensitive_spans(text: str) -> Iterator[tuple[int, int]]:
    for pattern, confirms in _RULES:
        yield from (found.span(1) for found in pattern.finditer(text) if confirms(found[1]))


_SECRET_NAME = re.compile(
    r"pass ?(?:word|wd|phrase)|\bpwd\b|secrets?\b|secret ?key|token\b|(?:api|private|access) ?key"
    r"|(?:credit|debit) ?card|\bcard ?(?:number|no)\b|\bcv[vc]|\bرمز|گذر ?واژه|پسورد|شماره ?کارت"
)


def is_secret_name(field_name: str) -> bool:
    """Whether a field is named like a credential, in any case style: `api_key`, `apiKey`, `X-API-Key`."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\d_.\-]+", " ", field_name)
    return bool(_SECRET_NAME.search(fold(words)))
