import asyncio
import re
import secrets

import httpx
import pytest

from tests.support.people import Person, ok
from tests.support.stack import as_admin

PASSWORD = "correct horse ۱۲۳"


@pytest.fixture
def name():
    return f"یک کاربر {secrets.token_urlsafe(5)}"


async def enter(people, path, name, password=PASSWORD):
    return await people.http.post(path, json={"name": name, "password": password})


async def signed_up(people, name):
    return Person(people.http, name, ok(await enter(people, "/v1/accounts", name))["token"])


async def test_whoever_signs_up_is_only_a_learner(people, name):
    person = await signed_up(people, name)
    assert (await person.get("/v1/me"))["roles"] == ["learner"]
    assert (
        await person.request("POST", "/v1/accounts/roles", json={"name": name, "roles": ["operator"]})
    ).status_code == 403
    assert (await person.request("POST", "/v1/accounts/password-reset", json={"name": name})).status_code == 403


async def test_a_name_is_taken_once_however_it_is_typed(people, name):
    spellings = [name, name.replace("ی", "ي").replace("ک", "ك"), name.upper(), f" {name} "] * 2
    responses = await asyncio.gather(*(enter(people, "/v1/accounts", spelling) for spelling in spellings))
    assert sorted(response.status_code for response in responses) == [200] + [409] * 7
    assert (await enter(people, "/v1/sessions", spellings[1], "correct horse 123")).status_code == 200


async def test_sign_in_is_throttled(people, name):
    await signed_up(people, name)
    statuses = [(await enter(people, "/v1/sessions", name, "a guess")).status_code for _ in range(21)]
    assert statuses[:10] == [403] * 10
    assert 429 in statuses


async def test_a_revoked_token_stops_at_once(learner):
    second = Person(learner.http, learner.name, (await learner.post("/v1/me/tokens"))["token"])
    newest = (await second.get("/v1/me"))["tokens"][-1]
    ok(await learner.request("DELETE", f"/v1/me/tokens/{newest['id']}"))
    assert (await second.request("GET", "/v1/me")).status_code == 401
    assert (await learner.request("GET", "/v1/me")).status_code == 200


async def test_an_operators_reset_ends_the_old_password_and_sessions(people, name):
    person = await signed_up(people, name)
    password = (await (await people("operator")).post("/v1/accounts/password-reset", {"name": name}))["password"]
    assert (await person.request("GET", "/v1/me")).status_code == 401
    assert (await enter(people, "/v1/sessions", name)).status_code == 403
    assert (await enter(people, "/v1/sessions", name, password)).status_code == 200


async def test_a_cookie_changes_nothing_without_its_csrf_token(stack, name):
    async with httpx.AsyncClient(base_url=stack.addresses.web, trust_env=False) as device:
        form = {"name": name, "password": PASSWORD}
        assert (await device.post("/sign-up", data=form, headers={"Sec-Fetch-Site": "cross-site"})).status_code == 403
        assert "HttpOnly" in (await device.post("/sign-up", data=form)).headers["set-cookie"]
        csrf = re.search(r'name="csrf" value="(\w+)"', (await device.get("/account")).text)[1]
        assert (await device.post("/v1/me/tokens")).status_code == 403
        assert (await device.post("/sign-out", data={"csrf": "wrong"})).status_code == 403
        cookies = dict(device.cookies)
        assert (await device.post("/sign-out", data={"csrf": csrf})).status_code == 303
        device.cookies.update(cookies)
        assert (await device.get("/v1/me")).status_code == 401


async def test_no_name_password_or_token_is_stored_in_the_clear(stack, people, name):
    person = await signed_up(people, name)
    with as_admin(stack) as client:
        oplog = await client["local"]["oplog.rs"].find({"o.owner": person.id}).to_list(None)
    assert oplog
    for secret in (name.split()[-1], "correct horse", "argon2", person.token.partition(".")[2]):
        assert secret not in str(oplog)
