"""Approval: the one place where a person says yes."""

from pelleh_approval.cards import handlers as cards
from pelleh_approval.switch import handlers as switch
from pelleh_approval.tools import handlers as tools
from pelleh_approval.wallets import handlers as wallets
from pelleh_shared.runtime.feature import Feature

FEATURES = Feature.combine(
    cards.feature,
    tools.feature,
    wallets.feature,
    switch.feature,
)
