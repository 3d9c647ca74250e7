"""Tools that need a server which the operator may have named: a search engine, or a language model."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from pelleh_shared.contracts.fields import AnyDigits, Masked
from pelleh_shared.contracts.model import DraftType, GenerateQuestions, QuestionCount
from pelleh_shared.contracts.plans import TypedLevel
from pelleh_shared.contracts.sources import GetKeywords, Sources
from pelleh_shared.sources.search import search, unless_stopped
from pelleh_shared.sources.settings import search_settings
from pelleh_shared.tools.references import UnitId
from pelleh_shared.tools.tool import Asker, Input, L, Outcome, Shelf, T, needs, shown

shelf = Shelf()


class Search(Input):
    query: Annotated[str, StringConstraints(strip_whitespace=True, min_length=3, max_length=300), Masked] | None = None
    level: TypedLevel | None = None
    domains: tuple[Annotated[str, Field(max_length=100)], ...] = Field(default=(), max_length=20)
    max_results: Annotated[int, Field(ge=1, le=10), AnyDigits] = 5
    language: Literal["en"] = "en"


async def find_sources(user: Asker, given: Search) -> Sources:
    if given.query is None and not user.has(L):
        raise needs("query")
    keywords = await user.ask(GetKeywords(topic=(given.query or "")[:300], level=given.level))
    return await search(search_settings(), keywords.text, given.domains, given.max_results, unless_stopped(user.ask))


@shelf.reads(L, T, solves=True)
async def search_learning_sources(user: Asker, given: Search) -> Outcome:
    """Pages of trusted publishers on a topic of the course; by default on the learner's current lesson."""
    return shown(await find_sources(user, given))


class Drafting(Input):
    unit_id: UnitId
    count: QuestionCount = 5
    question_type: DraftType = "multiple_choice"


@shelf.writes(T)
async def question_generate(_: Asker, given: Drafting) -> Outcome:
    """Have a language model draft questions on a unit, for the teacher to accept. It costs credit."""
    return GenerateQuestions(**dict(given))
