"""A turn with no model, over HTTP on the real stack, in a new chat and in a long one."""

import statistics
import time

import uvloop

from benchmarks.measuring import scratch_installation, seconds_for
from tests.support.chats import Chat, permit
from tests.support.people import People
from tests.support.stack import started

TURNS = 40
LONG_CHAT = 200
REQUESTS = {
    "no tool": "فردا هوا چطوره؟",
    "a read": "پیشرفتم چطوره؟",
    "a card": "لهجه‌مو بریتیش کن",
}


async def main() -> None:
    async with (
        scratch_installation() as installation,
        started(installation.folder, key_cache_seconds=10) as stack,
        People(stack) as people,
    ):
        learner, operator = await people(), await people("operator")
        await learner.begin()
        await permit(operator, tool="plan_change", hourly_cap=10_000)
        began = time.perf_counter()
        await Chat(learner).say("سلام")
        print(f"first turn, which fits the recogniser: {(time.perf_counter() - began) * 1000:.0f} ms")
        long_chat = Chat(learner)
        for _ in range(LONG_CHAT):
            await long_chat.say("سلام")
        for title, text in REQUESTS.items():
            fresh = [await seconds_for(Chat(learner).say(text)) for _ in range(TURNS)]
            late = [await seconds_for(long_chat.say(text)) for _ in range(TURNS)]
            print(f"{title}: {_shown(fresh)} in a new chat; {_shown(late)} after {LONG_CHAT} turns")


def _shown(seconds: list[float]) -> str:
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    return f"median {median * 1000:.1f} ms, p95 {slow * 1000:.1f} ms"


if __name__ == "__main__":
    uvloop.run(main())
