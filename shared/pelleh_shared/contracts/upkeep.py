"""What every service answers about itself. The asker names the service."""

from datetime import datetime

from pelleh_shared.messages import ROLES, Done, Model, Request


class CheckHealth(Request[Done]):
    roles = ROLES


class ParkedCommit(Model):
    commit_id: str
    stream: str
    types: tuple[str, ...]
    parked_at: datetime
    error: str | None
    """None for a commit that is only waiting behind a failed one."""


class ParkedCommits(Model):
    commits: tuple[ParkedCommit, ...]


class ListParked(Request[ParkedCommits]):
    roles = ("operator", "auditor")


class RetryParked(Request[Done]):
    roles = ("operator",)
    commit_id: str
