"""What follows from new marks: a result, a wait, or a regrade."""

from collections.abc import Sequence
from functools import reduce

from pelleh_grading.attempts.marking import score_of
from pelleh_grading.attempts.state import Attempt, best_possible_score, counted, evolve
from pelleh_grading.attempts.wording import REPLACEMENT_NOTICE, RESULT_NOTICE
from pelleh_grading.grader import GRADER_VERSION, describe
from pelleh_shared.contracts.notices import NoticeRaised
from pelleh_shared.contracts.quizzes import QuizGraded, QuizHeld, QuizPrepared, QuizRegraded
from pelleh_shared.messages import Event


def with_outcome(attempt: Attempt, quiz: QuizPrepared, events: Sequence[Event]) -> list[Event]:
    """The events, and the result too unless it has to be held."""
    after = reduce(evolve, events, attempt)
    result = result_of(after, quiz)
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
    marks = tuple(map(counted, places))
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
        set_aside=tuple(mark for place, best in zip(places, marks, strict=True) for mark in place if mark is not best),
        error_titles=tuple(dict.fromkeys(describe(code)[0] for code in codes)),
        raw=attempt.remarks,
    )
