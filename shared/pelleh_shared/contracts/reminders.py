"""Daily reminders, and the calendar feed that mirrors them."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from pelleh_shared.contracts.fields import Id, Lowered, Zone
from pelleh_shared.messages import Command, Model, Request
from pelleh_shared.text.clock import parse_time

ReminderType = Literal["lesson", "quiz", "review"]
LocalTime = Annotated[str, Field(max_length=40), AfterValidator(lambda typed: f"{parse_time(typed):%H:%M}")]


class Reminder(Model):
    schedule_id: str
    type: ReminderType
    local_time: str
    timezone: str
    next_run: datetime


class Scheduled(Model):
    status: Literal["scheduled", "cancelled"]
    schedule_id: str
    next_run: datetime | None = None
    error_code: None = None
    """A failure is a refusal, which carries the code."""


class SetReminder(Command[Scheduled]):
    """`create` needs `local_time`; `update` and `cancel` need `schedule_id`; `create` and `update` need `consent`."""

    service = "lesson"
    roles = ("learner",)
    gated = True
    effects = ("ReminderScheduled", "ReminderCancelled")
    operation: Annotated[Literal["create", "update", "cancel"], Lowered] = "create"
    schedule_id: Id | None = None
    type: Annotated[ReminderType, Lowered] | None = None
    local_time: LocalTime | None = None
    timezone: Zone | None = None
    """The plan's, if left out."""
    consent: bool = False


class Reminders(Model):
    reminders: tuple[Reminder, ...] = ()


class ListReminders(Request[Reminders]):
    service = "lesson"
    roles = ("learner",)


class CalendarFeed(Model):
    secret: str | None = None
    """None while the feed is off."""


class GetCalendarFeed(Request[CalendarFeed]):
    service = "lesson"
    roles = ("learner",)


class SetCalendarFeed(Command[CalendarFeed]):
    """Turning it on again makes a new secret, and the old address stops working."""

    service = "lesson"
    roles = ("learner",)
    enabled: bool


class Calendar(Model):
    ics: str


class ReadCalendar(Request[Calendar]):
    """A calendar app cannot sign in, so the feed's secret is what permits this."""

    service = "lesson"
    roles = ("learner",)
    secret: Id
