import re
from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_shared.text import calendar_wording as wording
from pelleh_shared.text.days import jalali, parse_day, study_day


@pytest.mark.parametrize(
    ("moment", "zone", "day"),
    [
        ("2026-07-01T23:50+03:30", "Asia/Tehran", 1),
        ("2026-07-02T00:20+03:30", "Asia/Tehran", 1),
        ("2026-07-02T00:29Z", "Asia/Tehran", 1),
        ("2026-07-02T00:30Z", "Asia/Tehran", 2),
        ("2026-03-08T04:00-04:00", "America/Toronto", 8),
        ("2026-11-01T03:59-05:00", "America/Toronto", 31),
    ],
)
def test_the_study_day_turns_at_four_on_the_local_clock(moment, zone, day):
    assert study_day(datetime.fromisoformat(moment), zone).day == day


def test_a_day_is_shown_in_the_jalali_calendar():
    assert jalali(date(2027, 1, 2)) == "۱۲ دی ۱۴۰۵"
    assert jalali(date(2025, 3, 20)) == "۳۰ اسفند ۱۴۰۳"


@pytest.mark.parametrize(
    "text",
    [
        "۱۴۰۵/۱۰/۲۳",
        "١٤٠٥-١٠-٢٣",
        " 1405.10.23\u200f",
        "23/10/1405",
        "14051023",
        "۲۳ دی ۱۴۰۵",
        "چهارشنبه، ۲۳ام دي‌ماه سال ۱۴۰۵",
        "2027-01-13",
        "13/1/2027",
        "1/13/2027",
        "Wednesday, January 13th, 2027",
        "13-JAN-2027",
        "۱۳ ژانویهٔ ۲۰۲۷",
    ],
)
def test_a_date_is_read_however_it_is_typed(text):
    assert parse_day(text) == date(2027, 1, 13)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("01/02/2027", wording.DAY_OR_MONTH),
        ("05/10/12", wording.NEEDS_FULL_YEAR),
        ("۱۲ دی ۲۰۲۷", wording.MIXED_CALENDARS),
        ("1405/12/30", wording.NO_SUCH_DAY),
        ("2027-02-29", wording.NO_SUCH_DAY),
        ("1705/01/01", wording.UNKNOWN_YEAR),
        ("دیروز ۱۲ ۱۴۰۵", wording.UNREADABLE),
        ("", wording.UNREADABLE),
    ],
)
def test_a_doubtful_date_is_refused_with_its_cause(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        parse_day(text)


@settings(derandomize=True)
@given(st.dates(date(1950, 1, 1), date(2100, 1, 1)))
def test_every_shown_date_reads_back(day):
    assert parse_day(jalali(day)) == parse_day(day.isoformat()) == parse_day(f"{day:%d %B %Y}") == day


@settings(derandomize=True)
@given(st.lists(st.sampled_from(["0", "12", "31", "999", "1405", "2027", "دی", "May", "²", "x"]), max_size=4))
def test_any_text_gives_a_date_or_a_persian_message(parts):
    try:
        outcome = parse_day("/".join(parts))
    except ValueError as refusal:
        outcome = str(refusal)
    assert isinstance(outcome, date) or outcome in vars(wording).values()
