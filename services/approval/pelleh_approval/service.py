"""Approval: the one place where a person says yes."""

from pelleh_approval.cards import handlers as cards
from pelleh_shared.runtime.feature import Feature

FEATURES = Feature.combine(
    cards.feature,
)
