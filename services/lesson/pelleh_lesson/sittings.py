"""Help is locked while a learner sits a closed-book test. Grading knows who does."""

from pelleh_shared.contracts.sittings import LOCKED, GetSitting
from pelleh_shared.runtime.context import Context


async def refuse_during_a_sitting(context: Context) -> None:
    if (await context.ask(GetSitting())).in_progress:
        raise LOCKED()
