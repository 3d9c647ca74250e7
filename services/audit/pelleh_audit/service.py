"""Audit: a tamper-evident record of every commit, and what can be learnt from it."""

from pelleh_audit import tool_log
from pelleh_audit.ledger import recording
from pelleh_shared.runtime.feature import Feature

FEATURES = Feature.combine(
    recording.feature,
    tool_log.feature,
)
