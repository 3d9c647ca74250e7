"""Users of a running stack, who do over HTTP what real ones do."""

import secrets

import httpx

from pelleh_gateway.accounts import directory, tokens
from pelleh_grading.attempts.forms import question_id
from pelleh_grading.bank import lesson_questions
from pelleh_grading.grader import spell_out
from pelleh_shared.course.terms import in_dialect
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Call, Caller
from pelleh_shared.runtime.service import Service

PROFILE = {
    "current_level": "A1",
    "goal": "سفر و گفت‌وگوی روزمره",
    "daily_minutes": 30,
    "preferences": {"dialect": "american", "explanation_language": "fa", "focus": ["grammar", "speaking"]},
}


def right_answer(question):
    choice = question.type == "multiple_choice"
    return in_dialect(question.accepted[0], "american") if choice else spell_out(question.accepted[0])[0]


def wrong_answer(question):
    distractors = [in_dialect(option, "american") for option in question.options if option not in question.accepted]
    return distractors[0] if distractors else "banana"


def answers_for(lesson, wrong=0):
    """Answers to a served lesson's quiz, from the bank's files, with the first `wrong` of them wrong."""
    bank = {question_id(question): question for question in lesson_questions(lesson["course_lesson_id"])}
    return [
        {"question_id": shown["id"], "answer": (wrong_answer if number < wrong else right_answer)(bank[shown["id"]])}
        for number, shown in enumerate(lesson["quiz"]["questions"])
    ]


class Person:
    def __init__(self, http, name, token):
        self.http, self.name, self.token = http, name, token
        self.id = token.partition(".")[0]

    async def request(self, method, path, *, key=None, headers=None, **options):
        sent = {"Authorization": f"Bearer {self.token}"} | ({"Idempotency-Key": key} if key else {}) | (headers or {})
        return await self.http.request(method, path, headers=sent, **options)

    async def get(self, path, **params):
        return ok(await self.request("GET", path, params=params or None))

    async def post(self, path, body=None):
        return ok(await self.request("POST", path, json=body))

    async def send(self, action, *, key=None, headers=None, **fields):
        body = {"action": action, "user_id": self.name} | fields
        return await self.request("POST", "/v1/actions", key=key, headers=headers, json=body)

    async def act(self, action, **fields):
        return ok(await self.send(action, **fields))

    async def confirm(self, card, approved=True):
        return await self.act("approve", approval_id=card["approval_id"], approved=approved)

    async def begin(self, **profile):
        """Agree a roadmap and return the first lesson."""
        await self.confirm((await self.act("start_lesson", **(PROFILE | profile)))["approval"])
        return await self.lesson()

    async def lesson(self):
        return (await self.act("start_lesson"))["lesson"]

    async def submit(self, lesson, wrong=0, **fields):
        return await self.act(
            "submit_quiz", lesson_id=lesson["lesson_id"], answers=answers_for(lesson, wrong), **fields
        )

    async def progress(self):
        return (await self.act("get_progress"))["progress"]


class People:
    """`await people()` is a new learner; `await people("operator")` has that role, as `pelleh token` gives it."""

    def __init__(self, stack):
        self.http = httpx.AsyncClient(base_url=stack.addresses.web, trust_env=False, timeout=60)
        self.gateway = Service("gateway", directory.feature, stack.installation.settings("gateway", stack.addresses))

    async def __call__(self, role="learner", *, name=None, scopes=()):
        name, context = name or f"{role}-{secrets.token_urlsafe(6)}", self.gateway.context()
        person = await tokens.ensure_account(context, name, role)
        return Person(self.http, name, await tokens.issue(context, person, "api", scopes))

    async def ask(self, person, request, **options):
        """Send a request straight to its service, as the gateway would for this person."""
        _, account, _ = await tokens.authenticate(self.gateway.context(), person.token)
        call = Call(caller=Caller(id=person.id, roles=account.roles), person=person.id, command_id=new_id())
        await self.gateway.bus.broker.connect()
        return await self.gateway.bus.ask(request, call, **options)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.http.aclose()
        await self.gateway.bus.broker.stop()
        self.gateway.storage.client.close()


def ok(response):
    assert response.status_code == 200, f"{response.status_code} {response.text}"
    return response.json()
