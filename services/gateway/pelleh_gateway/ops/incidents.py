"""Withholds a learner's reply that drew on another learner's data, and records the incident."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pelleh_gateway.accounts.directory import ACCOUNTS
from pelleh_gateway.ops.wording import NO_SUCH_INCIDENT, WITHHELD
from pelleh_shared.contracts.operations import OLDEST_SHOWN, CloseIncident, Incident
from pelleh_shared.ids import SYSTEM, derive_id, new_id, now
from pelleh_shared.messages import Call, Done, Event, Model, Request
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.views import View
from pelleh_shared.telemetry import traceparent

logger = logging.getLogger(__name__)

MOST_NAMED = 10


class IncidentRaised(Event):
    incident: Incident


class IncidentClosed(Event):
    pass


@dataclass(frozen=True)
class Close:
    pass


class Record(Model):
    raised: bool = False
    open: bool = False


def decide(record: Record, order: Incident | Close) -> list[Event]:
    if isinstance(order, Incident):
        return [] if record.open else [IncidentRaised(incident=order)]
    if not record.raised:
        raise NO_SUCH_INCIDENT()
    return [IncidentClosed()] if record.open else []


INCIDENT = Decider(
    "incident", Record(), decide, lambda _, event: Record(raised=True, open=isinstance(event, IncidentRaised))
)
OPEN = View(
    name="incidents",
    category=INCIDENT.category,
    events=(IncidentRaised, IncidentClosed),
    row=Incident,
    evolve=lambda _, event, __, ___: event.incident if isinstance(event, IncidentRaised) else None,
    clear=lambda row: {"at": row.at},
    indexes=(("live", "at"),),
    eager=True,
)

feature = Feature(views=[OPEN])


@feature.at_start
async def screen_replies(context: Context) -> None:
    context.bus.screen = partial(_screen, context)


async def _screen(gateway: Context, request: Request[Any], call: Call, owners: Sequence[str]) -> None:
    """Only the directory knows which owners are learners, and which are classes."""
    learners = {"owner": {"$in": list(owners)}, "roles": "learner"}
    others = await gateway.table(ACCOUNTS).rows.distinct("owner", learners)
    if not others:
        return
    name = type(request).__name__
    incident = Incident(
        # Reloading the same page adds nothing to an incident that is still open.
        incident_id=derive_id(call.person, name),
        at=now(),
        request=name,
        person=call.person,
        others=tuple(others[:MOST_NAMED]),
        trace_id=traceparent()[3:35],
    )
    logger.error("a reply to %s drew on another learner's data and was withheld", name)
    own = Context(gateway.storage, gateway.bus, Call(command_id=new_id()))
    await own.execute(INCIDENT, incident.incident_id, incident)
    raise WITHHELD(incident_id=incident.incident_id)


@feature.answers(CloseIncident)
async def close(context: Context, command: CloseIncident) -> Done:
    await context.execute(INCIDENT, command.incident_id, Close(), owner=SYSTEM)
    return Done()


@feature.gauge
async def open_incidents(context: Context) -> int:
    return await context.table(OPEN).count({})


async def oldest_open(context: Context) -> tuple[Incident, ...]:
    return tuple(await context.table(OPEN).find({}, sort=[("at", 1)], limit=OLDEST_SHOWN))
