"""An attempt is prepared once and graded once. It is held while flagged answers could change pass or fail."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random

from pelleh_grading.attempts import forms
from pelleh_grading.attempts.marking import mark, needs_retyping, reviewed
from pelleh_grading.attempts.results import announced, result_of, with_outcome
from pelleh_grading.attempts.state import (
    CATEGORY,
    MOST_REPLACEMENTS,
    Attempt,
    MarkRevised,
    MarksWithheld,
    Replacement,
    ReplacementDrawn,
    Variants,
    VariantsPinned,
    evolve,
    in_doubt,
)
from pelleh_shared.contracts.quizzes import Hold, LessonRequested, QuizHeld, QuizPrepared, RetypeRequested, Status
from pelleh_shared.course.question import Question
from pelleh_shared.messages import Event
from pelleh_shared.runtime.decider import Decider


@dataclass(frozen=True)
class Prepare:
    request: LessonRequested
    bank: Sequence[Question]
    seed: str
    variants: Variants = field(default_factory=dict)


@dataclass(frozen=True)
class Grade:
    answers: dict[str, str]


@dataclass(frozen=True)
class MoveOn:
    """Find a held result its next step."""

    at: datetime
    teacher_wait: timedelta | None
    """None for a learner with no teacher."""
    bank: Sequence[Question]
    seed: str
    variants: Variants = field(default_factory=dict)


@dataclass(frozen=True)
class GradeReplacement:
    question_id: str
    answer: str


@dataclass(frozen=True)
class ApplyRuling:
    question_id: str
    status: Status
    reason: str | None
    by_key: bool = False


@dataclass(frozen=True)
class ApplyVariant:
    question_id: str
    text: str


Order = Prepare | Grade | MoveOn | GradeReplacement | ApplyRuling | ApplyVariant


def decide(attempt: Attempt, order: Order) -> list[Event]:
    quiz = attempt.quiz
    if quiz is None:
        return _prepared(order) if isinstance(order, Prepare) else []
    match order:
        case Grade(answers) if not attempt.marks:
            return _graded(attempt, quiz, answers)
        case MoveOn() if attempt.is_held and not attempt.unanswered_replacement:
            moved = _moved_on(attempt, quiz, order)
            return announced(moved) if attempt.hold and attempt.hold.teacher_until else moved
        case GradeReplacement(id_, answer) if attempt.hold and attempt.unanswered_replacement == id_:
            if needs_retyping(attempt.keys[id_], answer):
                return [QuizHeld(delivery_id=quiz.delivery_id, hold=attempt.hold.but(retype=True))]
            return with_outcome(attempt, quiz, [_marked(attempt, quiz, {id_: answer})])
        case ApplyRuling(id_) if id_ in attempt.marks and not (order.by_key and attempt.marks[id_].points == 1):
            return announced(with_outcome(attempt, quiz, [_ruled(attempt, order)]))
        case ApplyVariant(id_, text) if id_ in attempt.keys and text not in attempt.variants.get(id_, ()):
            return announced(_with_variant(attempt, quiz, id_, text))
    return []


def _prepared(prepare: Prepare) -> list[Event]:
    request, order, random = prepare.request, prepare.request.quiz, Random(prepare.seed)
    keys = {forms.question_id(question): question for question in forms.draw(prepare.bank, order, random)}
    prepared = QuizPrepared(
        delivery_id=request.delivery_id,
        lesson_id=request.lesson_id,
        passing_score=order.passing_score,
        dialect=order.dialect,
        questions=tuple(
            forms.shown(one, order.dialect, random, repeated=id_ in order.seen) for id_, one in keys.items()
        ),
        seen=order.seen,
        private=keys,
    )
    return [prepared, *_pinned(prepare.variants, *keys)]


def _graded(attempt: Attempt, quiz: QuizPrepared, given: dict[str, str]) -> list[Event]:
    keys = attempt.keys
    answers = {id_: given.get(id_, "") for id_ in keys}
    if retype := tuple(id_ for id_, answer in answers.items() if needs_retyping(keys[id_], answer)):
        return [RetypeRequested(delivery_id=quiz.delivery_id, question_ids=retype)]
    # A result that is told at once holds its marks itself.
    return with_outcome(attempt, quiz, [_marked(attempt, quiz, answers)])[-1:]


def _marked(attempt: Attempt, quiz: QuizPrepared, answers: dict[str, str]) -> MarksWithheld:
    keys = attempt.keys
    marked = [mark(id_, keys[id_], text, quiz.dialect, attempt.variants.get(id_, ())) for id_, text in answers.items()]
    return MarksWithheld(
        private=tuple(lasting for lasting, _ in marked),
        private_raw={lasting.question_id: remark for lasting, remark in marked},
    )


def _moved_on(attempt: Attempt, quiz: QuizPrepared, order: MoveOn) -> list[Event]:
    if attempt.hold is None and order.teacher_wait:
        return [QuizHeld(delivery_id=quiz.delivery_id, hold=Hold(teacher_until=order.at + order.teacher_wait))]
    if attempt.hold and attempt.hold.teacher_until and order.at < attempt.hold.teacher_until:
        return []
    keys, random = attempt.keys, Random(order.seed)
    spares = [question for question in order.bank if forms.question_id(question) not in keys]
    if len(attempt.replacements) >= MOST_REPLACEMENTS or not spares:
        # Unchecked answers earn no pass. They stay in the queue, and a regrade can still bring it.
        return [result_of(attempt, quiz)]
    flagged = next(place for place in attempt.places if in_doubt(place))[0].question_id
    question = forms.replacement_for(keys[flagged], spares, quiz.seen, random)
    shown = forms.shown(question, quiz.dialect, random, repeated=forms.question_id(question) in quiz.seen)
    return [
        ReplacementDrawn(private=Replacement(question_id=shown.id, question=question, stands_for=flagged)),
        *_pinned(order.variants, shown.id),
        QuizHeld(delivery_id=quiz.delivery_id, hold=Hold(replacement=shown)),
    ]


def _ruled(attempt: Attempt, order: ApplyRuling) -> MarkRevised:
    after = reviewed(attempt.marks[order.question_id], order.status)
    revised = MarkRevised(private=after.but(revised_by="key") if order.by_key else after)
    return revised.but(private_raw=order.reason) if attempt.is_held else revised.but(raw=order.reason)


def _with_variant(attempt: Attempt, quiz: QuizPrepared, id_: str, text: str) -> list[Event]:
    variants = (*attempt.variants.get(id_, ()), text)
    pinned = VariantsPinned(private={id_: variants})
    if id_ not in attempt.marks:
        return [pinned]
    if id_ not in attempt.remarks:
        return []
    again, _ = mark(id_, attempt.keys[id_], attempt.remarks[id_].answer, quiz.dialect, variants)
    if again.points <= attempt.marks[id_].points:
        return []
    # Half a mark does not settle an answer that a person may yet find wholly right.
    flagged = attempt.marks[id_].needs_review and again.points < 1
    return with_outcome(attempt, quiz, [pinned, MarkRevised(private=again.but(revised_by="key", needs_review=flagged))])


def _pinned(variants: Variants, *question_ids: str) -> list[Event]:
    found = {id_: variants[id_] for id_ in question_ids if id_ in variants}
    return [VariantsPinned(private=found)] if found else []


ATTEMPT = Decider(CATEGORY, Attempt(), decide, evolve, keeps_raw=True)
