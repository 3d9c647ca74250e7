"""Tools for lessons and their results."""

from typing import Annotated

from pydantic import Field

from pelleh_shared.contracts.curriculum import GetUnit, SearchCourse
from pelleh_shared.contracts.explanations import ExplainAttempt
from pelleh_shared.contracts.fields import AnyDigits, ShortText
from pelleh_shared.contracts.plans import TypedLevel
from pelleh_shared.contracts.reviews import AppealGrade
from pelleh_shared.contracts.writing import ListMistakes
from pelleh_shared.tools.references import LearnerId, UnitId, matches
from pelleh_shared.tools.tool import A, Asker, Input, L, O, Outcome, Shelf, T, needs, shown

shelf = Shelf()


class Topic(Input):
    topic: ShortText | None = None
    level: TypedLevel | None = None


@shelf.reads(L, T, O)
async def curriculum_search(user: Asker, given: Topic) -> Outcome:
    """Find the course's units, with their ids, by topic or level."""
    return matches((await user.ask(SearchCourse(topic=given.topic or "", level=given.level))).units, "id", "title")


class WhichUnit(Input):
    unit_id: UnitId | None = None

    def request(self, user: Asker) -> GetUnit:
        if self.unit_id is None and not user.has(L):
            raise needs("unit_id")
        return GetUnit(unit_id=self.unit_id)


@shelf.reads(L, T, solves=True)
async def lesson_get(user: Asker, given: WhichUnit) -> Outcome:
    """The teaching text of a unit; by default the learner's current lesson."""
    return shown(await user.ask(given.request(user)))


@shelf.reads(L, T, solves=True)
async def lesson_summarize(user: Asker, given: WhichUnit) -> Outcome:
    """A short recap of a unit; by default the learner's current lesson."""
    return (await user.ask(given.request(user))).model_dump(include={"id", "title", "objective", "summary_fa"})


class Whose(Input):
    learner_id: LearnerId | None = None

    def other(self, user: Asker) -> str | None:
        """None for a learner's own."""
        if self.learner_id is None and not user.has(L):
            raise needs("learner_id")
        return self.learner_id


QuestionNumber = Annotated[int, Field(ge=1, le=100), AnyDigits]


class WhoseAnswer(Whose):
    question_number: QuestionNumber | None = None


@shelf.reads(L, T, O, A, solves=True)
async def attempt_explain(user: Asker, given: WhoseAnswer) -> Outcome:
    """Why the latest graded quiz got its score, question by question. A learner leaves `learner_id` out."""
    explained = shown(await user.ask(ExplainAttempt(learner_id=given.other(user))))
    marks = [mark | {"number": number} for number, mark in enumerate(explained["marks"], 1)]
    return explained | {"marks": marks, "asked_about": given.question_number}


@shelf.reads(L, T, solves=True)
async def mistakes_list(user: Asker, given: Whose) -> Outcome:
    """The errors that a learner keeps making. A learner leaves `learner_id` out."""
    return shown(await user.ask(ListMistakes(learner_id=given.other(user))))


class Appeal(Input):
    question_number: QuestionNumber | None = None
    note: ShortText | None = None


@shelf.writes(L)
async def grade_appeal(user: Asker, given: Appeal) -> Outcome:
    """Ask a person to look again at one question of the latest graded quiz. Questions count from 1."""
    attempt = await user.ask(ExplainAttempt())
    if given.question_number:
        meant = attempt.marks[given.question_number - 1 : given.question_number]
    else:
        meant = tuple(mark for mark in attempt.marks if mark.status != "correct")
    if len(meant) != 1:
        raise needs("question_number")
    return AppealGrade(lesson_id=attempt.lesson_id, question_id=meant[0].question_id, note=given.note)
