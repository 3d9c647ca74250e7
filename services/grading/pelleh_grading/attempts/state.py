"""What is known of one attempt, and what its marks add up to."""

from pelleh_grading.attempts.marking import score_of
from pelleh_shared.contracts.quizzes import Hold, Mark, QuizGraded, QuizHeld, QuizPrepared, QuizRegraded, Remark
from pelleh_shared.course.question import Question
from pelleh_shared.messages import Event, Model

CATEGORY = "attempt"
MOST_REPLACEMENTS = 2

Variants = dict[str, tuple[str, ...]]
"""By question id, the answers that reviewers have accepted into its key."""


class VariantsPinned(Event):
    private: Variants | None = None


class MarksWithheld(Event):
    private: tuple[Mark, ...] | None = None
    private_raw: dict[str, Remark] | None = None


class Replacement(Model):
    question_id: str
    question: Question
    stands_for: str
    """One of the quiz's first questions."""


class ReplacementDrawn(Event):
    private: Replacement | None = None


class MarkRevised(Event):
    private: Mark | None = None
    raw: str | None = None
    """The reviewer's reason. It gives the verdict away, so while the result is held it goes in `private_raw`."""
    private_raw: str | None = None


class Attempt(Model):
    quiz: QuizPrepared | None = None
    variants: Variants = {}
    replacements: tuple[Replacement, ...] = ()
    marks: dict[str, Mark] = {}
    remarks: dict[str, Remark] = {}
    reasons: dict[str, str | None] = {}
    hold: Hold | None = None
    result: QuizGraded | None = None
    first_score: int = 0

    @property
    def keys(self) -> dict[str, Question]:
        first = (self.quiz and self.quiz.private) or {}
        return first | {one.question_id: one.question for one in self.replacements}

    @property
    def is_held(self) -> bool:
        return bool(self.marks) and self.result is None

    @property
    def unanswered_replacement(self) -> str | None:
        return next((one.question_id for one in self.replacements if one.question_id not in self.marks), None)

    @property
    def places(self) -> list[list[Mark]]:
        """For each of the quiz's first questions, its mark and then those of its replacements."""
        places = {question.id: [question.id] for question in (self.quiz.questions if self.quiz else ())}
        for one in self.replacements:
            places[one.stands_for].append(one.question_id)
        return [[self.marks[id_] for id_ in ids if id_ in self.marks] for ids in places.values()]


def counted(place: list[Mark]) -> Mark:
    return max(reversed(place), key=lambda mark: mark.points)


def in_doubt(place: list[Mark]) -> bool:
    return place[-1].needs_review and counted(place).points < 1


def best_possible_score(places: list[list[Mark]]) -> int:
    return score_of(counted(place).but(points=1) if in_doubt(place) else counted(place) for place in places)


def evolve(attempt: Attempt, event: Event) -> Attempt:
    match event:
        case QuizPrepared():
            return attempt.but(quiz=event)
        case VariantsPinned(private=dict(variants)):
            return attempt.but(variants=attempt.variants | variants)
        case MarksWithheld(private=tuple(marks)):
            return _marked(attempt, marks, event.private_raw)
        case ReplacementDrawn(private=Replacement() as replacement):
            return attempt.but(replacements=(*attempt.replacements, replacement))
        case QuizHeld():
            return attempt.but(hold=event.hold)
        case MarkRevised(private=Mark() as mark):
            reasons = attempt.reasons | {mark.question_id: event.raw or event.private_raw}
            return _marked(attempt, (mark,), None).but(reasons=reasons)
        case QuizRegraded():
            return attempt.but(result=event)
        case QuizGraded():
            return _marked(attempt, event.marks, event.raw).but(result=event, hold=None, first_score=event.score)
    return attempt


def _marked(attempt: Attempt, marks: tuple[Mark, ...], remarks: dict[str, Remark] | None) -> Attempt:
    by_question = {mark.question_id: mark for mark in marks}
    return attempt.but(marks=attempt.marks | by_question, remarks=attempt.remarks | (remarks or {}))
