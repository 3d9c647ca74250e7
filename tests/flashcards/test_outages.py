"""A stack of its own, with a second lesson service and then none."""

import asyncio
import os
import signal
from contextlib import suppress

import httpx
import pytest

from tests.support.people import People
from tests.support.stack import SETTINGS, events_of, eventually, started


@pytest.fixture(scope="module")
async def stack(tmp_path_factory):
    async with started(tmp_path_factory.mktemp("flashcards")) as running:
        yield running


@pytest.fixture
async def learner(stack):
    async with People(stack) as people:
        yield await people()


async def test_with_lesson_down_the_tool_returns_the_cards_and_says_they_are_unconfirmed(stack, learner):
    body = {"operation": "save", "user_id": learner.name, "cards": [{"front": "book", "back": "کتاب"}]}
    await stack.supervisor.stop("lesson")
    response = await learner.request("POST", "/v1/flashcard_store", json=body)
    await stack.supervisor.resume("lesson")
    await stack.ready()
    answer = response.json()
    assert (response.status_code, answer["status"], answer["saved_count"]) == (503, "failed", 0)
    assert (answer["cards"][0]["back"], "تأیید نشد" in answer["message"]) == ("کتاب", True)


async def test_two_replicas_save_a_front_once_and_count_every_review_once(stack, learner):
    # Frozen, the first replica cannot answer, so an answer shows that the second is up. It then thaws at once.
    await stack.start_service("lesson", SETTINGS, "lesson-2")
    os.kill(stack.supervisor.pid("lesson"), signal.SIGSTOP)
    try:
        await eventually(lambda: answers(learner))
    finally:
        os.kill(stack.supervisor.pid("lesson"), signal.SIGCONT)

    async def until_confirmed(key, path, body):
        while (response := await learner.request("POST", path, key=key, json=body)).status_code == 503:
            pass
        return response.json()

    card = {"cards": [{"front": "book", "back": "کتاب"}]}
    saves = await asyncio.gather(*(until_confirmed(f"s{n}", "/v1/flashcards", card) for n in range(12)))
    [card_id] = [card_id for saved in saves for card_id in saved["card_ids"]]
    review = {"card_id": card_id, "rating": "again"}
    await asyncio.gather(*(until_confirmed(f"r{n % 12}", "/v1/flashcards/reviews", review) for n in range(24)))
    reviews = [body for name, body in await events_of(stack, "lesson", learner.id) if name == "FlashcardReviewed"]
    assert len(reviews) == 12
    # Each was decided on the one before it, so no two start from the same memory.
    assert len({str(it["review"]["before"]) for it in reviews}) == 12


async def answers(learner):
    with suppress(httpx.TimeoutException):
        return (await learner.request("GET", "/v1/flashcards/summary", timeout=0.5)).is_success
    return False
