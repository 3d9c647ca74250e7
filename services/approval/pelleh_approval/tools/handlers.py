"""Admits a tool's run, and lets an operator change what is admitted."""

from datetime import timedelta

from pelleh_approval.tools.rules import SETTINGS, roles_concerned
from pelleh_approval.tools.wording import CAP_REACHED, TOOL_OFF, permission_preview
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.tools import GetToolSettings, SetToolPermission, ToolSettings, UseTool
from pelleh_shared.ids import SYSTEM
from pelleh_shared.messages import Done
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.text.persian import persian_digits
from pelleh_shared.tools.registry import TOOLS

feature = Feature()


@feature.answers(GetToolSettings)
async def get_settings(context: Context, _: GetToolSettings) -> ToolSettings:
    return await context.load(SETTINGS, SYSTEM)


async def require_switched_on(context: Context, name: str) -> ToolSettings:
    settings = await context.load(SETTINGS, SYSTEM)
    if name not in TOOLS or not TOOLS[name].is_on(context.caller.roles, settings):
        raise TOOL_OFF()
    return settings


@feature.answers(UseTool)
async def use_tool(context: Context, use: UseTool) -> Done:
    settings = await require_switched_on(context, use.tool)
    cap = TOOLS[use.tool].hourly_cap(settings)
    if await context.storage.counters.add(f"tool:{use.tool}:{context.person}", timedelta(hours=1)) > cap:
        raise CAP_REACHED(cap=persian_digits(cap))
    return Done()


@feature.answers(SetToolPermission)
async def set_permission(context: Context, command: SetToolPermission) -> Done:
    await context.execute(SETTINGS, SYSTEM, command, owner=SYSTEM)
    return Done()


@feature.previews_card(SetToolPermission)
async def preview_permission(_: Context, command: SetToolPermission) -> Preview:
    return Preview(command, permission_preview(command, roles_concerned(command)))
