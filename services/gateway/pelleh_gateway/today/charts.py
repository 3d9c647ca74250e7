"""Where things go in the charts. Time runs from right to left, as the text does."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from pelleh_shared.text.days import jalali

WIDTH, TOP, BOTTOM, MARGIN = 320, 20, 120, 16
SATURDAY = 5


class Point(NamedTuple):
    x: float
    y: float


class Day(NamedTuple):
    date: date
    name: str
    studied: bool


def height_of(value: float, most: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * value / (most or 1), 1)


def points(values: Sequence[int], most: int) -> list[Point]:
    slot = (WIDTH - 2 * MARGIN) / max(len(values), 1)
    return [
        Point(round(WIDTH - MARGIN - slot * (place + 0.5), 1), height_of(value, most))
        for place, value in enumerate(values)
    ]


def weeks(studied: Collection[date], today: date, count: int) -> list[list[Day]]:
    """The last weeks up to this one, each from Saturday to Friday."""
    first = today - timedelta(days=(today.weekday() - SATURDAY) % 7, weeks=count - 1)
    days = [first + timedelta(days=later) for later in range(7 * count)]
    return [
        [Day(day, jalali(day), day in studied) for day in days[start : start + 7]] for start in range(0, len(days), 7)
    ]
