"""Replays a log of real reviews through the deck's rules and rows, beside the `fsrs` library on its own."""

import csv
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import fsrs
import typer

from pelleh_lesson.flashcards import rows
from pelleh_lesson.flashcards.rows import Row
from pelleh_lesson.flashcards.rules import DECK, AsOf, Rate
from pelleh_shared.contracts.flashcard_reviews import RATINGS


def main(log: Path, zone: str = "Asia/Tehran") -> None:
    """LOG is a CSV file with card_id, review_rating (1 to 4) and review_time."""
    reviews = sorted(
        (datetime.fromisoformat(row["review_time"]).astimezone(UTC), row["card_id"], int(row["review_rating"]))
        for row in csv.DictReader(log.read_text(encoding="utf-8-sig").splitlines())
    )
    scheduler, deck = fsrs.Scheduler(enable_fuzzing=False), DECK.initial
    ours: dict[str, Any] = {}
    by_day: dict[str, fsrs.Card] = {}
    by_clock: dict[str, fsrs.Card] = {}
    same_by_day = same_by_clock = 0
    for number, (at, card_id, rating) in enumerate(reviews):
        blank = {"card_id": card_id, "front": "", "back": "", "front_key": "", "source": "own", "number": 0}
        row = ours.get(card_id) or Row.model_validate(blank | {"added_at": at})
        [event] = DECK.decide(deck, AsOf(deck.revision, Rate(row, RATINGS[rating - 1], str(number), at, at, zone)))
        deck = DECK.evolve(deck, event)
        # Through JSON, as the stored row goes.
        row = ours[card_id] = Row.model_validate_json(rows.evolve(row, event, {}, card_id).model_dump_json())
        day_start = datetime.combine((at.astimezone(ZoneInfo(zone)) - timedelta(hours=4)).date(), time(4), UTC)
        wait = row.due - at if row.memory.is_stepping else row.due.astimezone(ZoneInfo(zone)).date() - day_start.date()
        theirs = by_day[card_id] = rate(scheduler, by_day.get(card_id), rating, day_start)
        same_by_day += (wait, row.memory.stability, row.memory.difficulty, row.memory.state) == (
            theirs.due - day_start, theirs.stability, theirs.difficulty, theirs.state,
        )  # fmt: skip
        by_clock[card_id] = rate(scheduler, by_clock.get(card_id), rating, at)
        same_by_clock += wait == by_clock[card_id].due - at
    print(f"{len(reviews):,} reviews of {len(ours):,} cards, with study days in {zone}")
    print(f"same interval, stability, difficulty and state as the library given study days: {same_by_day:,}")
    print(f"same interval as the library given clock times, which counts whole 24 hours: {same_by_clock:,}")
    raise typer.Exit(same_by_day != len(reviews))


def rate(scheduler: fsrs.Scheduler, card: fsrs.Card | None, rating: int, at: datetime) -> fsrs.Card:
    return scheduler.review_card(card or fsrs.Card(card_id=0), fsrs.Rating(rating), at)[0]


if __name__ == "__main__":
    typer.run(main)
