"""A class's own pages: the overview, its members and its errors."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from starlette.datastructures import UploadFile

from pelleh_gateway.accounts import directory
from pelleh_gateway.accounts.user import SignedIn, User
from pelleh_gateway.classes.roster import import_roster
from pelleh_gateway.classes.routing import accept, asked
from pelleh_gateway.classes.wording import NOT_A_TEACHER
from pelleh_gateway.web.door import UploadRoute
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts import classes
from pelleh_shared.contracts.assignments import ListAssignments
from pelleh_shared.contracts.class_reports import GetClassReport, GetErrorGrid, GetMemberRecord
from pelleh_shared.contracts.exams import ListExams
from pelleh_shared.contracts.fields import Id

CLASS = "/classes/{class_id}"
MEMBERS = CLASS + "/members"

router = APIRouter()
uploads = APIRouter(route_class=UploadRoute)

accept(router, "/classes/join", classes.JoinClass, then=None)
accept(router, CLASS + "/leave", classes.LeaveClass, then=None)
accept(router, CLASS + "/settings", classes.ChangeClass, then=CLASS)
accept(router, CLASS + "/announcements", classes.SendAnnouncement, then=CLASS)
accept(router, CLASS + "/groups", classes.SetGroup, then=MEMBERS)
accept(router, CLASS + "/groups/{group_id}/delete", classes.DeleteGroup, then=None)
accept(router, CLASS + "/invitations/{invitation_id}/withdraw", classes.WithdrawInvitation, then=CLASS + "/roster")
accept(router, MEMBERS + "/{learner_id}/remove", classes.RemoveMember, then=None)


async def class_page(request: Request, user: User, template: str, class_id: str, **values: Any) -> Response:
    room = await user.ask(classes.GetClass(class_id=class_id))
    groups = {group.group_id: group.name for group in room.groups}
    return render(request, f"classes/{template}.html", room=room, groups=groups, query=request.query_params, **values)


@router.get("/classes")
async def list_classes(request: Request, user: SignedIn) -> Response:
    return render(request, "classes/list.html", classes=(await user.ask(classes.ListClasses())).classes)


@router.post("/classes")
async def create_class(user: SignedIn, name: Annotated[str, Form()], teacher: Annotated[str, Form()] = "") -> Response:
    teacher_id = None
    if teacher.strip():
        user.require("operator")
        listing = await directory.require(user.context(), teacher)
        if "teacher" not in listing.roles:
            raise NOT_A_TEACHER()
        teacher_id = listing.id
    room = await user.ask(parse(classes.CreateClass, {"name": name, "teacher_id": teacher_id}))
    return see(f"/classes/{room.class_id}")


@router.get(CLASS)
async def show_class(class_id: Id, request: Request, user: SignedIn) -> Response:
    relation = (await user.ask(classes.GetClass(class_id=class_id))).relation
    if relation == "member":
        own = (await user.ask(ListAssignments(class_id=class_id))).own
        exams = (await user.ask(ListExams(class_id=class_id))).exams
        return await class_page(request, user, "own_class", class_id, assignments=own, exams=exams)
    report = await user.ask(asked(request, GetClassReport)) if relation == "teacher" or user.has("operator") else None
    return await class_page(request, user, "overview", class_id, report=report)


@router.get(MEMBERS)
async def list_members(class_id: Id, request: Request, user: SignedIn) -> Response:
    user.require("teacher")
    find = asked(request, classes.FindLearners)
    return await class_page(request, user, "members", class_id, found=await user.ask(find), paged=find)


@router.post(MEMBERS)
async def move_members(class_id: Id, request: Request, user: SignedIn) -> Response:
    form = await request.form()
    move = {"remove" if "remove" in form else "add": form.getlist("learner_id")}
    await user.ask(parse(classes.SetGroup, {"class_id": class_id, "group_id": form.get("group_id")} | move))
    return see(f"/classes/{class_id}/members")


@router.get(MEMBERS + "/{learner_id}")
async def show_member(class_id: Id, request: Request, user: SignedIn) -> Response:
    record = await user.ask(asked(request, GetMemberRecord))
    return await class_page(request, user, "member", class_id, record=record)


@router.get(CLASS + "/errors")
async def show_errors(class_id: Id, request: Request, user: SignedIn) -> Response:
    paged = asked(request, GetErrorGrid)
    return await class_page(request, user, "errors", class_id, grid=await user.ask(paged), paged=paged)


@router.get(CLASS + "/roster")
async def show_roster(class_id: Id, request: Request, user: SignedIn) -> Response:
    return await _roster_page(request, user, class_id, None)


@uploads.post(CLASS + "/roster")
async def upload_roster(class_id: Id, request: Request, user: SignedIn) -> Response:
    async with request.form(max_files=1) as form:
        file = form.get("file")
        data = await file.read() if isinstance(file, UploadFile) else b""
        data = data or str(form.get("names", "")).encode()
    return await _roster_page(request, user, class_id, await import_roster(user, class_id, data))


async def _roster_page(request: Request, user: User, class_id: str, imported: classes.Invited | None) -> Response:
    paged = asked(request, classes.ListInvitations)
    waiting = await user.ask(paged)
    return await class_page(request, user, "roster", class_id, waiting=waiting, paged=paged, imported=imported)
