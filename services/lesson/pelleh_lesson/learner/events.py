"""What happens in a learner's stream, besides the events in the shared contracts."""

from pelleh_shared.contracts.level_tests import LessonCancelled as LessonCancelled
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.contracts.quizzes import Hold, ShownQuestion
from pelleh_shared.ids import derive_id
from pelleh_shared.messages import Event, Model


class PlanApproved(Event):
    plan: Plan
    lesson_id: str | None


class PlanChanged(Event):
    plan: Plan
    lesson_id: str | None
    again: tuple[str, ...] = ()


class LessonReady(Event):
    unexported = ("questions",)
    delivery_id: str
    questions: tuple[ShownQuestion, ...]


class QuizStarted(Event):
    delivery_id: str


class DraftSaved(Event):
    delivery_id: str
    missing: tuple[str, ...]
    raw: dict[str, str] | None = None


class QuizReopened(Event):
    delivery_id: str
    retype: tuple[str, ...]


class ResultAwaited(Event):
    delivery_id: str
    hold: Hold


class Miss(Model):
    """A question that was got wrong, in corrected text only."""

    prompt: str
    type: str
    topic: str
    correct_answer: str
    why: str
    error_codes: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return derive_id(self.prompt, self.correct_answer)[:8]


class Result(Model):
    delivery_id: str
    lesson_id: str
    title: str
    score: int
    passing_score: int
    misses: tuple[Miss, ...]
    review_topics: tuple[str, ...]
    strengths: tuple[str, ...]


class ResultRevised(Event):
    """A regrade changed an earlier result. If that made it a pass, `LessonPassed` follows."""

    result: Result
    previous_score: int


class LessonPassed(Event):
    result: Result
    on_review: bool = False
    """The quiz was failed at first and is no new attempt. The learner may be at another lesson by now."""
    supersedes: str | None = None
    """The reteaching that a pass on review made needless."""


class ReteachPlanned(Event):
    result: Result


class LessonAdvanced(Event):
    lesson_id: str | None
    """None past the end of the course."""
