"""Study days, and dates in the Jalali and Gregorian calendars."""

import re
from datetime import date, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from persiantools.jdatetime import JalaliDate

from pelleh_shared.text import calendar_wording as wording
from pelleh_shared.text.persian import fold, persian_digits

# Late-night study belongs to the evening before.
DAY_STARTS = timedelta(hours=4)

_JALALI_YEARS = range(1300, 1500)
_GREGORIAN_YEARS = range(1900, 2200)


def _by_name(months: tuple[str, ...]) -> dict[str, int]:
    return {fold(name): number for number, names in enumerate(months, start=1) for name in names.split()}


_JALALI_MONTHS = _by_name(wording.JALALI_MONTHS)
_GREGORIAN_MONTHS = _by_name(wording.GREGORIAN_MONTHS)
_MONTH_NAMES = "|".join(sorted(_JALALI_MONTHS | _GREGORIAN_MONTHS, key=len, reverse=True))
_PART = re.compile(rf"\d+|{_MONTH_NAMES}")
_FILLER = re.compile(wording.FILLER)


def study_day(moment: datetime, zone: str | tzinfo) -> date:
    if moment.tzinfo is None:
        raise ValueError("a moment needs a time zone")
    return (moment.astimezone(ZoneInfo(zone) if isinstance(zone, str) else zone) - DAY_STARTS).date()


def jalali(day: date) -> str:
    """Such as «۱۲ دی ۱۴۰۵»."""
    converted = JalaliDate.to_jalali(day.year, day.month, day.day)
    return persian_digits(f"{converted.day} {wording.JALALI_MONTHS[converted.month - 1].split()[0]} {converted.year}")


def parse_day(text: str) -> date:
    """Reads a date in either calendar, which its year tells apart. Raises ValueError with a Persian message."""
    parts = _parts(text)
    years = [part for part in parts if part.isdecimal() and len(part) == 4]
    if len(years) != 1:
        raise ValueError(wording.NEEDS_FULL_YEAR)
    year = int(years[0])
    if year not in _JALALI_YEARS and year not in _GREGORIAN_YEARS:
        raise ValueError(wording.UNKNOWN_YEAR)
    month, day = _month_and_day(parts, year)
    try:
        converted: date = (
            JalaliDate(year, month, day).to_gregorian() if year in _JALALI_YEARS else date(year, month, day)
        )
    except ValueError:
        raise ValueError(wording.NO_SUCH_DAY) from None
    return converted


def _parts(text: str) -> list[str]:
    plain = _FILLER.sub(" ", fold(text))
    parts: list[str] = _PART.findall(plain)
    if len(parts) == 1 and len(digits := parts[0]) == 8 and digits.isdecimal():
        parts = [digits[:4], digits[4:6], digits[6:]]
    unexplained = re.search(r"\w", _PART.sub("", plain))
    if len(parts) != 3 or unexplained or any(part.isdecimal() and len(part) > 4 for part in parts):
        raise ValueError(wording.UNREADABLE)
    return parts


def _month_and_day(parts: list[str], year: int) -> tuple[int, int]:
    first, second = (part for part in parts if not (part.isdecimal() and len(part) == 4))
    if not (first.isdecimal() and second.isdecimal()):
        day, name = (first, second) if first.isdecimal() else (second, first)
        months = _JALALI_MONTHS if year in _JALALI_YEARS else _GREGORIAN_MONTHS
        if not day.isdecimal():
            raise ValueError(wording.UNREADABLE)
        if name not in months:
            raise ValueError(wording.MIXED_CALENDARS)
        return months[name], int(day)
    one, other = int(first), int(second)
    if len(parts[0]) == 4:
        return one, other
    # Iranians put the month in the middle, while a Gregorian date may be American or British.
    if year in _JALALI_YEARS or one > 12 or one == other:
        return other, one
    if other > 12:
        return one, other
    raise ValueError(wording.DAY_OR_MONTH)
