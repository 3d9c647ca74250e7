"""A person's reminders and notices. They share a stream, so that firing and leaving the notice are one commit."""

from datetime import datetime

from pelleh_shared.contracts.notices import Notice
from pelleh_shared.contracts.reminders import Reminder, ReminderType
from pelleh_shared.messages import Event, Model

CATEGORY = "reminders"
MAX_NOTICES = 20


class ReminderScheduled(Event):
    reminder: Reminder


class ReminderCancelled(Event):
    schedule_id: str


class ReminderFired(Event):
    schedule_id: str
    type: ReminderType
    due: datetime
    next_run: datetime
    webhook_id: str | None
    """Set if the operator's webhook is to be told."""


class WebhookSettled(Event):
    schedule_id: str
    webhook_id: str
    delivered: bool


class NoticeLeft(Event):
    notice: Notice


class NoticeDismissed(Event):
    notice_id: str


class CalendarFeedSet(Event):
    private: str | None = None
    """The secret in the feed's address, or None for no feed."""


class Agenda(Model):
    reminders: dict[str, Reminder] = {}
    notices: tuple[Notice, ...] = ()
    feed_secret: str | None = None
    unsent: dict[str, str] = {}
    """For each reminder, the webhook call that is still owed."""


def evolve(agenda: Agenda, event: Event) -> Agenda:
    match event:
        case ReminderScheduled(reminder=reminder):
            return agenda.but(reminders=agenda.reminders | {reminder.schedule_id: reminder})
        case ReminderCancelled(schedule_id=id_):
            reminders = {other: one for other, one in agenda.reminders.items() if other != id_}
            return _settled(agenda, id_).but(reminders=reminders)
        case ReminderFired(schedule_id=id_):
            moved = agenda.reminders[id_].but(next_run=event.next_run)
            unsent = agenda.unsent | ({id_: event.webhook_id} if event.webhook_id else {})
            return agenda.but(reminders=agenda.reminders | {id_: moved}, unsent=unsent)
        case WebhookSettled():
            return _settled(agenda, event.schedule_id)
        case NoticeLeft(notice=notice):
            return agenda.but(notices=(notice, *_others(agenda, notice.notice_id))[:MAX_NOTICES])
        case NoticeDismissed():
            return agenda.but(notices=_others(agenda, event.notice_id))
        case CalendarFeedSet():
            return agenda.but(feed_secret=event.private)
    return agenda


def _others(agenda: Agenda, notice_id: str) -> tuple[Notice, ...]:
    return tuple(notice for notice in agenda.notices if notice.notice_id != notice_id)


def _settled(agenda: Agenda, schedule_id: str) -> Agenda:
    return agenda.but(unsent={other: call for other, call in agenda.unsent.items() if other != schedule_id})
