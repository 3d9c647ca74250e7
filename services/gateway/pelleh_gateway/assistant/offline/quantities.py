"""Reads numbers, times of day and dates as people say them."""

import re
from contextlib import suppress
from datetime import date, timedelta

from persiantools.jdatetime import JalaliDate

from pelleh_gateway.assistant.offline import lexicon
from pelleh_shared.text.calendar_wording import JALALI_MONTHS
from pelleh_shared.text.days import parse_day
from pelleh_shared.text.persian import fold

_NUMBER = "|".join(sorted(lexicon.NUMBERS, key=len, reverse=True))
_SPELT = re.compile(rf"(?!{lexicon.AMBIGUOUS_NUMBERS})\b(?:{_NUMBER})\b(?: و (?:{_NUMBER})\b){{0,3}}")
_MONTH = "|".join(fold(name) for names in JALALI_MONTHS for name in names.split())
_DATE = re.compile(rf"\b\d{{4}}[/-]\d\d?[/-]\d\d?\b|\b\d\d? ?(?:ام )?(?:{_MONTH})\b(?: ماه)?(?P<year> \d{{4}})?")


def with_digits(text: str) -> str:
    """Folded, with «چهل و پنج» as 45 and «نیم ساعت» as 30 minutes."""
    said = _SPELT.sub(lambda spelt: str(sum(lexicon.NUMBERS[word] for word in spelt[0].split(" و "))), fold(text))
    said = re.sub(r"\d{10,}", "", said)
    for pattern, each, extra in lexicon.SPANS:
        for found in reversed(list(re.finditer(pattern, said))):
            minutes = int(next(filter(None, found.groups()), 0)) * each + extra
            said = f"{said[: found.start()]}{minutes} {lexicon.MINUTES}{said[found.end() :]}"
    return said


def number(pattern: str, text: str) -> str | None:
    """The pattern's group. Of an old value and a new one, it is the new."""
    said = with_digits(text)
    if not (found := _last_meant(pattern, said)):
        return None
    changed = re.match(rf"{lexicon.CHANGED_TO}(\d+)", said[found.end() :])
    return changed[1] if changed else next(filter(None, found.groups()))


def _last_meant(pattern: str, said: str) -> re.Match[str] | None:
    found = list(re.finditer(pattern, said))
    meant = [one for one in found if not said.endswith(lexicon.NOT_MEANT, 0, one.start())]
    return next(reversed(meant or found), None)


def clock(text: str) -> str | None:
    said = re.sub(rf"(?<=\d){lexicon.CHANGED_TO}", rf"\g<0>{lexicon.O_CLOCK} ", with_digits(text))
    if not (found := _last_meant(lexicon.CLOCK, said)):
        return None
    if own_part := re.match(lexicon.PART_OF_THE_DAY, said[found.end() :]):
        said = own_part[0]
    hour, part = int(found["hour"]), found["minute"] or found["part"] or "0"
    if re.search(lexicon.EVENING, said):
        hour = (
            0 if hour == 12 else hour + 12 * (3 <= hour < 12 or (bool(re.search(lexicon.NOON[2:], said)) and hour < 3))
        )
    elif re.search(lexicon.NOON, said) and hour < 5:
        hour += 12
    return f"{hour:02}:{lexicon.PARTS_OF_AN_HOUR.get(part) or int(part):02}"


def day(text: str, today: date, *, ahead: bool) -> date | None:
    """A weekday or a date without its year is the nearest one in the given direction."""
    said, sign = with_digits(text), 1 if ahead else -1
    if found := _DATE.search(said):
        return _dated(found, today, sign)
    if found := re.search(lexicon.COUNTED_DAYS, said):
        days = int(found[1] or 1) * (7 if found[2] == lexicon.WEEK else 1)
        if not any(re.search(rf"\b(?:{name})\b", said) for name in lexicon.WEEKDAYS) and days < 10_000:
            return today + timedelta(-days if found[3] in lexicon.PAST else days)
    for weekday, name in enumerate(lexicon.WEEKDAYS):
        if re.search(rf"\b(?:{name})\b", said):
            return today + timedelta(sign * (sign * (weekday - today.weekday()) % 7 or 7))
    offsets = (offset for name, offset in lexicon.DAYS_FROM_TODAY.items() if re.search(rf"\b(?:{name})\b", said))
    return next((today + timedelta(offset) for offset in offsets), None)


def _dated(found: re.Match[str], today: date, sign: int) -> date | None:
    with suppress(ValueError):
        if found["year"] or found[0][-1].isdigit():
            return parse_day(found[0])
        year = JalaliDate.to_jalali(today.year, today.month, today.day).year
        this_year = parse_day(f"{found[0]} {year}")
        return this_year if sign * (this_year - today).days >= 0 else parse_day(f"{found[0]} {year + sign}")
    return None
