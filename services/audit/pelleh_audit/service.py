"""Audit: a tamper-evident record of every commit, and what can be learnt from it."""

from pelleh_audit import daily_report, feed, invitations, requests, tool_log
from pelleh_audit.inquiries import explaining, replaying, search
from pelleh_audit.ledger import recording
from pelleh_audit.privacy import complaints, erasure, exports, retention
from pelleh_audit.verification import handlers as verification
from pelleh_shared.runtime.feature import Feature

FEATURES = Feature.combine(
    recording.feature,
    invitations.feature,
    verification.feature,
    search.feature,
    explaining.feature,
    replaying.feature,
    requests.feature,
    exports.feature,
    erasure.feature,
    retention.feature,
    tool_log.feature,
    complaints.feature,
    daily_report.feature,
    feed.feature,
)
