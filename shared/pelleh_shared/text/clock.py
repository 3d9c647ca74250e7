"""A time of day, as people type it."""

import re
from datetime import time

from pelleh_shared.text.persian import fold

UNREADABLE = "ساعت را از ۰ تا ۲۳ و مانند «۲۱:۳۰» یا «۹ شب» بنویسید."

_TIME = re.compile(r"(?:ساعت)?(\d{1,2})(?:[:.٫/]?(\d\d)(?::00)?)?(am|pm|صبح|بامداد|ظهر|بعدازظهر|عصر|شب)?")
# For each part of the day, the hours that it can mean.
_HOURS = {
    None: range(24),
    "am": range(12),
    "pm": range(12, 24),
    "بامداد": range(7),
    "صبح": range(1, 12),
    "ظهر": range(11, 16),
    "بعدازظهر": range(12, 21),
    "عصر": range(14, 21),
    "شب": (*range(17, 24), *range(4)),
}


def parse_time(text: str) -> time:
    """Raises ValueError with a Persian message."""
    if not (found := _TIME.fullmatch(fold(text).replace(" ", ""))):
        raise ValueError(UNREADABLE)
    hour, minute, part = int(found[1]), int(found[2] or 0), found[3]
    readings = (hour, (hour + 12) % 24) if part and 1 <= hour <= 12 else (hour,)
    meant = [reading for reading in readings if reading in _HOURS[part]]
    if not meant or minute > 59:
        raise ValueError(UNREADABLE)
    return time(meant[0], minute)
