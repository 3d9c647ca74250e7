"""The parts of the classes feature, together."""

from pelleh_lesson.classes import (
    assignments,
    directory,
    gradebook,
    groups,
    homework,
    invitations,
    joining,
    reports,
    running,
)
from pelleh_shared.runtime.feature import Feature

feature = Feature.combine(
    directory.feature,
    running.feature,
    joining.feature,
    invitations.feature,
    groups.feature,
    assignments.feature,
    homework.feature,
    reports.feature,
    gradebook.feature,
)
