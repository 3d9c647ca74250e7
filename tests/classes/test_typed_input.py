from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_gateway.classes.roster import read_roster
from pelleh_shared.refusal import Refusal
from pelleh_shared.text.moments import DAY_END, jalali_moment, parse_moment

EVENING = datetime(2027, 1, 10, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    "typed",
    [
        "۱۴۰۵/۱۰/۲۰ ۱۸:۳۰",
        "18:30 1405-10-20",
        "1405-10-20T18:30",
        "۲۰ دی ۱۴۰۵، ساعت ۱۸:۳۰",
        "2027-01-10 18:30",
        "2027-01-10T15:00:00Z",
        "2027-01-10T16:00+01:00",
    ],
)
def test_a_deadline_is_read_in_any_spelling(typed):
    assert parse_moment(typed, DAY_END) == EVENING


def test_a_day_alone_means_its_end_in_tehran():
    assert parse_moment("1405/10/20", DAY_END) == datetime(2027, 1, 10, 20, 29, 59, tzinfo=UTC)


@pytest.mark.parametrize("typed", ["1405/10/20 25:00", "1405/10/20 6:00 عصر", "1405/10/20 6:00 pm", "18:30", "فردا"])
def test_a_doubtful_deadline_is_refused_in_persian(typed):
    with pytest.raises(ValueError, match=r"[آ-ی]"):
        parse_moment(typed, DAY_END)


@settings(derandomize=True, max_examples=100)
@given(st.datetimes(datetime(2023, 1, 1), datetime(2100, 1, 1), timezones=st.just(UTC)))  # noqa: DTZ001
def test_a_shown_deadline_reads_back(moment):
    assert parse_moment(jalali_moment(moment), DAY_END) == moment.replace(second=0, microsecond=0)


@pytest.mark.parametrize(
    "text",
    [
        "سارا احمدی\nرضا نوری\n",
        "لیست کلاس هفتم\n\nسارا  احمدی\nرضا نوری",
        "۱,سارا احمدی,09121234567\n۲,رضا نوری,09127654321",
        "نام;نام خانوادگي;نام پدر\r\nسارا;احمدی;علی\r\nرضا;نوری;حسن\r\n;;",
        "مدرسهٔ نور\t\nردیف\tنام و نام‌خانوادگی\n1\tسارا احمدی\nردیف\tنام و نام‌خانوادگی\n2\tرضا نوری",
        "Surname,FIRST NAME,E-mail\nاحمدی,سارا,s@example.com\nنوری,رضا,",
        "نام دانش آموز:\nسارا احمدی\nرضا نوری",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_roster_is_read_as_people_save_it(text, encoding):
    assert [invitee.name for invitee in read_roster(text.encode(encoding))] == ["سارا احمدی", "رضا نوری"]


@pytest.mark.parametrize("text", ["", "1\n2", "سارا,احمدی\nرضا,نوری", "نام\n" + "ن" * 65])
def test_a_roster_that_would_need_a_guess_is_refused(text):
    with pytest.raises(Refusal, match="UNREADABLE_ROSTER"):
        read_roster(text.encode())


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.sampled_from(["نام", "گروه", "surname", "سارا", "1", ",", ";", "\n", '"', " "])))
def test_any_roster_gives_names_or_a_refusal(pieces):
    with suppress(Refusal):
        assert all(invitee.name for invitee in read_roster("".join(pieces).encode()))
