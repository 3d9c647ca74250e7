"""A learner's feed. Only the events and fields listed here are in it, so no key, answer or held verdict can be."""

from typing import cast

from pydantic.alias_generators import to_snake

from pelleh_audit.ledger.chain import LEDGER, Entry
from pelleh_shared.contracts.feed import FeedEvent, FeedPage, ReadFeed
from pelleh_shared.messages import Json
from pelleh_shared.refusal import Problem
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.commit import unseal_json
from pelleh_shared.store.provenance import note_read

CURSOR_LOST = Problem(
    "CURSOR_LOST", 410, "این نشانگر (after) در رویدادهای این زبان‌آموز نیست. بدون آن، از آغاز بخوانید."
)

_RESULT = ("delivery_id", "lesson_id", "score", "passing_score", "review_topics", "previous_score")
FED: dict[str, tuple[str, ...]] = {
    "PlanApproved": ("plan", "lesson_id"),
    "PlanChanged": ("plan", "lesson_id"),
    "LessonRequested": ("delivery_id", "lesson_id"),
    "LessonReady": ("delivery_id",),
    "LessonCancelled": ("delivery_id",),
    "QuizStarted": ("delivery_id",),
    "QuizSubmitted": ("delivery_id",),
    "ResultAwaited": ("delivery_id",),
    "LessonPassed": _RESULT,
    "ReteachPlanned": _RESULT,
    "ResultRevised": _RESULT,
    "LessonAdvanced": ("lesson_id",),
    "LessonRated": ("lesson_id", "stars"),
    "FlashcardReviewed": ("card_id", "rating"),
    "ReminderFired": ("schedule_id", "type", "due"),
    "ApprovalRequested": ("card_id", "kind", "expires_at"),
    "ApprovalGranted": ("card_id",),
    "ApprovalRejected": (),
}

feature = Feature()


@feature.answers(ReadFeed)
async def read_feed(context: Context, request: ReadFeed) -> FeedPage:
    ledger, own = context.storage.database[LEDGER], {"commit.owner": context.person}
    number, _, commit_id = (request.after or "0").partition("-")
    # A restore gives numbers out again, so the cursor names its commit as well.
    if request.after and not await ledger.find_one(own | {"_id": int(number), "commit._id": commit_id}, ["_id"]):
        raise CURSOR_LOST()
    later = own | {"_id": {"$gt": int(number)}, "commit.types": {"$in": list(FED)}}
    found = await ledger.find(later, sort=[("_id", 1)], limit=request.limit + 1).to_list(None)
    entries, events = cast(list[Entry], found[: request.limit]), []
    for commit in (entry["commit"] for entry in entries):
        note_read([commit["owner"]])
        bodies = await unseal_json(context.storage.vault, commit, raw=False)
        events += [
            FeedEvent(
                event_id=f"{commit['_id']}.{place}",
                type=to_snake(name),
                at=commit["at"],
                cycle=commit.get("cycle"),
                data=_shown(name, bodies[place]),
            )
            for place, name in enumerate(commit["types"])
            if name in FED
        ]
    cursor = f"{entries[-1]['_id']}-{entries[-1]['commit']['_id']}" if entries else request.after
    return FeedPage(events=tuple(events), cursor=cursor, more=len(found) > request.limit)


def _shown(name: str, body: Json) -> Json:
    fields = body | body.get("result", {})
    return {field: fields[field] for field in FED[name] if field in fields}
