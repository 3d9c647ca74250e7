"""A case is one answer before a reviewer. It opens by a flag or by one appeal, and each opening is decided once.

The result may be held, so all that tells of the answer or its verdict stays in the private parts of the events.
"""

from dataclasses import dataclass
from typing import Literal

from pelleh_grading.attempts.marking import POINTS
from pelleh_grading.reviews import wording
from pelleh_shared.contracts.quizzes import Mark, Remark, Status
from pelleh_shared.contracts.reviews import Source
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Dialect
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.text.masking import MASK

CATEGORY = "case"


class Subject(Model):
    source: Source
    attempt_id: str
    question: Question
    dialect: Dialect
    mark: Mark
    class_ids: tuple[str, ...]
    """The classes whose teachers may decide. An operator always may."""
    blocking: bool = False


class Ruling(Model):
    question_id: str
    status: Status
    key_scopes: tuple[str | None, ...] = ()
    """The classes for which the answer joins the key; None is everyone."""
    by_key: bool = False
    """Nobody looked at this case: an answer accepted in another one made it right."""


class CaseOpened(Event):
    case_id: str
    private: Subject | None = None
    private_raw: Remark | None = None


class CaseAppealed(Event):
    raw: str | None = None


class CaseDecided(Event):
    """Whatever owns the attempt reacts to this, and reads the decision with `cases.ruling_of`."""

    audience = ("grading",)
    case_id: str
    source: Source
    attempt_id: str
    private: Ruling | None = None
    private_raw: str | None = None


class CaseLapsed(Event):
    """The answer expired before anyone looked at it."""


@dataclass(frozen=True)
class Flag:
    opened: CaseOpened


@dataclass(frozen=True)
class Appeal:
    opened: CaseOpened
    note: str | None


@dataclass(frozen=True)
class Decide:
    ruling: Ruling
    reason: str | None


class Case(Model):
    case_id: str = ""
    subject: Subject | None = None
    remark: Remark | None = None
    state: Literal["pending", "decided", "lapsed"] | None = None
    appealed: bool = False
    note: str | None = None

    @property
    def can_join_key(self) -> bool:
        """A short answer tells of its author, and a key outlives the author's erasure."""
        if not (self.subject and self.remark) or self.subject.question.type == "short_answer":
            return False
        answer = self.remark.answer
        return self.subject.mark.points < 1 and MASK not in answer and any(map(str.isalnum, answer))


def decide(case: Case, order: Flag | Appeal | Decide | CaseLapsed) -> list[Event]:
    match order:
        case Flag(opened) if case.state is None:
            return [opened]
        case Appeal(opened, note):
            if case.appealed:
                raise wording.ALREADY_APPEALED()
            if opened.private_raw is None:
                raise wording.ANSWER_EXPIRED()
            return [opened, CaseAppealed(raw=note)]
        case Decide():
            return [_decided(case, order)]
        case CaseLapsed() if case.state == "pending":
            return [order]
    return []


def evolve(case: Case, event: Event) -> Case:
    match event:
        case CaseOpened():
            return case.but(case_id=event.case_id, subject=event.private, remark=event.private_raw, state="pending")
        case CaseAppealed():
            return case.but(appealed=True, note=event.raw)
        case CaseDecided():
            return case.but(state="decided")
        case CaseLapsed():
            return case.but(state="lapsed")
    return case


def _decided(case: Case, order: Decide) -> CaseDecided:
    subject, ruling = case.subject, order.ruling
    if subject is None or case.state != "pending":
        raise wording.CASE_CLOSED()
    if case.remark is None:
        raise wording.ANSWER_EXPIRED()
    if POINTS[ruling.status] < subject.mark.points:
        raise wording.CANNOT_LOWER()
    if ruling.key_scopes and not (ruling.status == "correct" and case.can_join_key):
        raise wording.CANNOT_JOIN_KEY()
    return CaseDecided(
        case_id=case.case_id,
        source=subject.source,
        attempt_id=subject.attempt_id,
        private=ruling,
        private_raw=order.reason,
    )


CASE = Decider(CATEGORY, Case(), decide, evolve, keeps_raw=True)
