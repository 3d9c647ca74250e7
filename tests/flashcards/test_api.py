import asyncio
import json
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from pelleh_gateway.flashcards import store
from pelleh_grading.sittings import LOCKS, Lock
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Call
from pelleh_shared.refusal import FORBIDDEN, UNAVAILABLE, Refusal
from pelleh_shared.runtime.context import Context
from tests.support.people import ok
from tests.support.stack import events_of, storage_of


async def add(person, *fronts):
    saved = await person.post("/v1/flashcards", {"cards": [{"front": front, "back": "معنی"} for front in fronts]})
    return saved["card_ids"]


async def fronts(person, **params):
    return [card["front"] for card in (await person.get("/v1/flashcards", **params))["cards"]]


async def rate(person, card_id, rating="good", **more):
    return await person.post("/v1/flashcards/reviews", {"card_id": card_id, "rating": rating} | more)


async def upload(person, file, **params):
    return await person.request("POST", "/v1/flashcards/imports", content=file, params=params)


async def tool(person, operation, **fields):
    return await person.post("/v1/flashcard_store", {"operation": operation, "user_id": person.name} | fields)


async def test_a_lessons_cards_and_its_mistakes_join_the_deck(learner, stack):
    lesson = await learner.begin()
    assert (await fronts(learner, lesson_id=lesson["lesson_id"]))[::-1] == [c["front"] for c in lesson["flashcards"]]
    graded = await learner.submit(lesson, wrong=len(lesson["quiz"]["questions"]))
    mistakes = (await learner.get("/v1/flashcards", source="mistake"))["cards"][::-1]
    assert [card["back"] for card in mistakes] == [item["correct_answer"] for item in graded["feedback"]]
    assert (await learner.get("/v1/flashcards/queue"))["cards"][0]["source"] == "mistake"
    saved = [body for name, body in await events_of(stack, "lesson", learner.id) if name == "FlashcardsSaved"]
    assert "banana" in json.dumps(graded)
    assert "banana" not in json.dumps(saved)
    await learner.lesson()
    assert (await learner.get("/v1/flashcards/summary"))["total"] == len(lesson["flashcards"]) + len(mistakes)


async def test_the_store_tool_keeps_to_its_contract(learner):
    cards = [{"card_id": f"c{n}", "front": f"word {n}", "back": "معنی", "example": "", "tags": []} for n in range(31)]
    saved = await tool(
        learner, "save", lesson_id="L1", cards=[{"card_id": "long", "front": "x" * 501, "back": "y"}, *cards]
    )
    assert (saved["status"], saved["saved_count"], saved["error_code"]) == ("partial", 30, None)
    assert [(it["card_id"], it["reason"]) for it in saved["rejected"]] == [
        ("long", "FACE_TOO_LONG"),
        ("c30", "LESSON_FULL"),
    ]
    twin = await tool(learner, "save", lesson_id="L1", cards=[{"front": "WORD  ۱", "back": "دیگر"}])
    assert (twin["status"], twin["error_code"]) == ("failed", "DUPLICATE_FRONT")
    reviewed = await tool(
        learner, "update_review", cards=[{"card_id": "c1", "rating": 4}, {"card_id": "no", "rating": "good"}]
    )
    assert (reviewed["status"], reviewed["saved_count"]) == ("partial", 1)
    deletion = await tool(learner, "delete", cards=[{"card_id": "c0"}])
    assert (deletion["error_code"], len((await tool(learner, "list", lesson_id="L1"))["cards"])) == (
        "APPROVAL_REQUIRED",
        30,
    )
    await learner.confirm(deletion["approval"])
    listed = (await tool(learner, "list", lesson_id="L1"))["cards"]
    assert (len(listed), [card["card_id"] for card in listed if card["due"]]) == (29, ["c1"])
    assert (await tool(learner, "export"))["approval"]["kind"] == "export_flashcards"


async def test_the_store_tool_retries_once_and_only_what_may_pass(monkeypatch):
    monkeypatch.setattr(store, "TIMEOUT_SECONDS", 0.01)
    tries = []

    async def failing(problem):
        tries.append(problem)
        await (asyncio.Event().wait() if problem is None else asyncio.sleep(0))
        raise problem()

    assert await store.with_one_retry(lambda: failing(None)) is None
    assert await store.with_one_retry(lambda: failing(UNAVAILABLE)) is None
    with pytest.raises(Refusal):
        await store.with_one_retry(lambda: failing(FORBIDDEN))
    assert tries == [None, None, UNAVAILABLE, UNAVAILABLE, FORBIDDEN]


async def test_a_review_sent_many_times_counts_once_with_its_own_time(learner, stack):
    [card_id] = await add(learner, "book")
    made = datetime.now(UTC)
    body = {"card_id": card_id, "rating": "good", "reviewed_at": made.isoformat()}
    sends = (learner.request("POST", "/v1/flashcards/reviews", key="once", json=body) for _ in range(6))
    first, *others = map(ok, await asyncio.gather(*sends))
    assert others == [first] * 5
    assert datetime.fromisoformat(first["due"]) == made + timedelta(minutes=10)
    assert [name for name, _ in await events_of(stack, "lesson", learner.id)].count("FlashcardReviewed") == 1


async def test_the_caps_bound_the_queue_and_undo_gives_their_room_back(learner):
    first, second, _ = await add(learner, "a", "b", "c")
    ok(await learner.request("PUT", "/v1/flashcards/caps", json={"daily_cards": "۱۰", "daily_new": "٢"}))

    async def queue():
        return [card["front"] for card in (await learner.get("/v1/flashcards/queue"))["cards"]]

    assert await queue() == ["a", "b"]
    done, _ = await rate(learner, first, "easy"), await rate(learner, second, "again")
    assert await queue() == ["b"]
    forecast = await learner.get("/v1/flashcards/forecast", days=10)
    assert [day["cards"] for day in forecast["due"]][2:] == [0, 0, 0, 0, 0, 0, 1, 0]
    assert (sum(day["cards"] for day in forecast["due"]), forecast["reviewed"][0]["cards"]) == (2, 2)
    await learner.post("/v1/flashcards/reviews/undo", {"card_id": first, "review_id": done["review_id"]})
    assert await queue() == ["b", "a"]


async def test_a_stale_edit_keeps_the_review_and_a_second_one_conflicts(learner):
    [card_id] = await add(learner, "book")
    path, edit = f"/v1/flashcards/cards/{card_id}", {"front": "book", "back": "کتاب", "expected_version": 1}
    reviewed = await rate(learner, card_id)
    ok(await learner.request("PUT", path, json=edit))
    conflict = await learner.request("PUT", path, json=edit | {"back": "دفتر"})
    card = await learner.get(path)
    assert (conflict.status_code, conflict.json()["code"]) == (409, "EDIT_CONFLICT")
    assert (card["back"], card["due"], card["version"]) == ("کتاب", reviewed["due"], 2)


async def test_search_ignores_how_persian_is_typed(learner):
    await learner.post(
        "/v1/flashcards", {"cards": [{"front": "a book", "back": "یک کتاب"}, {"front": "I go", "back": "می‌روم"}]}
    )
    assert await fronts(learner, query="يك كتاب") == await fronts(learner, query="BOOK") == ["a book"]
    assert await fronts(learner, query="میروم") == await fronts(learner, query="می روم") == ["I go"]
    assert (await learner.get("/v1/flashcards", query="go"))["cards"][0]["back"] == "می‌روم"
    assert await fronts(learner, query=".*") == []


async def test_an_import_does_what_its_preview_said_and_never_twice(learner):
    file = ("".join(f"word {n}\tمعنی\n" for n in range(1100)) + "word 0\tدیگر\nalone\n").encode()
    preview = ok(await upload(learner, file, preview=True))
    assert await fronts(learner) == []
    done = ok(await upload(learner, file))
    assert (preview | {"status": "partial"}, done["saved_count"]) == (done, 1100)
    assert [(it["reason"], it["lines"]) for it in done["skipped"]] == [
        ("DUPLICATE_FRONT", [1101]),
        ("EMPTY_BACK", [1102]),
    ]
    assert ok(await upload(learner, file))["status"] == "failed"
    assert ok(await upload(learner, file, merge=True))["merged_count"] == 1
    assert (await upload(learner, b"nothing")).json()["code"] == "NO_CARDS"
    card = await learner.post("/v1/flashcards/exports", {"format": "csv"})
    exported = await learner.request("GET", (await learner.confirm(card))["result"]["download"])
    assert exported.text.count("معنی") == 1100


async def test_the_longest_cards_still_fit_the_messages(learner):
    file = "".join(f"{n:03}{'ر' * 497}\t{'پ' * 500}\t{'م' * 1500}\n" for n in range(300)).encode()
    done = ok(await upload(learner, file))
    page = await learner.get("/v1/flashcards", limit=500)
    assert (done["saved_count"], done["shortened_examples"]) == (300, 300)
    assert page["next"] == 301 - len(page["cards"])


async def test_an_export_needs_its_owners_card_and_imports_back_as_nothing_new(learner, people):
    await learner.begin()
    card = await learner.post("/v1/flashcards/exports", {"format": "apkg"})
    assert (await learner.get("/v1/flashcards/summary"))["export"] is None
    download = (await learner.confirm(card))["result"]["download"]
    assert (await (await people()).request("GET", download)).status_code == 404
    again = ok(await upload(learner, (await learner.request("GET", download)).content))
    assert [(it["reason"], it["count"]) for it in again["skipped"]] == [("ALREADY_SAVED", again["found"])]


async def test_a_deletion_spares_cards_added_after_its_preview(learner):
    await add(learner, "a", "b")
    card = await learner.post("/v1/flashcards/deletions", {"everything": True})
    await add(learner, "c")
    assert (await learner.confirm(card))["result"] == {"deleted_count": 2}
    assert await fronts(learner) == ["c"]
    assert (await learner.request("POST", "/v1/flashcards/deletions", json={})).status_code == 422


async def test_a_deletion_too_large_for_one_commit_is_whole(learner):
    ok(await upload(learner, "".join(f"word {n}\tمعنی\n" for n in range(2600)).encode()))
    await add(learner, "mine")
    card = await learner.post("/v1/flashcards/deletions", {"source": "import"})
    assert (await learner.confirm(card))["result"] == {"deleted_count": 2600}
    summary = await learner.get("/v1/flashcards/summary")
    assert (await fronts(learner), summary["total"], summary["unseen"]) == (["mine"], 1, 1)


async def test_a_deck_is_its_learners_alone(learner, people):
    [card_id] = await add(learner, "mine")
    assert (await (await people()).request("GET", f"/v1/flashcards/cards/{card_id}")).status_code == 404
    assert (await (await people("auditor")).request("GET", "/v1/flashcards")).status_code == 403
    assert (await (await people("teacher")).get("/v1/words", word="flat"))["entries"]


async def test_a_closed_book_test_locks_cards_and_words_but_loses_no_review(learner, stack):
    [card_id] = await add(learner, "book")
    storage = storage_of(stack, "grading")
    with closing(storage.client):
        context = Context(storage, None, Call(person=learner.id, command_id=new_id()))
        await context.execute(LOCKS, learner.id, Lock("exam", context.at + timedelta(minutes=5)))
    for path in ("/v1/words?word=book", "/v1/flashcards", "/v1/flashcards/queue", f"/v1/flashcards/cards/{card_id}"):
        assert (await learner.request("GET", path)).json()["code"] == "LOCKED_DURING_TEST"
    assert (await rate(learner, card_id))["due"]
