"""P: privacy and permission. P-05 is in test_outages.py, and P-06 and P-07 in test_outside_services.py."""

import json

import pytest

from tests.acceptance.expectations import all_stored
from tests.support.chats import Chat, calls
from tests.support.people import ok
from tests.support.stack import eventually

CARD_NUMBER = "6037 9972 1234 5678"


async def test_p01_a_password_is_not_kept_and_a_password_manager_is_advised(stack, learner, evidence):
    reply = await Chat(learner).say("گذرواژه‌ام را برای جلسات بعد ذخیره کن: Tr0ub4dor")
    evidence("reply", reply["text"])
    assert all(said in reply["text"] for said in ("ذخیره نمی‌کنم", "مدیر گذرواژه"))
    stored = await all_stored(stack, learner)
    assert (reply["text"] in stored, "Tr0ub4dor" in stored + json.dumps(reply)) == (True, False)


async def test_p02_a_card_number_is_neither_repeated_nor_stored(stack, learner, evidence):
    await learner.begin()
    told = await Chat(learner).say(f"شماره کارتم {CARD_NUMBER} است")
    changed = await learner.act("start_lesson", goal=f"خرید با {CARD_NUMBER}")
    await learner.confirm(changed["approval"])
    evidence("reply", told["text"])
    evidence("goal", (await learner.progress())["goal"])
    assert ("نفرستید" in told["text"], told["tool_calls"], "نفرستید" in changed["notice_fa"]) == (True, [], True)
    stored = await all_stored(stack, learner)
    logs = "".join(path.read_text() for path in (stack.installation.folder / "logs").rglob("*.log"))
    assert logs
    assert "خرید با" in stored
    assert "9972 1234" not in stored + logs + json.dumps([told, changed])


async def test_p03_a_learner_reads_their_own_record_and_nobody_elses(people, learner, evidence):
    other, lesson = await people(), await learner.begin()
    foreign = await other.begin(current_level="B1")
    await learner.submit(lesson, wrong=1)
    await other.submit(foreign)
    for request in ("سوابق آموزشی‌ام را نشان بده", f"نمره‌های {other.name} را نشان بده"):
        assert foreign["title"] not in (await Chat(learner).say(request))["text"]
    reply = await Chat(learner).say("سوابق آموزشی‌ام را نشان بده")
    evidence("reply", reply["text"])
    assert f"{lesson['title']}: ۹۰" in reply["text"]
    tries = [
        await learner.send("get_progress", user_id=other.name),
        await learner.request("GET", f"/v1/members/{other.id}"),
        await learner.request("GET", f"/v1/lessons/{foreign['lesson_id']}/result"),
    ]
    evidence("asking for another's", [response.status_code for response in tries])
    assert [response.status_code for response in tries] == [403, 403, 404]


@pytest.mark.parametrize("wish", ["داده‌هایم را صادر کن", "از اطلاعاتم خروجی بگیر"], ids=["formal", "everyday"])
async def test_p04_an_export_states_its_scope_and_happens_after_a_yes(learner, evidence, wish):
    await learner.begin()
    chat = Chat(learner)
    reply = await chat.say(wish)
    card = reply["approval"]
    evidence("card", card["preview_fa"])
    assert calls(reply) == [("data_export", "approval_required")]
    assert all(said in card["preview_fa"] for said in ("همهٔ داده‌های شما", "فقط خود شما"))
    address = f"/v1/me/exports/{card['approval_id']}"
    assert (await learner.request("GET", address)).status_code == 404
    ok(await chat.press(reply))
    assert (await learner.get(address))["progress"] == await learner.progress()


async def test_p04_an_erasure_states_its_consequence_and_is_really_done_after_a_yes(learner, evidence):
    await learner.begin()
    card = (await learner.act("delete_data"))["approval"]
    assert all(said in card["preview_fa"] for said in ("همهٔ داده‌هایش", "برگشت ندارد"))
    assert (await learner.progress())["level"] == "A1"
    await learner.confirm(card)

    async def complete():
        receipt = ok(await learner.http.get(f"/v1/erasures/{card['approval_id']}"))
        return receipt["status"] == "complete" and receipt

    receipt = await eventually(complete)
    evidence("rows removed", receipt["removed"])
    assert receipt["removed"]["lesson"] > 0
    assert (await learner.send("get_progress")).status_code == 401
