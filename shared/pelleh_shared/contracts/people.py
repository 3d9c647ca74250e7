"""Accounts by name, for those who run the installation."""

from pydantic import Field

from pelleh_shared.contracts.fields import Id
from pelleh_shared.messages import Model, Request, Role


class NamedPerson(Model):
    id: str
    name: str


class People(Model):
    people: tuple[NamedPerson, ...]


class FindPeople(Request[People]):
    service = "gateway"
    roles = ("operator", "auditor")
    senders = ("gateway", "approval")
    name: str = Field(default="", max_length=500)
    """A name, a part of one, or a sentence that holds one."""
    role: Role | None = None
    person: Id | None = None
    """Finds the name of this id instead."""
