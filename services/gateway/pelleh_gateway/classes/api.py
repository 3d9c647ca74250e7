"""Classes, assignments and exams over REST."""

from fastapi import APIRouter, Request, Response

from pelleh_gateway.accounts.directory import ACCOUNTS
from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.classes import files
from pelleh_gateway.classes.roster import import_roster
from pelleh_gateway.classes.routing import Contract, expose
from pelleh_gateway.classes.wording import NOT_A_TEACHER
from pelleh_gateway.web.door import UploadRoute
from pelleh_shared.contracts import assignments, classes, exams
from pelleh_shared.contracts import class_reports as reports
from pelleh_shared.contracts import draft_questions as drafts
from pelleh_shared.contracts.fields import Id
from pelleh_shared.messages import Json
from pelleh_shared.spreadsheets import CSV_TYPE, XLSX_TYPE

CLASS = "/classes/{class_id}"
ASSIGNMENT = CLASS + "/assignments/{assignment_id}"
EXAM = "/exams/{exam_id}"

ROUTES: tuple[tuple[str, str, Contract], ...] = (
    ("GET", "/classes", classes.ListClasses),
    ("GET", CLASS, classes.GetClass),
    ("PATCH", CLASS, classes.ChangeClass),
    ("POST", "/memberships", classes.JoinClass),
    ("DELETE", "/memberships/{class_id}", classes.LeaveClass),
    ("GET", "/members", classes.FindLearners),
    ("GET", "/members/{learner_id}", reports.GetMemberRecord),
    ("DELETE", CLASS + "/members/{learner_id}", classes.RemoveMember),
    ("GET", CLASS + "/invitations", classes.ListInvitations),
    ("POST", CLASS + "/invitations", classes.InviteLearners),
    ("DELETE", CLASS + "/invitations/{invitation_id}", classes.WithdrawInvitation),
    ("GET", CLASS + "/groups", classes.ListGroups),
    ("POST", CLASS + "/groups", classes.SetGroup),
    ("DELETE", CLASS + "/groups/{group_id}", classes.DeleteGroup),
    ("POST", CLASS + "/announcements", classes.SendAnnouncement),
    ("GET", CLASS + "/report", reports.GetClassReport),
    ("GET", CLASS + "/errors", reports.GetErrorGrid),
    ("GET", "/assignable-lessons", assignments.ListAssignableLessons),
    ("GET", "/assignments", assignments.ListAssignments),
    ("POST", CLASS + "/assignments", assignments.SetAssignment),
    ("GET", ASSIGNMENT, assignments.ListAssignmentWork),
    ("DELETE", ASSIGNMENT, assignments.CancelAssignment),
    ("POST", ASSIGNMENT + "/extensions", assignments.ExtendAssignment),
    ("GET", ASSIGNMENT + "/homework", assignments.GetHomework),
    ("POST", ASSIGNMENT + "/homework/start", assignments.StartHomework),
    ("POST", ASSIGNMENT + "/homework/answers", assignments.SubmitHomework),
    ("GET", CLASS + "/exams", exams.ListExams),
    ("POST", CLASS + "/exams", exams.ScheduleExam),
    ("GET", EXAM, exams.GetExamResults),
    ("DELETE", EXAM, exams.CancelExam),
    ("POST", EXAM + "/extensions", exams.ExtendExam),
    ("POST", EXAM + "/close", exams.CloseExam),
    ("GET", EXAM + "/paper", exams.GetPaper),
    ("POST", EXAM + "/paper/start", exams.StartExam),
    ("POST", EXAM + "/paper/answers", exams.AnswerExam),
    ("POST", EXAM + "/paper/appeals", exams.AppealExamAnswer),
    ("GET", EXAM + "/analysis", exams.GetExamAnalysis),
    ("POST", EXAM + "/analysis", exams.AnalyseExam),
    ("POST", EXAM + "/credits", exams.CreditExamQuestion),
    ("GET", "/questions", drafts.ListDraftQuestions),
    ("POST", "/questions", drafts.AddDraftQuestions),
    ("PUT", "/questions/{question_id}", drafts.EditDraftQuestion),
    ("POST", "/questions/accept", drafts.AcceptDraftQuestions),
    ("POST", "/questions/delete", drafts.DeleteDraftQuestions),
)

_SPREADSHEET: Json = {"content": {CSV_TYPE: {}, XLSX_TYPE: {}}}

router = APIRouter(prefix="/v1", tags=["classes"])
uploads = APIRouter(prefix="/v1", tags=["classes"], route_class=UploadRoute)

for route in ROUTES:
    expose(router, *route)

_FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}}


@router.post("/classes")
async def create_class(command: classes.CreateClass, user: SignedIn) -> classes.ClassDetails:
    # Only the gateway knows accounts' roles.
    if command.teacher_id and user.has("operator"):
        listing = await user.context().table(ACCOUNTS).get(command.teacher_id)
        if listing is None or "teacher" not in listing.roles:
            raise NOT_A_TEACHER()
    return await user.ask(command)


@uploads.post(CLASS + "/roster", openapi_extra=_FILE)
async def upload_roster(class_id: Id, request: Request, user: SignedIn) -> classes.Invited:
    """The body is a CSV or xlsx file."""
    return await import_roster(user, class_id, await request.body())


@router.get(CLASS + "/gradebook.{kind}", response_class=Response, responses={200: _SPREADSHEET})
async def download_gradebook(class_id: Id, kind: files.Format, user: SignedIn) -> Response:
    return await files.download("gradebook", kind, await files.gradebook(user, class_id))


@router.get(CLASS + "/personal-codes.{kind}", response_class=Response, responses={200: _SPREADSHEET})
async def download_codes(class_id: Id, kind: files.Format, user: SignedIn) -> Response:
    return await files.download("personal-codes", kind, await files.personal_codes(user, class_id))
