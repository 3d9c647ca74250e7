from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import fsrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_lesson.course import lesson_ids
from pelleh_lesson.flashcards import rows
from pelleh_lesson.flashcards.events import Newcomer
from pelleh_lesson.flashcards.from_lessons import lesson_cards
from pelleh_lesson.flashcards.rules import DECK, AsOf, JoinLesson, KeepMistakes, Rate, Remove, Rewrite, Undo
from pelleh_lesson.flashcards.saving import Save, fault_of, sort_out
from pelleh_lesson.flashcards.scheduling import reviewed
from pelleh_lesson.words import look_up
from pelleh_shared.contracts.flashcard_reviews import RATINGS
from pelleh_shared.contracts.flashcards import MAX_DECK, MAX_PER_LESSON
from pelleh_shared.refusal import Refusal

ZONE = "Asia/Tehran"


def tehran(day, hour, minute=0):
    return datetime(2027, 7, day, hour, minute, tzinfo=ZoneInfo(ZONE)).astimezone(UTC)


def card(front, back="معنی", **more):
    return Newcomer(**{"card_id": front or "blank", "front_key": front, "front": front, "back": back} | more)


class Given:
    """A deck and its rows, folded in memory."""

    def __init__(self, *fronts, source="own"):
        self.deck, self.rows = DECK.initial, {}
        self.when(Save(tuple(map(card, fronts)), source))

    def when(self, order):
        events = DECK.decide(self.deck, AsOf(self.deck.revision, order))
        self.deck = DECK.fold(events, self.deck)
        for event in (event for event in events if isinstance(event, rows.CARDS.events)):
            for key in rows.CARDS.keys(event):
                self.rows[key] = rows.evolve(self.rows.get(key), event, {"at": tehran(1, 5)}, key)
        return events

    def save(self, *cards, source="own", **options):
        return Save(cards, source, known=tuple(filter(None, self.rows.values())), **options)

    def rate(self, front, rating, at, review_id=None, now=None):
        return self.when(Rate(self.rows[front], rating, review_id or str(at), at, now or at, ZONE))

    def reasons(self, order):
        return [rejected.reason for rejected in sort_out(self.deck, order).rejected]


def test_a_face_has_one_to_five_hundred_characters():
    deck = Given()
    order = deck.save(card(""), card("a", "\u200c"), card("b", "x" * 501), card("c" * 500, "x" * 500))
    assert deck.reasons(order) == ["EMPTY_FRONT", "EMPTY_BACK", "FACE_TOO_LONG"]


def test_the_limit_of_thirty_is_per_lesson():
    deck, cards = Given(), [card(f"word{n}") for n in range(31)]
    assert deck.reasons(deck.save(*cards, lesson_id="a1-01")) == ["LESSON_FULL"]
    assert deck.reasons(deck.save(*cards[:3], lesson_id="a1-01", in_lesson=28)) == ["LESSON_FULL"]
    assert deck.reasons(deck.save(*cards)) == []
    deck.deck = deck.deck.but(total=MAX_DECK - 30)
    assert deck.reasons(deck.save(*cards)) == ["DECK_FULL"]


def test_a_duplicate_front_in_a_lesson_is_refused_or_merged():
    deck = Given("book")
    twin = card("book", "رزرو کردن", card_id="twin", tags=("verb",))
    assert deck.reasons(deck.save(twin, card("book"))) == ["DUPLICATE_FRONT", "ALREADY_SAVED"]
    assert deck.reasons(deck.save(twin, lesson_id="a2-11")) == []
    deck.when(deck.save(twin, merge=True))
    assert (deck.rows["book"].back, deck.rows["book"].tags, deck.deck.total) == ("معنی\nرزرو کردن", ("verb",), 1)
    assert deck.when(deck.save(twin, merge=True)) == []


def test_a_reteaching_does_not_bring_back_deleted_cards():
    deck = Given()
    deck.when(JoinLesson("a1-01", "first", deck.save(card("a"), source="lesson", lesson_id="a1-01")))
    deck.when(Remove((deck.rows["a"],)))
    deck.when(JoinLesson("a1-01", "second", deck.save(card("a"), source="lesson", lesson_id="a1-01")))
    assert (deck.deck.total, deck.deck.unseen, deck.deck.course_lesson("second")) == (0, 0, "a1-01")


def test_a_mistake_made_again_comes_back_at_once():
    deck = Given("q", source="mistake")
    deck.rate("q", "easy", tehran(1, 9))
    deck.when(KeepMistakes(deck.save(card("q", card_id="other"), source="mistake"), tehran(3, 9), ZONE, "r"))
    assert (deck.deck.total, deck.rows["q"].due) == (1, tehran(3, 9, 10))


def test_the_study_day_turns_at_four():
    late, overnight = Given("a"), Given("a")
    late.rate("a", "good", tehran(1, 23, 50))
    late.rate("a", "good", tehran(2, 0, 20))
    overnight.rate("a", "good", tehran(1, 22))
    overnight.rate("a", "good", tehran(2, 8))
    assert list(late.deck.days) == [date(2027, 7, 1)]
    assert list(overnight.deck.days) == [date(2027, 7, 1), date(2027, 7, 2)]
    assert (late.rows["a"].due, overnight.rows["a"].due) == (tehran(3, 4), tehran(9, 4))


def test_nine_at_night_in_a_tehran_july_is_half_past_five_utc():
    assert reviewed(None, "easy", datetime(2027, 7, 1, 17, 30, tzinfo=UTC), ZONE).due == datetime(
        2027, 7, 9, 0, 30, tzinfo=UTC
    )
    assert tehran(1, 21) == datetime(2027, 7, 1, 17, 30, tzinfo=UTC)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 40), st.sampled_from(RATINGS)), max_size=12))
def test_reviews_at_one_hour_of_the_day_follow_the_library_exactly(history):
    scheduler, theirs, ours, at = fsrs.Scheduler(enable_fuzzing=False), fsrs.Card(1), None, tehran(1, 4)
    for days, rating in history:
        at += timedelta(days=days)
        theirs, _ = scheduler.review_card(theirs, fsrs.Rating[rating.title()], at)
        ours = reviewed(ours, rating, at, ZONE)
        assert (ours.due, ours.stability, ours.difficulty) == (theirs.due, theirs.stability, theirs.difficulty)


def test_undo_restores_the_card_and_the_day_one_review_at_a_time():
    deck = Given("a")
    before = deck.rows["a"]
    deck.rate("a", "again", tehran(1, 9), "first")
    deck.rate("a", "good", tehran(1, 10), "second")
    with pytest.raises(Refusal, match="UNDO_CONFLICT"):
        deck.when(Undo(deck.rows["a"], "first"))
    deck.when(Undo(deck.rows["a"], "second"))
    deck.when(Undo(deck.rows["a"], "first"))
    assert (deck.rows["a"], deck.deck.days, deck.deck.unseen) == (before, {}, 1)


def test_a_wrong_clock_or_a_late_review_never_turns_memory_back():
    deck = Given("a")
    [ahead] = deck.rate("a", "good", tehran(30, 9), now=tehran(5, 9))
    [late] = deck.rate("a", "good", tehran(2, 9), now=tehran(5, 10))
    assert (ahead.made_at, late.made_at, late.after.reviewed_at) == (tehran(5, 9), tehran(2, 9), tehran(5, 9))


def test_an_edit_may_not_copy_another_front():
    deck = Given("a", "b")
    with pytest.raises(Refusal, match="DUPLICATE_FRONT"):
        deck.when(Rewrite(deck.rows["a"], card("b", card_id="a"), 1, (deck.rows["b"],)))


def test_an_order_about_an_older_deck_is_refused():
    deck = Given("a")
    with pytest.raises(Refusal, match="DECK_MOVED"):
        DECK.decide(deck.deck, AsOf(0, Remove((deck.rows["a"],))))


def test_every_lesson_fits_the_deck():
    for lesson_id in lesson_ids():
        cards = lesson_cards(lesson_id, "british")
        assert len(cards) <= MAX_PER_LESSON
        assert not any(map(fault_of, cards))


@pytest.mark.parametrize(
    ("typed", "american", "british"),
    [
        ("Colour", "color", "colour"),
        ("color", "color", "colour"),
        ("lift", "elevator", "lift"),
        ("بنزين", "gas", "petrol"),
    ],
)
def test_a_word_is_found_in_either_dialect_or_in_persian(typed, american, british):
    found = look_up(typed)
    assert found.exact
    assert (american, british) in [(entry.american, entry.british) for entry in found.entries]


def test_an_unknown_word_gets_suggestions_and_no_invented_meaning():
    assert (look_up("elevater").exact, look_up("elevater").entries[0].word) == (False, "elevator")
    assert look_up("zzqx").entries == look_up("?").entries == ()
