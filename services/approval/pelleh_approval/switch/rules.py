"""Any operator may stop. Only the supervisor may resume, and only the stop that their card was made for."""

from dataclasses import dataclass
from datetime import datetime

from pelleh_approval.switch.wording import NOT_STOPPED, NOT_THE_SUPERVISOR
from pelleh_shared.contracts.switch import Supervision, Switch
from pelleh_shared.messages import Event
from pelleh_shared.refusal import CARD_STALE
from pelleh_shared.runtime.decider import Decider


class ServiceStopped(Event):
    at: datetime


class ServiceResumed(Event):
    pass


class SupervisionRecorded(Event):
    supervision: Supervision


@dataclass(frozen=True)
class Stop:
    at: datetime


@dataclass(frozen=True)
class Resume:
    by: str
    assumes_version: int | None


def decide(switch: Switch, order: Stop | Resume | Supervision) -> list[Event]:
    match order:
        case Stop():
            # Recorded even when stopped already, which voids any card that waits to resume.
            return [ServiceStopped(at=order.at)]
        case Resume():
            if switch.supervision and order.by != switch.supervision.supervisor:
                raise NOT_THE_SUPERVISOR()
            if order.assumes_version != switch.version:
                raise CARD_STALE()
            if not switch.stopped_at:
                raise NOT_STOPPED()
            return [ServiceResumed()]
    return [SupervisionRecorded(supervision=order)]


def evolve(switch: Switch, event: Event) -> Switch:
    switch = switch.but(version=switch.version + 1)
    match event:
        case ServiceStopped():
            return switch.but(stopped_at=switch.stopped_at or event.at)
        case SupervisionRecorded():
            return switch.but(supervision=event.supervision)
    return switch.but(stopped_at=None)


SWITCH = Decider("switch", Switch(), decide, evolve)
