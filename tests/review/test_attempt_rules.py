from datetime import UTC, datetime, timedelta

from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st

from pelleh_grading.attempts.rules import (
    ATTEMPT,
    ApplyRuling,
    ApplyVariant,
    Grade,
    GradeReplacement,
    MoveOn,
    Prepare,
)
from pelleh_grading.attempts.state import MarkRevised, MarksWithheld, ReplacementDrawn, VariantsPinned
from pelleh_shared.contracts.notices import NoticeRaised
from pelleh_shared.contracts.quizzes import LessonRequested, QuizGraded, QuizHeld, QuizOrder, QuizRegraded
from pelleh_shared.course.question import Question
from pelleh_shared.store.commit import without_raw
from tests.support.deciders import given

NOW, WAIT = datetime(2027, 1, 2, tzinfo=UTC), timedelta(hours=48)
RIGHT, UNLISTED, WRONG = "I opened the window.", "Well, I opened the window.", "banana"
BANK = [Question(type="translation", prompt=f"پنجره {n}", accepted=(RIGHT,), why="گذشته") for n in range(14)]
ORDER = QuizOrder(size=10, difficulty=2, dialect="american", passing_score=80)
PREPARE = Prepare(LessonRequested(delivery_id="d", lesson_id="a2-01", failures=0, quiz=ORDER), BANK, "seed")
OPEN = given(ATTEMPT).after(PREPARE)
IDS = list(OPEN.state.keys)
ALONE, IN_CLASS = MoveOn(NOW, None, BANK, "seed"), MoveOn(NOW, WAIT, BANK, "seed")


def answered(*first):
    return Grade(dict(zip(IDS, [*first, *[RIGHT] * (10 - len(first))], strict=True)))


def replaced(scenario, answer):
    return scenario.after(GradeReplacement(scenario.state.unanswered_replacement, answer))


HELD = OPEN.after(answered(UNLISTED, WRONG, WRONG))


def test_a_result_is_held_only_if_the_flagged_answers_could_change_pass_or_fail():
    OPEN.when(answered(UNLISTED, WRONG)).then(QuizGraded)
    OPEN.when(answered(UNLISTED, WRONG, WRONG)).then(MarksWithheld)
    OPEN.when(answered(UNLISTED, WRONG, WRONG, WRONG)).then(QuizGraded)


def test_a_replacement_takes_the_flagged_answers_place():
    asked = HELD.after(ALONE)
    assert asked.state.hold.replacement.id not in IDS
    passed, failed = replaced(asked, RIGHT).state.result, replaced(asked, WRONG).state.result
    assert (passed.score, passed.passed, failed.score, failed.passed) == (80, True, 70, False)
    assert [mark.question_id for mark in passed.set_aside] == [IDS[0]]


def test_after_two_replacements_the_result_is_told_and_unchecked_answers_earn_no_pass():
    twice = replaced(replaced(HELD.after(ALONE), UNLISTED).after(ALONE), UNLISTED)
    assert twice.state.is_held
    result = twice.after(ALONE).state.result
    assert (result.score, result.passed) == (70, False)


def test_a_replacement_typed_on_the_persian_layout_is_asked_again():
    again = replaced(HELD.after(ALONE), "اثممخ")
    assert again.state.hold.retype
    assert replaced(again, RIGHT).state.result.passed


def test_a_class_waits_for_its_teacher_but_not_for_ever():
    waiting = HELD.after(IN_CLASS)
    assert waiting.state.hold.teacher_until == NOW + WAIT
    waiting.when(MoveOn(NOW + WAIT - timedelta(seconds=1), None, BANK, "seed")).then()
    waiting.when(MoveOn(NOW + WAIT, None, BANK, "seed")).then(ReplacementDrawn, QuizHeld, NoticeRaised)


def test_a_ruling_releases_a_result_only_once_pass_or_fail_is_certain():
    waiting = OPEN.after(answered(UNLISTED, UNLISTED, WRONG, WRONG), IN_CLASS)
    [revised] = waiting.when(ApplyRuling(IDS[0], "correct", "خوب")).events
    assert (revised.raw, revised.private_raw) == (None, "خوب")
    waiting.when(ApplyRuling(IDS[0], "incorrect", "نه")).then(MarkRevised, QuizGraded, NoticeRaised)


def test_a_refused_answer_leaves_the_learner_their_replacement():
    refused = HELD.after(ALONE, ApplyRuling(IDS[0], "incorrect", "نه"))
    assert replaced(refused, RIGHT).state.result.passed


def test_a_failed_replacement_does_not_undo_an_answer_later_found_right():
    [_, regraded, _] = replaced(HELD.after(ALONE), WRONG).when(ApplyRuling(IDS[0], "correct", "خوب")).events
    assert (regraded.score, regraded.newly_passed) == (80, True)


def test_a_variant_makes_a_new_key_version_and_regrades_only_the_answers_that_it_lifts():
    graded = OPEN.after(answered(UNLISTED, WRONG))
    graded.when(ApplyVariant(IDS[0], UNLISTED)).then(VariantsPinned, MarkRevised, QuizRegraded, NoticeRaised)
    graded.when(ApplyVariant(IDS[1], UNLISTED)).then()
    after = graded.after(ApplyVariant(IDS[0], UNLISTED)).state
    assert after.result.score == 90
    assert after.marks[IDS[0]].question_version != graded.state.marks[IDS[0]].question_version


def test_a_variant_reaches_a_quiz_that_is_still_open():
    assert OPEN.after(ApplyVariant(IDS[0], UNLISTED), answered(UNLISTED)).state.result.score == 100


def test_a_held_result_is_still_told_after_its_answers_have_expired():
    history = [*given(ATTEMPT).when(PREPARE).events, *OPEN.when(answered(UNLISTED, WRONG, WRONG)).events]
    expired = given(ATTEMPT, *map(without_raw, history)).after(ALONE)
    assert replaced(expired, RIGHT).state.result.score == 80


ANSWERS = st.sampled_from([RIGHT, RIGHT, UNLISTED, WRONG])
RULINGS = st.builds(
    ApplyRuling, st.sampled_from(IDS), st.sampled_from(["correct", "partially_correct", "incorrect"]), st.just("چون")
)


@settings(derandomize=True, max_examples=60, deadline=None)
@for_all(st.lists(ANSWERS, max_size=6), st.tuples(ANSWERS, ANSWERS), st.lists(RULINGS, max_size=4))
def test_every_attempt_ends_within_two_replacements_and_no_ruling_lowers_its_score(first, replacements, rulings):
    attempt = OPEN.after(answered(*first), ALONE)
    for answer in replacements:
        attempt = replaced(attempt, answer).after(ALONE)
    scores = [attempt.state.result.score]
    for ruling in rulings:
        attempt = attempt.after(ruling)
        scores.append(attempt.state.result.score)
    assert scores == sorted(scores)


@settings(derandomize=True, max_examples=60, deadline=None)
@for_all(st.text(min_size=1, max_size=40).map(lambda text: " ".join(f"a{text}".split())))
def test_any_text_accepted_into_a_key_is_then_correct_and_spoils_no_other_answer(text):
    amended = OPEN.after(ApplyVariant(IDS[0], text), ApplyVariant(IDS[1], text), ApplyVariant(IDS[2], text))
    marks = amended.after(answered(text, "i opened the window", "I opend the window")).state.marks
    assert not marks or [marks[id_].points for id_ in IDS[:3]] == [1, 1, 0.5]
