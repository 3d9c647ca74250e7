"""Grading: the only service that holds answer keys."""

from pelleh_grading import level_tests, listening, practice, sittings, writing
from pelleh_grading.attempts import appeals, regrades
from pelleh_grading.attempts import handlers as attempts
from pelleh_grading.exams import handlers as exams
from pelleh_grading.explanations import handlers as explanations
from pelleh_grading.placement import handlers as placement
from pelleh_grading.reviews import keys, queue
from pelleh_shared.runtime.feature import Feature

FEATURES = Feature.combine(
    attempts.feature,
    appeals.feature,
    regrades.feature,
    queue.feature,
    keys.feature,
    writing.feature,
    explanations.feature,
    exams.feature,
    practice.feature,
    sittings.feature,
    listening.feature,
    placement.feature,
    level_tests.feature,
)
