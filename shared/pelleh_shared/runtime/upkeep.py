"""What every service answers about itself."""

from datetime import timedelta

from pelleh_shared.bus.inbox import Inbox
from pelleh_shared.contracts.upkeep import SWEEP_SECONDS, CheckHealth, ListParked, ParkedCommits, RetryParked
from pelleh_shared.messages import Done
from pelleh_shared.refusal import UNAVAILABLE
from pelleh_shared.runtime import holdings, inspection, notes
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature


def upkeep(inbox: Inbox) -> Feature:
    feature = Feature.combine(holdings.feature, inspection.feature, notes.feature)

    @feature.answers(CheckHealth)
    async def check_health(context: Context, _: CheckHealth) -> Done:
        await context.storage.database.command("ping")
        pulse, _lag = await inbox.pulse()
        if pulse != "consuming":
            raise UNAVAILABLE()
        return Done()

    @feature.answers(ListParked)
    async def list_parked(_: Context, __: ListParked) -> ParkedCommits:
        return ParkedCommits(commits=await inbox.parking.listed())

    @feature.answers(RetryParked)
    async def retry_parked(_: Context, retry: RetryParked) -> Done:
        await inbox.parking.release(retry.commit_id)
        await inbox.drain_parked()
        return Done()

    @feature.every(5)
    async def drain_parked(_: Context) -> None:
        await inbox.drain_parked()

    @feature.every(SWEEP_SECONDS)
    async def forget_the_erased(context: Context) -> None:
        """An erasure's request reaches one replica, and this reaches the others. No cache outlives the look back."""
        for owner in await context.storage.vault.destroyed_since(context.at - timedelta(minutes=10)):
            context.storage.forget(owner)

    return feature
