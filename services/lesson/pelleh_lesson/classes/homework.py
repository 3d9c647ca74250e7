"""Doing an assignment: its lesson, its quiz and its result."""

from pelleh_lesson.classes.access import joined_class
from pelleh_lesson.classes.classroom import Classroom
from pelleh_lesson.classes.completion import is_for, own
from pelleh_lesson.classes.enrolment import ENROLMENT, Enrolment, HomeworkMarked, enrolment_key
from pelleh_lesson.classes.slips import slips_of
from pelleh_lesson.classes.tries import EFFORT, Begin, Effort, Submit, effort_key
from pelleh_lesson.classes.wording import ASSIGNMENT_NOT_FOUND, NO_OPEN_TRY
from pelleh_lesson.lessons.serving import serve
from pelleh_lesson.plans.rules import PLAN
from pelleh_lesson.quizzes.drafts import saved_answers
from pelleh_lesson.sittings import refuse_during_a_sitting
from pelleh_shared.contracts.assignments import Assignment, GetHomework, Homework, StartHomework, SubmitHomework, TryId
from pelleh_shared.contracts.lessons import SubmitQuiz
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.contracts.quizzes import (
    GetVerdicts,
    QuizGraded,
    QuizHeld,
    QuizPrepared,
    QuizRegraded,
    RetypeRequested,
)
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

# An assignment is served whole, whatever the learner's own plan says, and needs no plan.
WHOLE_LESSON = Plan(level="A1", goal="class", daily_minutes=60, dialect="either", focus=("grammar",))

Asked = GetHomework | StartHomework | SubmitHomework

feature = Feature()


@feature.answers(GetHomework)
async def get_homework(context: Context, request: GetHomework) -> Homework:
    await _assigned(context, request)
    return await _homework(context, request)


@feature.answers(StartHomework)
async def start_homework(context: Context, command: StartHomework) -> Homework:
    room, _, assignment = await _assigned(context, command)
    room.check_open()
    begin = Begin(assignment, (await _plan(context)).dialect)
    await context.execute(EFFORT, effort_key(context.person, assignment.assignment_id), begin)
    return await _homework(context, command)


@feature.answers(SubmitHomework)
async def submit_homework(context: Context, command: SubmitHomework) -> Homework:
    room, _, assignment = await _assigned(context, command)
    room.check_open()
    key = effort_key(context.person, assignment.assignment_id)
    effort = await context.load(EFFORT, key)
    if not effort.count:
        raise NO_OPEN_TRY()
    try_id = str(TryId(room.class_id, assignment.assignment_id, effort.count))
    draft = await saved_answers(context, EFFORT, key, effort.quiz.delivery)
    submission = SubmitQuiz(lesson_id=try_id, answers=command.answers, finish=command.finish)
    await context.execute(EFFORT, key, Submit(submission, draft, context.at), cycle=try_id)
    return await _homework(context, command)


@feature.reacts_to(QuizPrepared, "grading")
@feature.reacts_to(RetypeRequested, "grading")
@feature.reacts_to(QuizHeld, "grading")
@feature.reacts_to(QuizGraded, "grading")
@feature.reacts_to(QuizRegraded, "grading")
async def follow_grading(context: Context, event: QuizPrepared | RetypeRequested | QuizHeld | QuizGraded) -> None:
    try_id = TryId.of(event.delivery_id)
    if try_id is None:
        return
    key = effort_key(context.person, try_id.assignment_id)
    # The enrolment goes first, so whoever was waiting for the try then finds it there too.
    if isinstance(event, QuizHeld | QuizGraded):
        marked = _marked(try_id, await context.load(EFFORT, key), event)
        await context.execute(ENROLMENT, enrolment_key(context.person, try_id.class_id), marked)
    await context.execute(EFFORT, key, event)


def _marked(try_id: TryId, effort: Effort, event: QuizHeld | QuizGraded) -> HomeworkMarked:
    at = effort.handed_in[event.delivery_id]
    held = HomeworkMarked(assignment_id=try_id.assignment_id, try_number=try_id.number, handed_in_at=at, score=None)
    if isinstance(event, QuizHeld):
        return held
    wrong = [] if isinstance(event, QuizRegraded) else [mark for mark in event.marks if mark.points < 1]
    return held.but(score=event.score, passed=event.passed, slips=slips_of(wrong, event.lesson_id))


async def _assigned(context: Context, request: Asked) -> tuple[Classroom, Enrolment, Assignment]:
    room, member = await joined_class(context, request.class_id)
    assignment = room.assignment(request.assignment_id)
    if not is_for(assignment, member):
        raise ASSIGNMENT_NOT_FOUND()
    await refuse_during_a_sitting(context)
    return room, member, assignment


def _is_settled(effort: Effort) -> bool:
    delivery = effort.quiz.delivery
    return delivery is None or delivery.phase == "open" or delivery.hold is not None


async def _homework(context: Context, request: Asked) -> Homework:
    key = effort_key(context.person, request.assignment_id)
    await context.load(EFFORT, key)
    effort = await context.wait(EFFORT, key, _is_settled)
    room, member = await joined_class(context, request.class_id)
    homework = Homework(assignment=own(room, room.assignment(request.assignment_id), member, context.at))
    delivery = effort.quiz.delivery
    if delivery and not effort.passed:
        if delivery.hold:
            return homework.but(hold=delivery.hold)
        lesson = serve(effort.quiz, await _plan(context), delivery, await saved_answers(context, EFFORT, key, delivery))
        return homework.but(lesson=lesson.but(requires_user_approval=False))
    if effort.last_graded:
        verdicts = await context.ask(GetVerdicts(delivery_id=effort.last_graded))
        return homework.but(last_try_id=effort.last_graded, last_score=verdicts.score, feedback=verdicts.feedback)
    return homework


async def _plan(context: Context) -> Plan:
    chosen = (await context.load(PLAN, context.person)).plan
    return WHOLE_LESSON.but(dialect=chosen.dialect) if chosen else WHOLE_LESSON
