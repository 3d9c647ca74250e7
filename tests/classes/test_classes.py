from contextlib import closing

from pelleh_shared.spreadsheets import read_rows, to_xlsx
from tests.review.answers import answers_with, flaggable
from tests.support.classes import Room, after, do_homework, refusal, sit
from tests.support.people import answers_for, ok
from tests.support.stack import eventually, storage_of


async def test_nothing_is_shared_before_consent_or_after_leaving(room, learner):
    await learner.submit(await learner.begin(), wrong=4)
    record = f"/v1/members/{learner.id}"
    card = await learner.post("/v1/memberships", {"code": f" {room.code.lower().replace('-', ' ')}", "name": "سارا"})
    assert "هفتم الف" in card["preview_fa"]
    assert await refusal(room.teacher, "GET", record) == (404, "MEMBER_NOT_FOUND")

    await learner.confirm(card)
    seen = await room.teacher.get(record)
    assert [score["score"] for score in seen["progress"]["recent_scores"]] == [60]
    assert seen["progress"]["goal"] is None
    assert seen["roadmap"][0]["lessons"][0]["status"] == "current"
    assert sum(topic["times"] for topic in seen["weak_topics"]) == 4

    ok(await learner.request("DELETE", f"/v1/memberships/{room.id}"))
    assert await refusal(room.teacher, "GET", record) == (404, "MEMBER_NOT_FOUND")
    assert (await room.teacher.get(f"{room.url}/report"))["members"] == 0


async def test_a_class_is_closed_to_other_teachers_and_auditors_never_write(room, people):
    member, other, auditor = await room.join("سارا"), await people("teacher"), await people("auditor")
    assignment, exam = await room.assign(), await room.schedule()
    reads = [room.url, assignment, exam, f"{exam}/analysis", f"{exam}/paper?learner_id={member.id}"]
    reads += [f"{room.url}/{tail}" for tail in ("report", "errors", "groups", "invitations", "exams", "gradebook.csv")]
    reads += [f"/v1/members/{member.id}", f"/v1/members?class_id={room.id}", f"/v1/assignments?class_id={room.id}"]
    writes = [
        ("PATCH", room.url, {"archived": True}),
        ("POST", f"{room.url}/announcements", {"text": "سلام"}),
        ("POST", f"{room.url}/groups", {"name": "الف"}),
        ("POST", f"{room.url}/invitations", {"learners": [{"name": "علی"}]}),
        ("POST", f"{room.url}/assignments", {"lesson_id": "a1-01", "due_at": after(days=1)}),
        ("POST", f"{room.url}/exams", {"title": "x", "level": "A1", "closes_at": after(days=1)}),
        ("DELETE", f"{room.url}/members/{member.id}", None),
        ("DELETE", assignment, None),
        ("POST", f"{exam}/extensions", {"learner_id": member.id, "extra_minutes": 5}),
        ("POST", f"{exam}/close", None),
    ]
    for path in reads:
        assert (await room.teacher.request("GET", path)).status_code == 200, path
        assert (await other.request("GET", path)).status_code == 404, path
    for write in writes:
        assert [(await refusal(person, *write))[0] for person in (other, member, auditor)] == [404, 403, 403], write
    assert (await other.get("/v1/members"))["total"] == 0
    assert (await member.get(room.url))["join_code"] is (await auditor.get(room.url))["join_code"] is None


async def test_a_roster_gives_each_name_one_code_that_works_once(room, stack, learner):
    rows = [["دبیرستان دانش"], ["ردیف", "نام", "نام خانوادگی", "کد ملی", "گروه"]]
    rows += [[1, "علی", "رضایی", "0012345679", "صبح"], [2, "علی", "رضایی", None, "عصر"], [3, "پریا", "کریمی"]]
    first = ok(await room.teacher.request("POST", f"{room.url}/roster", content=to_xlsx(rows)))
    again = ok(await room.teacher.request("POST", f"{room.url}/roster", content="علي رضايي\nنگار".encode()))
    assert [one["name"] for one in first["invitations"]] == ["علی رضایی", "علی رضایی", "پریا کریمی"]
    assert ([one["name"] for one in again["invitations"]], again["already_listed"]) == (["نگار"], 1)

    used = first["invitations"][0]
    await room.join("هر نامی", code=used["code"], learner=learner)
    [member] = (await room.teacher.get("/v1/members", name="رضايي علي"))["members"]
    assert (member["name"], member["group_ids"]) == ("علی رضایی", [used["group_id"]])
    reuse = await refusal(await room.people(), "POST", "/v1/memberships", {"code": used["code"], "name": "x"})
    assert reuse == (404, "JOIN_CODE_NOT_FOUND")
    codes = read_rows((await room.teacher.request("GET", f"{room.url}/personal-codes.xlsx")).content)
    assert [row[0] for row in codes[1:]] == ["پریا کریمی", "علی رضایی", "نگار"]

    with closing(storage_of(stack, "lesson").client) as client:
        tombstone = {"_id": used["invitation_id"], "wrapped": {"$exists": False}}
        await eventually(lambda: client["pelleh_vault"]["keys"].find_one(tombstone))


async def test_a_long_roster_goes_in_chunks_without_losing_a_namesake(room):
    roster = "\n".join(f"نفر {number % 230}" for number in range(250)).encode()
    first, again = [ok(await room.teacher.request("POST", f"{room.url}/roster", content=roster)) for _ in range(2)]
    assert (len({one["code"] for one in first["invitations"]}), again["already_listed"]) == (250, 250)


async def test_a_group_alone_gets_its_announcements_and_work(room):
    inside, outside = await room.join("سارا"), await room.join("رضا")
    group = await room.teacher.post(f"{room.url}/groups", {"name": "تقویتی", "add": [inside.id]})
    await room.teacher.post(f"{room.url}/announcements", {"text": "فردا زودتر بیایید", "group_id": group["group_id"]})
    assignment = await room.assign(group_id=group["group_id"])
    exam = await room.schedule(group_id=group["group_id"])

    assert [len((await one.get(room.url))["announcements"]) for one in (inside, outside)] == [1, 0]
    assert [len((await one.get("/v1/assignments"))["own"]) for one in (inside, outside)] == [1, 0]
    todays = [(await one.request("GET", "/today")).text for one in (inside, outside)]
    for shown in ("فردا زودتر بیایید", "/homework/", "میان‌ترم"):
        assert [shown in today for today in todays] == [True, False]
    assert await refusal(outside, "POST", f"{assignment}/homework/start") == (404, "ASSIGNMENT_NOT_FOUND")
    assert await refusal(outside, "POST", f"{exam}/paper/start") == (404, "EXAM_NOT_FOUND")


async def test_homework_is_judged_by_the_teachers_mark_and_leaves_the_roadmap_alone(room):
    sara, _ = await room.join("سارا"), await room.join("رضا")
    own_lesson = await sara.begin()
    assignment = await room.assign(passing_score="۱۰۰", due_at="۱۴۹۰/۱/۱۵ ساعت ۱۸:۳۰")
    opened = (await sara.post(f"{assignment}/homework/start"))["lesson"]
    half = await sara.post(f"{assignment}/homework/answers", {"answers": answers_for(opened)[:3]})
    assert (len(half["lesson"]["quiz"]["draft"]), half["feedback"]) == (3, [])

    failed = await do_homework(sara, assignment, wrong=1)
    assert (failed["last_score"], failed["assignment"]["work"]["status"]) == (90, "due")
    assert failed["assignment"]["due_at"] == "2111-04-04T15:00:00Z"
    passed = await do_homework(sara, assignment)
    assert (
        passed["assignment"]["work"] | {"status": "done", "best_score": 100, "tries": 2} == passed["assignment"]["work"]
    )
    [taught] = (await room.teacher.get("/v1/assignments"))["taught"]
    assert (taught["assigned"], taught["done"], taught["not_done"]) == (2, 1, ["رضا"])
    assert (await sara.progress())["completed_lessons"] == []
    assert (await sara.lesson())["lesson_id"] == own_lesson["lesson_id"]


async def test_homework_in_doubt_waits_for_the_teacher_and_then_counts(room):
    sara, assignment = await room.join("سارا"), await room.assign(passing_score=100)
    lesson = (await sara.post(f"{assignment}/homework/start"))["lesson"]
    held = await sara.post(f"{assignment}/homework/answers", {"answers": answers_with(lesson, flaggable(lesson)[0], 0)})
    assert (held["assignment"]["work"]["status"], held["last_score"], held["feedback"]) == ("grading", None, [])
    assert "معلم باید ببیند" in (await sara.request("GET", assignment[3:].replace("assignments", "homework"))).text

    [case] = (await room.teacher.get("/v1/reviews"))["cases"]
    await room.teacher.post("/v1/reviews/decisions", {"case_id": case["case_id"], "status": "correct", "reason": "خوب"})

    async def score():
        return (await sara.get(f"{assignment}/homework"))["last_score"]

    assert await eventually(score) == 100
    assert (await room.teacher.get(assignment))["work"][0]["status"] == "done"


async def test_the_gradebook_holds_names_as_text_and_survives_an_erased_member(room):
    first, second, gone = await room.join("=1+1"), await room.join("پریا"), await room.join("رفته")
    assignment, exam = await room.assign(), await room.schedule()
    await do_homework(first, assignment, wrong=1)
    await sit(second, exam, wrong=3)
    await sit(gone, exam)
    await room.teacher.post(f"{exam}/close")
    await room.analyse(exam)
    await gone.send("approve", approval_id=(await gone.act("delete_data"))["approval"]["approval_id"], approved=True)

    async def entered():
        rows = read_rows((await room.teacher.request("GET", f"{room.url}/gradebook.xlsx")).content)
        return [[row[0], *row[-2:]] for row in rows[1:]] == [["=1+1", "90", ""], ["پریا", "", "70"]]

    await eventually(entered)
    csv = (await room.teacher.request("GET", f"{room.url}/gradebook.csv")).content
    assert csv.startswith(b"\xef\xbb\xbf")
    assert b"\n'=1+1," in csv
    assert not (await room.teacher.get(f"{exam}/analysis"))["fresh"]
    grid = await room.teacher.get(f"{room.url}/errors", by="topic")
    assert [sum(row["times"]) for row in grid["rows"]] == [1, 3]


async def test_an_old_code_and_an_archived_class_let_nobody_in(people, learner):
    room = await Room.open(people)
    fresh = ok(await room.teacher.request("PATCH", room.url, json={"joining": "new_code"}))["join_code"]
    assert await refusal(learner, "POST", "/v1/memberships", {"code": room.code, "name": "x"}) == (
        404,
        "JOIN_CODE_NOT_FOUND",
    )
    ok(await room.teacher.request("PATCH", room.url, json={"archived": True}))
    assert await refusal(learner, "POST", "/v1/memberships", {"code": fresh, "name": "x"}) == (409, "CLASS_ARCHIVED")


async def test_bad_input_is_refused_with_its_cause(room):
    assign, exams = f"{room.url}/assignments", f"{room.url}/exams"
    exam = {"title": "x", "level": "A1", "closes_at": after(days=1)}
    cases = [
        (assign, {"lesson_id": "a1-01", "due_at": "1405/13/40"}, "INVALID_DATE"),
        (assign, {"lesson_id": "a1-01", "due_at": 7}, "INVALID_DATE"),
        (assign, {"lesson_id": "a1-01", "due_at": "1400/1/1"}, "DEADLINE_PASSED"),
        (assign, {"lesson_id": "z9-01", "due_at": after(days=1)}, "LESSON_NOT_FOUND"),
        (assign, {"lesson_id": "a1-01", "due_at": after(days=1), "group_id": "none"}, "GROUP_NOT_FOUND"),
        (f"{room.url}/groups", {"name": "x", "add": ["nobody"]}, "MEMBER_NOT_FOUND"),
        (exams, exam | {"size": 99}, "INVALID_EXAM"),
        (exams, exam | {"level": None}, "INVALID_EXAM"),
        (exams, exam | {"through_lesson_id": "a1-00"}, "INVALID_EXAM"),
        (exams, exam | {"opens_at": after(days=2)}, "INVALID_EXAM"),
        (exams, exam | {"closes_at": after(days=100)}, "INVALID_EXAM"),
        (f"{room.url}/roster", None, "UNREADABLE_ROSTER"),
    ]
    for path, body, code in cases:
        assert (await refusal(room.teacher, "POST", path, body))[1] == code, body
