"""Tells a learner what comes next, and checks guided practice."""

from pelleh_lesson.course import load_lesson
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.lessons.generated import as_chosen
from pelleh_lesson.lessons.rules import LESSON, Deliver
from pelleh_lesson.lessons.serving import practice_items, serve
from pelleh_lesson.lessons.wording import LESSON_NOT_FOUND, PRACTICE_NOT_FOUND
from pelleh_lesson.level_tests import handlers as level_tests
from pelleh_lesson.level_tests.rules import LEVEL_TEST, Lapse, open_test
from pelleh_lesson.plans import cards
from pelleh_lesson.plans.rules import with_changes
from pelleh_lesson.plans.wording import MISSING_CODES, asking_for
from pelleh_lesson.quizzes.drafts import saved_answers
from pelleh_lesson.sources import with_sources
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.lessons import CheckPractice, NextStep, StartLesson
from pelleh_shared.contracts.placement import GetPlacement
from pelleh_shared.contracts.plans import ApprovePlan, ChangePlan, Plan
from pelleh_shared.contracts.quizzes import Feedback, GradePractice, QuizPrepared
from pelleh_shared.course.terms import LEVELS, level_of
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.answers(StartLesson)
async def start_lesson(context: Context, request: StartLesson) -> NextStep:
    learner = await context.load(LESSON, context.person)
    if learner.plan is None:
        return await _first_step(context, request)
    changes = request.profile
    # A client that keeps sending the level it has reached is not asking to start that level again.
    if changes.level == (level_of(learner.lesson_id) if learner.lesson_id else LEVELS[-1]):
        changes = changes.but(level=None)
    if with_changes(learner.plan, changes) != learner.plan:
        change = ChangePlan(changes=changes, level_estimated=request.level_estimated)
        return _card_first(cards.change_card(learner, change))
    if open_test(learner):
        learner = (await context.execute(LEVEL_TEST, context.person, Lapse(context.at))).state
    if learner.delivery is None and learner.lesson_id:
        delivery_id = context.new_id("delivery")
        deliver = Deliver(delivery_id, load_lesson(learner.lesson_id))
        await context.execute(LESSON, context.person, deliver, cycle=delivery_id)
    learner = await context.wait(LESSON, context.person, lambda it: not it.delivery or it.delivery.phase != "preparing")
    return await _current_step(context, await level_tests.begin(context, learner) if request.start_test else learner)


@feature.reacts_to(QuizPrepared, "grading")
async def open_lesson(context: Context, prepared: QuizPrepared) -> None:
    await context.execute(LESSON, context.person, prepared)


@feature.answers(CheckPractice)
async def check_practice(context: Context, request: CheckPractice) -> Feedback:
    learner = await context.load(LESSON, context.person)
    if not (learner.plan and learner.delivery and learner.is_in(request.lesson_id, "open")):
        raise LESSON_NOT_FOUND()
    item = practice_items(learner, learner.plan, learner.delivery).get(request.question_id)
    if item is None:
        raise PRACTICE_NOT_FOUND()
    dialect = learner.plan.dialect
    return await context.ask(
        GradePractice(question_id=request.question_id, question=item, dialect=dialect, answer=request.answer)
    )


async def _first_step(context: Context, request: StartLesson) -> NextStep:
    given = request.profile.model_dump(exclude_none=True)
    missing = [
        field for field in MISSING_CODES if field not in given and not (field == "level" and request.level_unknown)
    ]
    if missing:
        raise asking_for(missing)(missing=missing)
    if request.level_unknown:
        placement = await context.ask(GetPlacement())
        if placement.estimated_level is None:
            return NextStep(status="placement_required", placement=placement)
        given["level"] = placement.estimated_level
    estimated = request.level_unknown or request.level_estimated
    return _card_first(cards.roadmap_card(ApprovePlan(plan=Plan(**given), level_estimated=estimated)))


async def _current_step(context: Context, learner: Learner) -> NextStep:
    delivery = learner.delivery
    if learner.lesson_id is None:
        return NextStep(status="course_complete")
    if delivery is None or learner.plan is None:
        # Only a repeated call gets here: the lesson that it first opened has ended since.
        raise LESSON_NOT_FOUND()
    if delivery.phase == "passed":
        due = _card_first(cards.advance_card(learner))
        return due.but(lesson_id=delivery.id, approval_id=cards.first_advance_card_id(delivery.id))
    if delivery.phase == "submitted":
        return NextStep(status="grading", lesson_id=delivery.id, hold=delivery.hold)
    lesson = serve(learner, learner.plan, delivery, await saved_answers(context, LESSON, context.person, delivery))
    lesson = await with_sources(context, await as_chosen(context, lesson))
    revisit = level_tests.to_revisit(tuple(miss.topic for miss in learner.misses), learner.plan.dialect)
    return NextStep(status="lesson_ready", lesson=lesson.but(revisit=revisit), lesson_id=delivery.id)


def _card_first(preview: Preview) -> NextStep:
    return NextStep(status="approval_required", proposal=preview.proposal())
