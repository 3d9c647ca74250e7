"""The log of the assistant's tool runs. Their masked input and output expire with the day's key."""

from contextlib import suppress
from datetime import datetime, timedelta

from pelleh_audit.requests import record_read
from pelleh_shared.contracts.tools import ListToolRuns, LoggedRun, LoggedRuns, RunContent, ToolExecuted, ToolRun
from pelleh_shared.messages import Event, Json, Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.vault import KeyDestroyedError
from pelleh_shared.store.views import View

KEPT = timedelta(days=90)


class ToolRunLogged(Event):
    run: ToolRun
    ran_at: datetime
    raw: RunContent | None = None

    def stamp(self) -> Json:
        return {"tool_errors": 1} if self.run.status == "error" else {}


class Entry(Model):
    logged: bool = False


ENTRY: Decider[Entry, ToolRunLogged] = Decider(
    "tool_run", Entry(), lambda entry, event: [] if entry.logged else [event], lambda *_: Entry(logged=True)
)


def _row(_: LoggedRun | None, event: ToolRunLogged, commit: Commit, __: str) -> LoggedRun:
    trace_id = "".join(commit["trace"].split("-")[1:2])
    return LoggedRun(**dict(event.run), person=commit["owner"], at=event.ran_at, trace_id=trace_id)


RUNS = View(
    name="tool_runs",
    category=ENTRY.category,
    events=(ToolRunLogged,),
    row=LoggedRun,
    evolve=_row,
    clear=lambda row: {"tool": row.tool, "status": row.status, "at": row.at},
    indexes=(("at",), ("tool", "at"), ("status", "at"), ("owner", "at")),
)

feature = Feature(views=[RUNS])


@feature.reacts_to(ToolExecuted, "gateway")
async def log_run(context: Context, executed: ToolExecuted) -> None:
    ran_at = context.cause["at"] if context.cause else context.at
    await context.execute(ENTRY, executed.run.run_id, ToolRunLogged(run=executed.run, ran_at=ran_at, raw=executed.raw))


@feature.answers(ListToolRuns)
async def list_runs(context: Context, search: ListToolRuns) -> LoggedRuns:
    await record_read(context, search, search.person)
    wanted = {"owner": search.person, "tool": search.tool, "status": search.status}
    period = {"$gte": context.at - KEPT} | ({"$lt": search.before} if search.before else {})
    where = {name: value for name, value in wanted.items() if value} | {"at": period}
    runs = []
    for row in await context.table(RUNS).find(where, sort=[("at", -1)], limit=search.limit):
        with suppress(KeyDestroyedError):
            logged = await context.latest(ENTRY, row.run_id, ToolRunLogged)
            runs.append(row.but(content=logged.raw if isinstance(logged, ToolRunLogged) else None))
    return LoggedRuns(runs=tuple(runs))
