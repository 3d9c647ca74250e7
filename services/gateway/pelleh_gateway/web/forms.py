"""Reads a form into a model inside its handler, which can then show the form again with what was typed."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from pelleh_gateway.web.validation import refusal_for

Parsed = TypeVar("Parsed", bound=BaseModel)


def parse(model: type[Parsed], values: dict[str, Any]) -> Parsed:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise refusal_for(error.errors()) from error
