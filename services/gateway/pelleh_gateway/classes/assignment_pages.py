"""Assignments as the teacher sets and follows them, and as the learner does them."""

from fastapi import APIRouter, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.classes.pages import CLASS, class_page
from pelleh_gateway.classes.routing import accept, asked
from pelleh_gateway.study.pages import typed_answers
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts import assignments
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.reviews import AppealGrade, ListReviews
from pelleh_shared.refusal import PENDING, Refusal

ASSIGNMENT = CLASS + "/assignments/{assignment_id}"
HOMEWORK = CLASS + "/homework/{assignment_id}"

router = APIRouter()

accept(router, CLASS + "/assignments", assignments.SetAssignment, then=ASSIGNMENT)
accept(router, ASSIGNMENT + "/extend", assignments.ExtendAssignment, then=ASSIGNMENT)
accept(router, ASSIGNMENT + "/cancel", assignments.CancelAssignment, then=None)
accept(router, HOMEWORK + "/start", assignments.StartHomework, then=HOMEWORK)
accept(router, HOMEWORK + "/appeals/{lesson_id}/{question_id}", AppealGrade, then=HOMEWORK)


@router.get(CLASS + "/assignments")
async def list_assignments(class_id: Id, request: Request, user: SignedIn) -> Response:
    lessons = (await user.ask(assignments.ListAssignableLessons())).lessons
    taught = (await user.ask(assignments.ListAssignments(class_id=class_id))).taught
    return await class_page(request, user, "assignments", class_id, assignments=taught, lessons=lessons)


@router.get(ASSIGNMENT)
async def show_assignment(class_id: Id, request: Request, user: SignedIn) -> Response:
    paged = asked(request, assignments.ListAssignmentWork)
    return await class_page(request, user, "assignment", class_id, found=await user.ask(paged), paged=paged)


@router.get(HOMEWORK)
async def show_homework(request: Request, user: SignedIn) -> Response:
    homework: assignments.Homework = await user.ask(asked(request, assignments.GetHomework))
    reviews = (await user.ask(ListReviews(lesson_id=homework.last_try_id))).reviews if homework.last_try_id else ()
    return render(request, "classes/homework.html", homework=homework, reviews=reviews)


@router.post(HOMEWORK)
async def submit_homework(request: Request, user: SignedIn) -> Response:
    given = {"answers": await typed_answers(request), "finish": "finish" in await request.form()}
    try:
        homework = await user.ask(parse(assignments.SubmitHomework, given | request.path_params))
    except Refusal as refusal:
        # Stored and waiting for its grade, or handed in before: either way its page tells the truth.
        if refusal.code not in (PENDING.code, "LESSON_NOT_FOUND", "QUIZ_ALREADY_SUBMITTED"):
            raise
        return see(request.url.path)
    return see(request.url.path + ("#quiz" if homework.lesson else ""))
