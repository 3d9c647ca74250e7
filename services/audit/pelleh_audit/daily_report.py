"""Each day's figures, counted from the ledger's clear envelopes. No key is needed, so erasure changes none of them."""

from collections import Counter
from datetime import date, timedelta
from zoneinfo import ZoneInfo

from cachetools import TTLCache

from pelleh_audit.inquiries.days import bounds
from pelleh_audit.ledger.chain import LEDGER
from pelleh_audit.requests import record_read
from pelleh_shared.contracts.operations import REPORT_ZONE, CountDays, DayReport, DayReports, Latency, Step
from pelleh_shared.metrics import TALLIES
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.mongo import Collection, Document, aggregate

STEPS: dict[Step, tuple[str, str]] = {
    "prepare": ("LessonRequested", "LessonReady"),
    "grade": ("QuizSubmitted", "QuizGraded"),
    "advance": ("ApprovalGranted", "LessonAdvanced"),
}
TIMED_COMMITS = 5000

feature = Feature()

# A past day changes only if commits reach the ledger late.
_past_days: TTLCache[date, DayReport] = TTLCache(maxsize=100, ttl=3600)


@feature.answers(CountDays)
async def count_days(context: Context, period: CountDays) -> DayReports:
    await record_read(context, period)
    today = context.at.astimezone(ZoneInfo(REPORT_ZONE)).date()
    reports = []
    for back in reversed(range(period.days)):
        day = (period.day or today) - timedelta(days=back)
        reports.append(_past_days.get(day) or await _report(context.storage.database[LEDGER], day))
        if day not in _past_days and bounds(day, REPORT_ZONE)[1] < context.at - timedelta(minutes=10):
            _past_days[day] = reports[-1]
    return DayReports(days=tuple(reports))


async def _report(ledger: Collection, day: date) -> DayReport:
    start, end = bounds(day, REPORT_ZONE)
    within = {"commit.at": {"$gte": start, "$lt": end}}
    sums = {name: {"$sum": f"$commit.stamp.{name}"} for name in TALLIES}
    grouped = {"$group": {"_id": "$commit.types", "commits": {"$sum": 1}, **sums}}
    count: Counter[str] = Counter()
    for group in await aggregate(ledger, [{"$match": within}, grouped]):
        count.update({name: group[name] for name in TALLIES})
        for name in group["_id"]:
            count[name] += group["commits"]
    graded, spent = count["QuizGraded"], count["credit_charged"] - count["credit_refunded"]
    return DayReport(
        day=day,
        cycles=count["LessonReady"],
        quizzes_graded=graded,
        lessons_completed=count["LessonPassed"],
        pass_rate=_ratio(count["LessonPassed"], count["LessonPassed"] + count["ReteachPlanned"]),
        results_revised=count["ResultRevised"],
        grading_accuracy=_ratio(max(0, graded - count["ResultRevised"]), graded),
        referrals=count["CaseOpened"],
        tool_runs=count["ToolRunLogged"],
        tool_errors=count["tool_errors"],
        credit_spent=spent,
        cost_per_cycle=_ratio(spent, count["LessonReady"]),
        ratings=count["LessonRated"],
        privacy_complaints=count["ComplaintMade"],
        incidents=count["IncidentRaised"],
        erasures=count["PersonErased"],
        latency=await _latency(ledger, within) if count["LessonReady"] or graded else {},
    )


async def _latency(ledger: Collection, within: Document) -> dict[Step, Latency]:
    """Over the day's latest commits. A step's two ends share a trace and a cycle, so a wait for a person is none."""
    ends = [name for pair in STEPS.values() for name in pair]
    fields = ["commit.at", "commit.types", "commit.trace", "commit.cycle"]
    found = ledger.find(within | {"commit.types": {"$in": ends}}, fields, sort=[("commit.at", -1)], limit=TIMED_COMMITS)
    moments = {
        (name, commit["trace"][:35], commit.get("cycle")): commit["at"]
        for commit in (entry["commit"] for entry in await found.to_list(None))
        for name in commit["types"]
    }
    latency = {}
    for step, (first, last) in STEPS.items():
        if taken := sorted(
            (moments[last, trace, cycle] - at) // timedelta(milliseconds=1)
            for (name, trace, cycle), at in moments.items()
            if name == first and (last, trace, cycle) in moments
        ):
            count = len(taken)
            latency[step] = Latency(count=count, median_ms=taken[count // 2], p95_ms=taken[count * 95 // 100])
    return latency


def _ratio(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
