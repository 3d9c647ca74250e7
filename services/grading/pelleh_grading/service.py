"""Grading: the only service that holds answer keys."""

from pelleh_grading import practice, sittings
from pelleh_grading.attempts import handlers as attempts
from pelleh_shared.runtime.feature import Feature

FEATURES = Feature.combine(
    attempts.feature,
    practice.feature,
    sittings.feature,
)
