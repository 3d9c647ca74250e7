"""Reports on a class. Each reads two short rows a member, however long their history."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from pelleh_lesson.classes.access import managed_class, member_of, members_of, own_enrolments, taught_classes
from pelleh_lesson.classes.completion import all_own, completion, latest_first, mean
from pelleh_lesson.classes.directory import in_name_order, shown_member
from pelleh_lesson.classes.enrolment import Enrolment
from pelleh_lesson.classes.standing import QUIET, STANDINGS, Standing, last_active, recent_mean, risks
from pelleh_lesson.course import outline
from pelleh_lesson.plans.handlers import get_roadmap
from pelleh_lesson.progress import get_progress
from pelleh_shared.contracts.class_reports import (
    AtRisk,
    ClassReport,
    ErrorGrid,
    ErrorRow,
    GetClassReport,
    GetErrorGrid,
    GetMemberRecord,
    MemberRecord,
    NameErrors,
    Trouble,
    Weakness,
)
from pelleh_shared.contracts.membership import MEMBER_NOT_FOUND
from pelleh_shared.contracts.plans import GetRoadmap
from pelleh_shared.contracts.progress import GetProgress
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

LATEST_ASSIGNMENTS = 10
AT_RISK_LISTED = 50
WEAKNESSES = 10

feature = Feature(views=[STANDINGS])


@feature.answers(GetClassReport)
async def class_report(context: Context, request: GetClassReport) -> ClassReport:
    room, now = await managed_class(context, request, request.class_id), context.at
    members = await members_of(context, room, request.group_id)
    pairs = await with_standings(context, members)
    at_risk = [
        AtRisk(learner_id=one.learner_id, name=one.name, reasons=reasons, last_active=last_active(one, standing))
        for one, standing in pairs
        if (reasons := risks(room, one, standing, now))
    ]
    at_risk.sort(key=lambda learner: (-len(learner.reasons), learner.last_active))
    completions = (completion(room, one, members, now) for one in latest_first(room)[:LATEST_ASSIGNMENTS])
    tally = Tally(pairs)
    return ClassReport(
        class_id=room.class_id,
        class_name=room.name,
        members=len(members),
        active_this_week=sum(now - last_active(*pair) <= QUIET for pair in pairs),
        mean_score=mean([recent_mean(*pair) for pair in pairs]),
        assignments=tuple(one for one in completions if one.assigned or not request.group_id),
        at_risk_total=len(at_risk),
        at_risk=tuple(at_risk[:AT_RISK_LISTED]),
        common_errors=await tally.commonest(context, "error"),
        weak_topics=await tally.commonest(context, "topic"),
    )


@feature.answers(GetErrorGrid)
async def error_grid(context: Context, request: GetErrorGrid) -> ErrorGrid:
    room = await managed_class(context, request, request.class_id)
    pairs = await with_standings(context, in_name_order(await members_of(context, room, request.group_id)))
    columns = await Tally(pairs).commonest(context, request.by)
    rows = (
        ErrorRow(
            learner_id=member.learner_id,
            name=member.name,
            times=tuple((member.slips + standing.slips).count(f"{request.by}:{column.code}") for column in columns),
        )
        for member, standing in pairs[request.offset :][: request.limit]
    )
    return ErrorGrid(columns=columns, total=len(pairs), rows=tuple(rows))


@feature.answers(GetMemberRecord)
async def member_record(context: Context, request: GetMemberRecord) -> MemberRecord:
    theirs = replace(context, call=context.call.but(person=request.learner_id))
    room = await managed_class(context, request, request.class_id or await _shared_class(theirs))
    member = await member_of(context, room, request.learner_id)
    await context.table(STANDINGS).refresh(member.learner_id)
    tally = Tally(await with_standings(context, [member]))
    return MemberRecord(
        member=shown_member(room, member),
        progress=(await get_progress(theirs, GetProgress())).but(goal=None),
        roadmap=(await get_roadmap(theirs, GetRoadmap())).stages,
        errors=await tally.commonest(context, "error"),
        weak_topics=await tally.commonest(context, "topic"),
        assignments=all_own(room, member, context.at),
    )


async def with_standings(context: Context, members: Sequence[Enrolment]) -> list[tuple[Enrolment, Standing]]:
    rows = await context.table(STANDINGS).find({"owner": {"$in": [member.learner_id for member in members]}})
    standings, unstarted = {row.learner_id: row for row in rows}, Standing()
    return [(member, standings.get(member.learner_id, unstarted)) for member in members]


class Tally:
    """How often each slip was made, and by how many learners."""

    def __init__(self, pairs: Iterable[tuple[Enrolment, Standing]]) -> None:
        slips = [member.slips + standing.slips for member, standing in pairs]
        self.times = Counter(chain.from_iterable(slips))
        self.learners = Counter(chain.from_iterable(map(set, slips)))

    async def commonest(self, context: Context, kind: Trouble) -> tuple[Weakness, ...]:
        ranked = sorted(self.times, key=lambda slip: (-self.learners[slip], -self.times[slip], slip))
        codes = {slip.partition(":")[2]: slip for slip in ranked if slip.startswith(f"{kind}:")}
        top = tuple(codes)[:WEAKNESSES]
        titles = (await context.ask(NameErrors(codes=top))).titles if kind == "error" and top else _topic_titles(top)
        return tuple(
            Weakness(code=code, title=titles[code], times=self.times[codes[code]], learners=self.learners[codes[code]])
            for code in top
        )


def _topic_titles(codes: tuple[str, ...]) -> dict[str, str]:
    lessons, titles = {lesson.id: lesson for lesson in outline()}, {}
    for code in codes:
        lesson_id, _, topic = code.partition("/")
        lesson = lessons.get(lesson_id)
        titles[code] = in_dialect(lesson.topics.get(topic, lesson.title), "either") if lesson else code
    return titles


async def _shared_class(theirs: Context) -> str:
    taught = {room.class_id for room in await taught_classes(theirs)}
    for member in await own_enrolments(theirs):
        if member.class_id in taught:
            return member.class_id
    raise MEMBER_NOT_FOUND()
