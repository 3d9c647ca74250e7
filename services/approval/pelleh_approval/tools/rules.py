"""One stream holds every switch and cap. A tool is on, with its default cap, until an operator says otherwise."""

from pelleh_approval.tools.wording import NO_SUCH_TOOL, NOT_THAT_ROLES, NOTHING_TO_SET
from pelleh_shared.contracts.tools import SetToolPermission, ToolSettings
from pelleh_shared.messages import Event, Role
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.tools.registry import TOOLS


class ToolSwitched(Event):
    tool: str
    roles: tuple[Role, ...]
    enabled: bool


class ToolCapSet(Event):
    tool: str
    hourly_cap: int


def roles_concerned(command: SetToolPermission) -> tuple[Role, ...]:
    if command.tool not in TOOLS:
        raise NO_SUCH_TOOL()
    roles = TOOLS[command.tool].roles
    if command.role not in (None, *roles):
        raise NOT_THAT_ROLES()
    return (command.role,) if command.role else roles


def decide(_: ToolSettings, command: SetToolPermission) -> list[Event]:
    roles = roles_concerned(command)
    events: list[Event] = []
    if command.enabled is not None:
        events.append(ToolSwitched(tool=command.tool, roles=roles, enabled=command.enabled))
    if command.hourly_cap:
        events.append(ToolCapSet(tool=command.tool, hourly_cap=command.hourly_cap))
    if not events:
        raise NOTHING_TO_SET()
    return events


def evolve(settings: ToolSettings, event: ToolSwitched | ToolCapSet) -> ToolSettings:
    if isinstance(event, ToolCapSet):
        return settings.but(hourly_caps=settings.hourly_caps | {event.tool: event.hourly_cap})
    others = tuple(role for role in settings.switched_off.get(event.tool, ()) if role not in event.roles)
    off = others if event.enabled else others + event.roles
    return settings.but(switched_off=settings.switched_off | {event.tool: off})


SETTINGS = Decider("tool_settings", ToolSettings(), decide, evolve)
