"""Exams, and the teacher's own questions."""

from fastapi import APIRouter, Request, Response

from pelleh_gateway.accounts.user import SignedIn
from pelleh_gateway.classes.pages import CLASS, class_page
from pelleh_gateway.classes.routing import accept, asked, form_fields
from pelleh_gateway.study.pages import typed_answers
from pelleh_gateway.web.forms import parse
from pelleh_gateway.web.rendering import render, see
from pelleh_shared.contracts import draft_questions as drafts
from pelleh_shared.contracts import exams
from pelleh_shared.contracts.assignments import ListAssignableLessons
from pelleh_shared.contracts.fields import Id
from pelleh_shared.refusal import Refusal

EXAM = "/exams/{exam_id}"

router = APIRouter()

accept(router, CLASS + "/exams", exams.ScheduleExam, then=EXAM + "/results")
accept(router, EXAM + "/start", exams.StartExam, then=EXAM)
accept(router, EXAM + "/appeals/{question_id}", exams.AppealExamAnswer, then=EXAM)
accept(router, EXAM + "/extend", exams.ExtendExam, then=EXAM + "/results")
accept(router, EXAM + "/close", exams.CloseExam, then=None)
accept(router, EXAM + "/cancel", exams.CancelExam, then=None)
accept(router, EXAM + "/analysis", exams.AnalyseExam, then=None)
accept(router, EXAM + "/credits/{question_id}", exams.CreditExamQuestion, then=None)
accept(router, "/questions/accept", drafts.AcceptDraftQuestions, then="/questions")
accept(router, "/questions/delete", drafts.DeleteDraftQuestions, then=None)


@router.get(CLASS + "/exams")
async def list_exams(class_id: Id, request: Request, user: SignedIn) -> Response:
    lessons = (await user.ask(ListAssignableLessons())).lessons
    listed = (await user.ask(exams.ListExams(class_id=class_id))).exams
    paged = asked(request, drafts.ListDraftQuestions)
    own = await user.ask(paged)
    return await class_page(request, user, "exams", class_id, exams=listed, lessons=lessons, own=own, paged=paged)


@router.get(EXAM + "/results")
async def show_results(request: Request, user: SignedIn) -> Response:
    paged = asked(request, exams.GetExamResults)
    results = await user.ask(paged)
    return await class_page(request, user, "results", results.exam.class_id, results=results, paged=paged)


@router.get(EXAM + "/analysis")
async def show_analysis(request: Request, user: SignedIn) -> Response:
    cached = await user.ask(asked(request, exams.GetExamAnalysis))
    return await class_page(request, user, "analysis", cached.exam.class_id, cached=cached)


@router.get(EXAM)
async def show_paper(request: Request, user: SignedIn) -> Response:
    wanted = asked(request, exams.GetPaper)
    return render(request, "classes/paper.html", paper=await user.ask(wanted), own=wanted.learner_id is None)


@router.post(EXAM)
async def answer_exam(exam_id: Id, request: Request, user: SignedIn) -> Response:
    """The page's script saves in the background, and is told nothing but that it worked."""
    in_background = "x-fragment" in request.headers
    given = {"exam_id": exam_id, "answers": await typed_answers(request), "hand_in": "hand_in" in await request.form()}
    try:
        await user.ask(parse(exams.AnswerExam, given))
    except Refusal as refusal:
        if in_background or refusal.status != 409:
            raise
    return Response(status_code=204) if in_background else see(f"/exams/{exam_id}")


@router.get("/questions")
async def list_questions(request: Request, user: SignedIn) -> Response:
    paged = asked(request, drafts.ListDraftQuestions)
    return render(request, "classes/questions.html", own=await user.ask(paged), paged=paged, query=request.query_params)


@router.post("/questions")
async def add_question(request: Request, user: SignedIn) -> Response:
    await user.ask(drafts.AddDraftQuestions(questions=(await _written(request),)))
    return see("/questions")


@router.post("/questions/{question_id}")
async def edit_question(question_id: Id, request: Request, user: SignedIn) -> Response:
    await user.ask(drafts.EditDraftQuestion(question_id=question_id, question=await _written(request)))
    return see("/questions")


async def _written(request: Request) -> drafts.WrittenQuestion:
    fields = await form_fields(request, drafts.WrittenQuestion)
    for name in ("answers", "distractors"):
        fields[name] = [line for text in fields.get(name, ()) for line in text.splitlines() if line.strip()]
    return parse(drafts.WrittenQuestion, fields)
