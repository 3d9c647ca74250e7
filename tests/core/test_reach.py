"""How far a card, an export, a service token and an operator reach into others' data."""

import json

import pytest

from pelleh_gateway.accounts import tokens
from tests.support.stack import eventually


async def test_a_card_about_someone_who_is_erased_meanwhile_fails_and_does_not_hang(people, learner):
    operator = await people("operator")
    card = await operator.post("/v1/wallet", {"person": learner.id, "credit": 5})
    await learner.confirm((await learner.act("delete_data"))["approval"])
    answer = await operator.request("POST", f"/v1/approvals/{card['approval_id']}", json={"approved": True})
    assert answer.status_code == 410
    assert (await operator.get(f"/v1/approvals/{card['approval_id']}"))["status"] == "failed"


async def test_an_export_holds_no_question_until_it_is_graded(learner):
    async def exported():
        return json.dumps(await learner.confirm((await learner.act("export_data"))["approval"]))

    lesson = await learner.begin()
    asked = [question["id"] for question in lesson["quiz"]["questions"]]
    before = await exported()
    await learner.submit(lesson)
    after = await exported()
    assert [(id_ in before, id_ in after) for id_ in asked] == [(False, True)] * len(asked)


@pytest.mark.parametrize("role", ["teacher", "operator", "auditor"])
async def test_a_service_token_cannot_act_for_a_learner_who_is_also_staff(people, learner, role):
    service, header = await people("service"), {"X-Pelleh-User": learner.name}
    assert (await service.request("GET", "/v1/assistant/chats", headers=header)).status_code == 200
    await tokens.ensure_account(people.gateway.context(), learner.name, role)
    assert (await service.request("GET", "/v1/assistant/chats", headers=header)).status_code == 403
    assert (await service.send("export_data", user_id=learner.name)).status_code == 403


async def test_an_operators_look_at_the_tool_log_is_recorded(people, learner):
    operator = await people("operator")
    await operator.get("/v1/assistant/runs", person=learner.id)

    async def recorded():
        reads = (await operator.get("/v1/audit/events", type="audit_read", limit=200))["events"]
        return {"route": "ListToolRuns", "about": learner.id} in [read["data"] for read in reads]

    await eventually(recorded)
