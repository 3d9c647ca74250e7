"""Whether this gateway is alive, and whether a whole cycle can run."""

import asyncio

from fastapi import APIRouter

from pelleh_gateway.accounts.user import Gateway
from pelleh_shared.contracts.upkeep import CheckHealth
from pelleh_shared.ids import new_id
from pelleh_shared.messages import SERVICES, Call
from pelleh_shared.refusal import UNAVAILABLE

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def alive(gateway: Gateway) -> dict[str, str]:
    """Fails only for what a restart would mend."""
    pulse, _ = await gateway.inbox.pulse()
    if pulse == "dead":
        raise UNAVAILABLE(services=["gateway"])
    return {"status": "ok"}


@router.get("/readyz")
async def ready(gateway: Gateway) -> dict[str, str]:
    checks = (gateway.bus.ask(CheckHealth(), Call(command_id=new_id()), service=service) for service in SERVICES)
    answers = await asyncio.gather(*checks, return_exceptions=True)
    if down := [service for service, answer in zip(SERVICES, answers, strict=True) if isinstance(answer, Exception)]:
        raise UNAVAILABLE(services=down)
    return {"status": "ok"}
