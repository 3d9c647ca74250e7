"""Schemathesis calls every described operation, as each role, with input that fits and input that does not."""

import asyncio
import os
from contextlib import suppress
from unittest import SkipTest

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from pelleh_shared.contracts.classes import CreateClass
from pelleh_shared.messages import ROLES

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "3"))
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
# It makes every later answer a 503, so it comes last.
STOP = "POST /v1/ops/stop"


def cases_of(operation):
    cases = []
    for mode in schemathesis.GenerationMode:

        @seed(1)
        @settings(
            max_examples=EXAMPLES,
            phases=[Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode))
        def collect(case):
            cases.append(case)

        # Only an operation that takes input can be given bad input.
        if mode.is_positive or operation.body or operation.query or operation.path_parameters:
            with suppress(Unsatisfiable, SkipTest):
                collect()
    assert cases, operation.label
    return cases


def aim_at_real_things(case, known):
    """A random id would only ever be refused."""
    for values in (case.path_parameters, case.query, case.body):
        if isinstance(values, dict):
            values.update({name: known[name] for name in known if isinstance(values.get(name), str)})


def faults_of(address, tokens, known):
    schema = schemathesis.openapi.from_url(f"{address}/openapi.json", wait_for_schema=60)
    schema.config.generation.update(with_security_parameters=False)
    operations = sorted((found.ok() for found in schema.get_all_operations()), key=lambda one: one.label == STOP)
    assert len(operations) > 100
    faults = {}
    with requests.Session() as session:
        session.trust_env = False
        for operation in operations:
            for number, case in enumerate(cases_of(operation)):
                if number % 3:
                    aim_at_real_things(case, known)
                for role, token in tokens.items():
                    answer = case.call(session=session, headers={"Authorization": f"Bearer {token}"}, timeout=60)
                    session.cookies.clear()
                    try:
                        case.validate_response(answer, checks=CHECKS)
                    except FailureGroup as failures:
                        titles = [f"{one.title}: {one.message[:300]}" for one in failures.exceptions]
                        faults.setdefault(operation.label, (role, answer.status_code, case.query, case.body, titles))
    return faults


async def test_no_role_gets_a_server_error_or_an_undescribed_answer(own):
    stack, people = own
    users = {role: await people(role) for role in ROLES}
    learner, teacher = users["learner"], users["teacher"]
    lesson = await learner.begin()
    await learner.submit(lesson, wrong=1)
    room = await people.ask(teacher, CreateClass(name="کلاس"))
    known = {"user_id": learner.name, "learner": learner.name, "learner_id": learner.id, "class_id": room.class_id}
    known |= {"lesson_id": lesson["lesson_id"], "question_id": lesson["quiz"]["questions"][0]["id"]}
    tokens = {role: user.token for role, user in users.items()}
    faults = await asyncio.to_thread(faults_of, stack.addresses.web, tokens, known)
    assert not faults, "\n".join(f"{label}: {fault}" for label, fault in faults.items())
    for user in users.values():
        assert await user.get("/v1/me"), "a token was lost on the way, so its role went untested"
