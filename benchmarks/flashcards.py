"""Import, pages, search, export and one review, in a deck of 100 cards and in one of 20,000."""

import statistics
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import uvloop

from benchmarks.measuring import scratch_installation, seconds_for, side_by_side
from tests.support.people import PROFILE, People, Person, ok
from tests.support.stack import started

SIZES = (100, 20_000)
REVIEWS_PER_ROUND = 15
ROUNDS = 5
PAGES = {
    "today page": "/today",
    "progress page": "/progress",
    "deck page": "/flashcards",
    "review queue": "/v1/flashcards/queue/drawn",
    "forecast": "/v1/flashcards/forecast",
    "search, common word": "/flashcards?query=word",
    "search, no match": "/flashcards?query=absent",
}


def deck_file(size: int) -> bytes:
    lines = (
        f"word {number}\tمعنی واژهٔ {number}\tThis sentence shows word {number} in use.\n" for number in range(size)
    )
    return "".join(lines).encode()


async def fetch(learner: Person, path: str) -> None:
    (await learner.request("GET", path)).raise_for_status()


async def upload(learner: Person, size: int, **options: Any) -> float:
    async def send() -> None:
        response = await learner.request("POST", "/v1/flashcards/imports", content=deck_file(size), params=options)
        assert ok(response)["saved_count"] == size
        await fetch(learner, "/flashcards")  # The last chunk's rows are written when they are first read.

    return await seconds_for(send())


async def export(learner: Person, _: int) -> float:
    granted = await learner.confirm(await learner.post("/v1/flashcards/exports", {"format": "apkg"}))
    return await seconds_for(fetch(learner, granted["result"]["download"]))


async def page(path: str, learner: Person) -> float:
    return await seconds_for(fetch(learner, path))


async def review(learner: Person) -> float:
    cards = (await learner.get("/v1/flashcards/queue"))["cards"][:REVIEWS_PER_ROUND]
    bodies = ({"card_id": card["card_id"], "rating": "easy"} for card in cards)
    return statistics.median([await seconds_for(learner.post("/v1/flashcards/reviews", body)) for body in bodies])


def show(title: str, seconds: list[float]) -> None:
    print(f"{title:<22}" + "".join(f"{1000 * figure:>12,.1f}" for figure in seconds), flush=True)


async def main() -> None:
    async with (
        scratch_installation() as installation,
        started(installation.folder, key_cache_seconds=10) as stack,
        People(stack) as people,
    ):
        learners = {size: await people() for size in SIZES}
        print(f"{'ms, with cards':<22}" + "".join(f"{size:>12,}" for size in SIZES))
        once: dict[str, Callable[[Person, int], Awaitable[float]]] = {
            "import preview": partial(upload, preview=True),
            "import": upload,
            "export to Anki": export,
        }
        for title, measure in once.items():
            show(title, [await measure(learner, size) for size, learner in learners.items()])
        for learner in learners.values():
            await learner.confirm((await learner.act("start_lesson", **PROFILE))["approval"])
            ok(await learner.request("PUT", "/v1/flashcards/caps", json={"daily_cards": 100, "daily_new": 100}))
        for title, timed in (
            {title: partial(page, path) for title, path in PAGES.items()} | {"review": review}
        ).items():
            medians = await side_by_side(
                {str(size): partial(timed, learner) for size, learner in learners.items()}, ROUNDS
            )
            show(title, list(medians.values()))


if __name__ == "__main__":
    uvloop.run(main())
