"""What follows from new marks: a result, a wait, or a regrade."""

from collections.abc import Sequence
from functools import reduce

from pelleh_grading.attempts.marking import score_of
from pelleh_grading.attempts.state import MOST_REPLACEMENTS, Attempt, best_possible_score, counted, evolve, in_doubt
from pelleh_grading.attempts.wording import REPLACEMENT_NOTICE, RESULT_NOTICE
from pelleh_grading.grader import GRADER_VERSION, describe, is_topic
from pelleh_shared.contracts.notices import NoticeRaised
from pelleh_shared.contracts.quizzes import Mark, QuizGraded, QuizHeld, QuizPrepared, QuizRegraded
from pelleh_shared.course.terms import is_level_test
from pelleh_shared.messages import Event


def with_outcome(attempt: Attempt, quiz: QuizPrepared, events: Sequence[Event]) -> list[Event]:
    """The events, and the result too unless it has to be held."""
    after = reduce(evolve, events, attempt)
    result = result_of(after, quiz)
    if attempt.result and result.score < attempt.result.score:
        return [*events]
    if attempt.result:
        return [*events, QuizRegraded(**dict(result.but(raw=None)), previous_score=attempt.result.score)]
    # A replacement question that the learner was shown stays theirs to answer, unless they pass without it.
    could_pass = after.unanswered_replacement or best_possible_score(after.places) >= quiz.passing_score
    return [*events] if could_pass and not result.passed else [*events, result]


def announced(events: list[Event]) -> list[Event]:
    """For news that comes while the learner is away."""
    match events:
        case [*_, QuizGraded() | QuizHeld() as news]:
            text = RESULT_NOTICE if isinstance(news, QuizGraded) else REPLACEMENT_NOTICE
            return [*events, NoticeRaised(text_fa=text, link=f"/results/{news.delivery_id}")]
    return events


def result_of(attempt: Attempt, quiz: QuizPrepared) -> QuizGraded:
    places = attempt.places
    marks = _scored_marks(attempt, quiz)
    score = score_of(marks)
    codes = (code for mark in marks if not mark.needs_review for code in mark.error_codes)
    return QuizGraded(
        delivery_id=quiz.delivery_id,
        lesson_id=quiz.lesson_id,
        score=score,
        passing_score=quiz.passing_score,
        passed=score >= quiz.passing_score,
        grader_version=GRADER_VERSION,
        marks=marks,
        set_aside=tuple(mark for place in places for mark in place if mark not in marks),
        error_titles=tuple(dict.fromkeys(describe(code)[0] for code in codes if is_topic(code))),
        raw=attempt.remarks,
    )


def _scored_marks(attempt: Attempt, quiz: QuizPrepared) -> tuple[Mark, ...]:
    """A level test that has used up its replacements is scored on the answers that could be checked."""
    checked = [place for place in attempt.places if not in_doubt(place)]
    used_up = len(attempt.replacements) >= MOST_REPLACEMENTS and not attempt.unanswered_replacement
    enough = 2 * len(checked) > len(attempt.places)
    return tuple(map(counted, checked if used_up and enough and is_level_test(quiz.lesson_id) else attempt.places))
