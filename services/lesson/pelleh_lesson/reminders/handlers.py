"""Sets reminders by card, and keeps the notices and the calendar feed."""

import hmac
import secrets

from pelleh_lesson.progress import PROGRESS
from pelleh_lesson.reminders import wording
from pelleh_lesson.reminders.calendar import as_ics
from pelleh_lesson.reminders.rules import AGENDA, Schedule, existing, planned
from pelleh_lesson.reminders.state import CalendarFeedSet, NoticeLeft, ReminderCancelled, ReminderScheduled
from pelleh_lesson.reminders.webhook import webhook_settings
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.notices import DismissNotice, ListNotices, Notice, NoticeRaised, Notices
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.contracts.reminders import (
    Calendar,
    CalendarFeed,
    GetCalendarFeed,
    ListReminders,
    ReadCalendar,
    Reminders,
    Scheduled,
    SetCalendarFeed,
    SetReminder,
)
from pelleh_shared.messages import Done
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(SetReminder)
async def set_reminder(context: Context, command: SetReminder) -> Scheduled:
    (event,) = (await context.execute(AGENDA, context.person, await _order(context, command))).events
    if isinstance(event, ReminderScheduled):
        return Scheduled(status="scheduled", schedule_id=event.reminder.schedule_id, next_run=event.reminder.next_run)
    assert isinstance(event, ReminderCancelled)
    return Scheduled(status="cancelled", schedule_id=event.schedule_id)


@feature.previews_card(SetReminder)
async def preview_reminder(context: Context, command: SetReminder) -> Preview:
    agenda = await context.load(AGENDA, context.person)
    if command.operation == "cancel":
        return Preview(command, wording.cancel_card(existing(agenda, command)))
    new = planned(agenda, await _order(context, command))
    text = wording.schedule_card(new, agenda.reminders.get(new.schedule_id), has_webhook=bool(webhook_settings().url))
    return Preview(command.but(type=new.type, local_time=new.local_time, timezone=new.timezone), text)


@feature.answers(ListReminders)
async def list_reminders(context: Context, _: ListReminders) -> Reminders:
    reminders = (await context.load(AGENDA, context.person)).reminders.values()
    return Reminders(reminders=tuple(sorted(reminders, key=lambda reminder: reminder.local_time)))


@feature.answers(ListNotices)
async def list_notices(context: Context, _: ListNotices) -> Notices:
    return Notices(notices=(await context.load(AGENDA, context.person)).notices)


@feature.answers(DismissNotice)
async def dismiss_notice(context: Context, command: DismissNotice) -> Done:
    await context.execute(AGENDA, context.person, command)
    return Done()


@feature.reacts_to(NoticeRaised, "grading", "approval", "audit", "gateway")
async def leave_notice(context: Context, raised: NoticeRaised) -> None:
    notice = Notice(notice_id=context.new_id("notice"), text_fa=raised.text_fa, link=raised.link, at=context.at)
    await context.execute(AGENDA, context.person, NoticeLeft(notice=notice))


@feature.answers(GetCalendarFeed)
async def get_feed(context: Context, _: GetCalendarFeed) -> CalendarFeed:
    return CalendarFeed(secret=(await context.load(AGENDA, context.person)).feed_secret)


@feature.answers(SetCalendarFeed)
async def set_feed(context: Context, command: SetCalendarFeed) -> CalendarFeed:
    order = CalendarFeedSet(private=secrets.token_hex(16) if command.enabled else None)
    return CalendarFeed(secret=(await context.execute(AGENDA, context.person, order)).state.feed_secret)


@feature.answers(ReadCalendar)
async def read_calendar(context: Context, request: ReadCalendar) -> Calendar:
    agenda = await context.load(AGENDA, context.person)
    if not (agenda.feed_secret and hmac.compare_digest(agenda.feed_secret, request.secret)):
        raise wording.NO_FEED()
    return Calendar(ics=as_ics(agenda.reminders.values(), context.at))


async def _order(context: Context, command: SetReminder) -> Schedule:
    progress = await context.table(PROGRESS).get(context.person)
    zone = progress.preferences.timezone if progress and progress.preferences else Plan.model_fields["timezone"].default
    return Schedule(command, context.new_id("reminder"), zone, context.at)
