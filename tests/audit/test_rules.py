from datetime import date, timedelta

from pelleh.launcher.log_files import rotate
from pelleh_audit.privacy.erasure_rules import ERASURE, ErasureCompleted, ErasureOrdered, PersonErased
from pelleh_shared.contracts.audit import RequestNote
from pelleh_shared.ids import now
from pelleh_shared.runtime.notes import Notes

NOW = now()
ORDERED = ErasureOrdered(receipt_id="card", person="someone", at=NOW)
ERASED = PersonErased(at=NOW, removed={"lesson": 3})
COMPLETED = ErasureCompleted(at=NOW, removed={"lesson": 1})


def failure(caller=None, route="GET /v1/me"):
    return RequestNote(kind="request_failed", route=route, code="NOT_SIGNED_IN", status=401, caller=caller, at=NOW)


def drained(notes, at):
    due = notes.due(at)
    notes.sent(len(due))
    return due


def test_an_erasure_takes_each_step_once_and_in_order():
    steps = [ORDERED, ERASED, COMPLETED]
    for taken in range(4):
        erasure = ERASURE.fold(steps[:taken])
        assert [step for step in steps if ERASURE.decide(erasure, step)] == steps[taken : taken + 1]
    assert (erasure.receipt.status, erasure.receipt.removed) == ("complete", {"lesson": 4})


def test_an_anonymous_flood_is_a_few_counts_every_five_minutes():
    notes, stored = Notes(), []
    for second in range(301):
        for route in range(30):
            notes.add(failure(route=f"GET /{route}"))
        stored += drained(notes, NOW + timedelta(seconds=second))
    assert len(stored) == 22
    assert sum(note.count for note in stored) == 301 * 30


def test_a_signed_in_callers_failures_are_only_counted_past_thirty_an_hour():
    notes = Notes()
    for _ in range(100):
        notes.add(failure("someone"))
    assert [(note.caller, note.count) for note in drained(notes, NOW)] == [("someone", 1)] * 30 + [(None, 70)]


def test_actions_are_stored_as_counts_at_most_every_five_minutes():
    notes, stored = Notes(), []
    for second in range(301):
        notes.count("request_received", "submit_quiz")
        stored += drained(notes, NOW + timedelta(seconds=second))
    assert [(note.kind, note.count) for note in stored] == [("request_received", 1), ("request_received", 300)]


def test_notes_wait_until_audit_has_taken_them():
    notes = Notes()
    notes.add(failure("someone"))
    assert notes.due(NOW) == drained(notes, NOW) != ()
    assert notes.due(NOW) == ()


def test_a_log_line_is_kept_for_thirty_days(tmp_path):
    first = date(2027, 1, 1)
    with (tmp_path / "lesson.log").open("a") as held_open:
        for day in range(31):
            rotate(tmp_path, first + timedelta(days=day))
            print(day, file=held_open, flush=True)
    assert sorted(int(file.read_text()) for file in tmp_path.rglob("*.log")) == list(range(1, 31))


def test_logs_left_by_a_long_stop_go_at_the_next_start(tmp_path):
    rotate(tmp_path, date(2027, 1, 1))
    (tmp_path / "lesson.log").write_text("old")
    rotate(tmp_path, date(2027, 6, 1))
    assert [file.read_text() for file in tmp_path.rglob("*.log")] == [""]
