"""What learners and reviewers do with the queue."""

from pelleh_shared.contracts.cards import RequestApproval
from pelleh_shared.ids import new_id
from pelleh_shared.messages import Call, Caller
from tests.review.answers import flaggable
from tests.support.stack import eventually


async def reviews(learner, lesson):
    return (await learner.get(f"/v1/lessons/{lesson['lesson_id']}/reviews"))["reviews"]


async def flagged_case(learner, lesson):
    [review] = await eventually(lambda: reviews(learner, lesson))
    return review["case_id"]


async def appeal_first(learner, lesson):
    question = lesson["quiz"]["questions"][0]["id"]
    return await learner.post("/v1/appeals", {"lesson_id": lesson["lesson_id"], "question_id": question})


async def decide(reviewer, case_id, status="correct", **fields):
    body = {"case_id": case_id, "status": status, "reason": "معنا همان است"} | fields
    return await reviewer.request("POST", "/v1/reviews/decisions", json=body)


async def queue_of(reviewer):
    cases, offset = {}, 0
    while offset is not None:
        page = await reviewer.get("/v1/reviews", offset=offset)
        cases, offset = cases | {case["case_id"]: case for case in page["cases"]}, page["next_offset"]
    return cases


async def scores_become(learner, expected):
    async def check():
        return [(one["score"], one["passed"]) for one in (await learner.progress())["recent_scores"]] == expected

    await eventually(check)


async def propose(people, person, role, command):
    await people.gateway.bus.broker.connect()
    call = Call(caller=Caller(id=person.id, roles=(role,)), person=person.id, command_id=new_id())
    return await people.gateway.bus.propose(command, call)


async def by_card(people, learner, command):
    card = await people.ask(learner, RequestApproval(proposal=await propose(people, learner, "learner", command)))
    await learner.confirm(card.model_dump())


async def learner_asked(people, question, level, join=None):
    """A learner whose first quiz happens to hold the question."""
    while True:
        learner = await people()
        if join:
            await by_card(people, learner, join)
        if question in flaggable(lesson := await learner.begin(current_level=level)):
            return learner, lesson
