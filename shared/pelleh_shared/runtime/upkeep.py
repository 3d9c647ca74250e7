"""What every service answers about itself."""

from pelleh_shared.bus.inbox import Inbox
from pelleh_shared.contracts.upkeep import CheckHealth, ListParked, ParkedCommits, RetryParked
from pelleh_shared.messages import Done
from pelleh_shared.refusal import UNAVAILABLE
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature


def upkeep(inbox: Inbox) -> Feature:
    feature = Feature()

    @feature.answers(CheckHealth)
    async def check_health(context: Context, _: CheckHealth) -> Done:
        await context.storage.database.command("ping")
        if not await inbox.is_consuming():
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

    return feature
