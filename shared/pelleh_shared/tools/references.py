"""Ids that a tool takes. Nobody guesses one: each comes from a look-up tool, which answers with `matches`."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from pelleh_shared.contracts.fields import Id, Lowered
from pelleh_shared.messages import Json, Model

ClassId = Annotated[Id, Field(description="From class_list")]
GroupId = Annotated[Id, Field(description="From group_list")]
LearnerId = Annotated[Id, Field(description="From learner_find")]
TeacherId = Annotated[Id, Field(description="From teacher_list")]
PersonId = Annotated[Id, Field(description="From learner_find or teacher_list")]
UnitId = Annotated[Id, Lowered, Field(description="From curriculum_search, such as a1-03")]
AssignmentId = Annotated[Id, Field(description="From assignment_list")]
ExamId = Annotated[Id, Field(description="From exam_list")]
CaseId = Annotated[Id, Field(description="From review_queue")]


def matches(found: Iterable[Model], id_field: str = "id", name_field: str = "name", *others: str) -> Json:
    rows = (one.model_dump(mode="json") for one in found)
    return {
        "matches": [{"id": row[id_field], "name": row[name_field]} | {it: row[it] for it in others} for row in rows]
    }
