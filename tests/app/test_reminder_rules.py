from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st

from pelleh_lesson.reminders.rules import AGENDA, MAX_REMINDERS, Fire, Schedule, next_run
from pelleh_lesson.reminders.state import NoticeLeft, ReminderFired, ReminderScheduled
from pelleh_shared.contracts.reminders import SetReminder
from pelleh_shared.text.clock import parse_time
from tests.support.deciders import given

at = datetime.fromisoformat
NOON, DUE = at("2026-07-01T12:00+03:30"), at("2026-07-01T17:30Z")


def order(id_="r1", **fields):
    return Schedule(SetReminder(**{"local_time": "21:00", "consent": True} | fields), id_, "Asia/Tehran", NOON)


def test_nine_at_night_in_tehran_in_july_is_half_past_five_utc():
    (event,) = given(AGENDA).when(order()).events
    assert event.reminder.next_run == DUE


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"consent": False}, "CONSENT_REQUIRED"),
        ({"operation": "update", "schedule_id": "r1", "consent": False}, "CONSENT_REQUIRED"),
        ({"operation": "cancel", "schedule_id": "other"}, "REMINDER_NOT_FOUND"),
        ({"local_time": None}, "INVALID_INPUT"),
        ({}, "REMINDER_EXISTS"),
    ],
)
def test_a_reminder_is_refused_with_its_cause(fields, code):
    given(AGENDA).after(order()).when(order("r2", **fields)).refused(code)


def test_reminders_are_limited_in_number_but_can_still_be_changed():
    full = given(AGENDA).after(*(order(f"r{hour}", local_time=str(hour)) for hour in range(MAX_REMINDERS)))
    full.when(order("more")).refused("TOO_MANY_REMINDERS")
    full.when(order(operation="update", schedule_id="r1")).then(ReminderScheduled)


def test_a_reminder_fires_once_and_not_early():
    scheduled, fire = given(AGENDA).after(order()), Fire("r1", DUE, has_webhook=False)
    scheduled.when(Fire("r1", DUE - timedelta(seconds=1), has_webhook=False)).then()
    scheduled.when(fire).then(ReminderFired, NoticeLeft)
    scheduled.after(fire).when(fire).then()
    scheduled.after(order(operation="cancel", schedule_id="r1")).when(fire).then()


def test_missed_days_and_unread_notices_do_not_pile_up():
    later = DUE + timedelta(days=5, hours=1)
    state = given(AGENDA).after(order(), Fire("r1", DUE, False), Fire("r1", later, False)).state
    assert [notice.at for notice in state.notices] == [later]
    assert state.reminders["r1"].next_run == DUE + timedelta(days=6)


@settings(derandomize=True, max_examples=40, deadline=None)
@for_all(st.times(), st.sampled_from(["2026-03-05T00:00Z", "2026-10-29T00:00Z"]))
def test_a_reminder_runs_once_a_day_across_a_change_of_summer_time(clock, start):
    runs = [at(start)]
    for _ in range(6):
        runs.append(next_run(f"{clock:%H:%M}", "America/Toronto", runs[-1]))
    days = [run.astimezone(ZoneInfo("America/Toronto")).date() for run in runs[1:]]
    assert days == [days[0] + timedelta(days=later) for later in range(6)]


@pytest.mark.parametrize("typed", ["21:30", "۲۱:۳۰", "٢١:٣٠", " 21.30 ", "2130", "21:30:00", "ساعت ۹:۳۰ شب", "9:30 PM"])
def test_a_time_is_read_however_it_is_typed(typed):
    assert parse_time(typed) == time(21, 30)


@pytest.mark.parametrize(
    ("typed", "hour"), [("۱۲ شب", 0), ("12am", 0), ("۱۲ ظهر", 12), ("۲ بعد از ظهر", 14), ("۱ شب", 1)]
)
def test_the_part_of_the_day_settles_the_hour(typed, hour):
    assert parse_time(typed) == time(hour)


@pytest.mark.parametrize("typed", ["", "24:00", "9:60", "۲۱ صبح", "فردا", "-1"])
def test_an_impossible_time_is_refused_in_persian(typed):
    with pytest.raises(ValueError, match="ساعت"):
        parse_time(typed)
