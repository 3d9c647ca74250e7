"""A teacher with a class, and learners who join it and do its work."""

from datetime import UTC, datetime, timedelta

from pelleh_grading.attempts.forms import question_id
from pelleh_grading.bank import pool_questions
from pelleh_shared.contracts.exams import AnalyseExam
from tests.support.chats import grant
from tests.support.people import answers_for, right_answer, wrong_answer


def after(**span):
    return (datetime.now(UTC) + timedelta(**span)).isoformat()


def exam_answers(paper, level="A1", wrong=0):
    bank = {question_id(question): question for question in pool_questions(level, "exam")}
    return [
        {"question_id": shown["id"], "answer": (wrong_answer if number < wrong else right_answer)(bank[shown["id"]])}
        for number, shown in enumerate(paper["questions"])
    ]


async def refusal(person, method, path, body=None):
    response = await person.request(method, path, json=body)
    return response.status_code, response.json().get("code")


class Room:
    def __init__(self, people, teacher, details):
        self.people, self.teacher = people, teacher
        self.id, self.code = details["class_id"], details["join_code"]
        self.page = f"/classes/{self.id}"
        self.url = f"/v1{self.page}"

    @classmethod
    async def open(cls, people, name="هفتم الف"):
        teacher = await people("teacher")
        return cls(people, teacher, await teacher.post("/v1/classes", {"name": name}))

    async def join(self, name, *, code=None, learner=None):
        learner = learner or await self.people()
        await learner.confirm(await learner.post("/v1/memberships", {"code": code or self.code, "name": name}))
        return learner

    async def assign(self, **fields):
        """Returns the assignment's address."""
        body = {"lesson_id": "a1-03", "due_at": after(days=3)} | fields
        return f"{self.url}/assignments/{(await self.teacher.post(f'{self.url}/assignments', body))['assignment_id']}"

    async def analyse(self, exam):
        """Pays for the analysis with credit from an operator, and returns it."""
        await grant(await self.people("operator"), self.teacher, credit=AnalyseExam.price)
        await self.teacher.confirm(await self.teacher.post(f"{exam}/analysis"))
        return await self.teacher.get(f"{exam}/analysis")

    async def schedule(self, **fields):
        """Returns the exam's address."""
        source = {} if "question_ids" in fields else {"level": "A1", "size": 10}
        body = {"title": "میان‌ترم", "closes_at": after(hours=1)} | source | fields
        return f"/v1/exams/{(await self.teacher.post(f'{self.url}/exams', body))['exam_id']}"


async def do_homework(learner, assignment, wrong=0):
    lesson = (await learner.post(f"{assignment}/homework/start"))["lesson"]
    return await learner.post(f"{assignment}/homework/answers", {"answers": answers_for(lesson, wrong)})


async def sit(learner, exam, wrong=0):
    paper = await learner.post(f"{exam}/paper/start")
    await learner.post(f"{exam}/paper/answers", {"answers": exam_answers(paper, wrong=wrong), "hand_in": True})
    return paper
