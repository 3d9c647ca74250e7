"""Tools for running the installation."""

from typing import Literal

from pelleh_shared.contracts.fields import Id, ShortText
from pelleh_shared.contracts.operations import GetOpsReport
from pelleh_shared.contracts.people import FindPeople
from pelleh_shared.contracts.switch import SetPause
from pelleh_shared.contracts.tools import GetToolSettings, HourlyCap, SetToolPermission
from pelleh_shared.contracts.wallets import Credit, GetWallet, SetBudget
from pelleh_shared.tools.references import PersonId, matches
from pelleh_shared.tools.tool import DEFAULT_HOURLY_CAPS, A, Asker, Input, L, O, Outcome, Shelf, T, needs, shown

shelf = Shelf()


class Name(Input):
    name: ShortText | None = None


@shelf.reads(O, A)
async def teacher_list(user: Asker, given: Name) -> Outcome:
    """List teachers, or turn a teacher's name into an id."""
    return matches((await user.ask(FindPeople(name=given.name or "", role=T))).people)


@shelf.reads(L, T, O, A)
async def usage_get(user: Asker, _: Input) -> Outcome:
    """The user's own credit, daily cap and hourly tool caps."""
    caps = {"default_caps": DEFAULT_HOURLY_CAPS, "tool_caps": (await user.ask(GetToolSettings())).hourly_caps}
    return shown(await user.ask(GetWallet())) | caps


class Permission(Input):
    tool: Id
    role: Literal["learner", "teacher", "operator", "auditor"] | None = None
    enabled: bool | None = None
    hourly_cap: HourlyCap | None = None


@shelf.writes(O)
async def tool_permission_set(_: Asker, given: Permission) -> Outcome:
    """Switch an assistant tool on or off, for one role or all, or set its hourly cap."""
    if given.enabled is None and given.hourly_cap is None:
        raise needs("enabled", "hourly_cap")
    return SetToolPermission(**dict(given))


class Budget(Input):
    person_id: PersonId
    credit: Credit | None = None
    mode: Literal["add", "set"] = "add"
    daily_cap: Credit | None = None


@shelf.writes(O)
async def budget_set(_: Asker, given: Budget) -> Outcome:
    """Add to or set a person's credit, or set their daily spending cap."""
    if given.credit is None and given.daily_cap is None:
        raise needs("credit", "daily_cap")
    return SetBudget(person=given.person_id, credit=given.credit, mode=given.mode, daily_cap=given.daily_cap)


@shelf.reads(O, A)
async def ops_report(user: Asker, _: Input) -> Outcome:
    """The services' health and lag, the stop switch, open incidents, and today's figures and cost."""
    return shown(await user.ask(GetOpsReport(days=1)))


class Pause(Input):
    paused: bool


@shelf.writes(O)
async def service_pause_set(_: Asker, given: Pause) -> Outcome:
    """Stop the whole service for everyone, or resume it."""
    return SetPause(paused=given.paused)
