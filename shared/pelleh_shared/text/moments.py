"""Deadlines as a class types and reads them: a day in either calendar, and a time on Tehran's clock."""

import re
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from persiantools.jdatetime import JalaliDate

from pelleh_shared.text import calendar_wording as wording
from pelleh_shared.text.days import jalali, parse_day
from pelleh_shared.text.persian import fold, persian_digits

CLASS_ZONE = ZoneInfo("Asia/Tehran")
DAY_START, DAY_END = time(0, 0), time(23, 59, 59)

_WITH_OFFSET = re.compile(r"(?:19|2[01])\d\d-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(?:Z|[+-]\d\d:?\d\d)")
_CLOCK = re.compile(
    rf"(?:{wording.HOUR} ?|(?<=\d)t)?(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?(?!\d)|{wording.HOUR} ?(\d\d?)(?!\d)"
)


def parse_moment(text: str, unstated: time) -> datetime:
    """`unstated` is the time of a day given alone. Raises ValueError with a Persian message."""
    if _WITH_OFFSET.fullmatch(text.strip()):
        return datetime.fromisoformat(text.strip()).astimezone(UTC)
    plain = fold(text)
    clock = _CLOCK.search(plain)
    day = parse_day(_CLOCK.sub(" ", plain, count=1))
    return datetime.combine(day, _time(clock) if clock else unstated, CLASS_ZONE).astimezone(UTC)


def jalali_moment(moment: datetime) -> str:
    """Such as «۱۲ دی ۱۴۰۵، ساعت ۱۸:۳۰»."""
    local = moment.astimezone(CLASS_ZONE)
    return f"{jalali(local.date())}، {wording.HOUR} {persian_digits(f'{local:%H:%M}')}"


def next_week() -> str:
    """An example to show beside a field, in a spelling that `parse_moment` reads."""
    day = JalaliDate((datetime.now(CLASS_ZONE) + timedelta(weeks=1)).date())
    return f"{day.year}/{day.month:02}/{day.day:02} 18:30"


def _time(clock: re.Match[str]) -> time:
    hour, minute, second = int(clock[1] or clock[4]), int(clock[2] or 0), int(clock[3] or 0)
    if (hour, minute, second) == (24, 0, 0):
        return DAY_END
    try:
        return time(hour, minute, second)
    except ValueError:
        raise ValueError(wording.NO_SUCH_TIME) from None
