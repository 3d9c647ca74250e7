"""Reminders as an iCalendar feed, so that a phone rings even while the app is closed."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from pelleh_lesson.reminders import wording
from pelleh_shared.contracts.reminders import Reminder

LENGTH = timedelta(minutes=15)
ZONE_RULES_AHEAD = timedelta(days=730)


def as_ics(reminders: Iterable[Reminder], at: datetime) -> str:
    import icalendar

    feed = icalendar.Calendar(version="2.0", prodid="-//Pelleh//Reminders//FA")
    feed.add("x-wr-calname", wording.CALENDAR_NAME)
    for reminder in reminders:
        text, _ = wording.NOTICES[reminder.type]
        hour, minute = map(int, reminder.local_time.split(":"))
        start = reminder.next_run.astimezone(ZoneInfo(reminder.timezone)).replace(hour=hour, minute=minute)
        alarm = icalendar.Alarm(action="DISPLAY", description=text)
        alarm.add("trigger", timedelta(0))
        event = icalendar.Event(uid=f"{reminder.schedule_id}@pelleh", summary=text)
        for name, value in {"dtstamp": at, "dtstart": start, "duration": LENGTH, "rrule": {"freq": "daily"}}.items():
            event.add(name, value)
        event.add_component(alarm)
        feed.add_component(event)
    feed.add_missing_timezones(first_date=at.date() - timedelta(days=2), last_date=at.date() + ZONE_RULES_AHEAD)
    return str(feed.to_ical().decode())
