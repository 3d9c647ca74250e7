"""Short messages that wait for a person inside the app."""

from datetime import datetime

from pelleh_shared.contracts.fields import Id
from pelleh_shared.messages import ROLES, Command, Done, Event, Model, Request


class Notice(Model):
    notice_id: str
    text_fa: str
    link: str
    at: datetime


class Notices(Model):
    notices: tuple[Notice, ...] = ()
    """Newest first."""


class ListNotices(Request[Notices]):
    service = "lesson"
    roles = ROLES


class DismissNotice(Command[Done]):
    service = "lesson"
    roles = ("learner", "teacher", "operator")
    notice_id: Id


class NoticeRaised(Event):
    """Another service commits this to leave a notice for the commit's owner. It must quote nothing they typed."""

    audience = ("lesson",)
    text_fa: str
    link: str
    """A path on this site."""
