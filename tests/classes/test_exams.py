import json
from contextlib import closing

from pelleh_shared.store.commit import public, unseal_json
from tests.support.classes import after, exam_answers, refusal, sit
from tests.support.people import ok
from tests.support.stack import events_of, eventually, storage_of

CHOICE = {"type": "multiple_choice", "prompt": "Which is a bird?", "answers": ["heron"], "distractors": ["cod", "elm"]}
SENTENCE = {"type": "translation", "prompt": "این کتاب خیلی خوب است.", "answers": ["This book is very good."]}


async def drafted(teacher, *questions, **fields):
    return (await teacher.post("/v1/questions", {"questions": questions} | fields))["question_ids"]


async def answer(learner, exam, by_type):
    paper = await learner.post(f"{exam}/paper/start")
    answers = [{"question_id": one["id"], "answer": by_type[one["type"]]} for one in paper["questions"]]
    await learner.post(f"{exam}/paper/answers", {"answers": answers, "hand_in": True})


async def test_forms_differ_and_results_wait_for_the_last_extension(room, stack):
    sara, reza = await room.join("سارا"), await room.join("رضا")
    exam = await room.schedule()
    assert (await sara.get(f"{exam}/paper"))["questions"] == []
    await room.teacher.post(f"{exam}/extensions", {"learner_id": reza.id, "extra_minutes": "۱۵"})
    first = await sit(sara, exam, wrong=2)
    second = await reza.post(f"{exam}/paper/start")
    assert first["questions"] != second["questions"]
    assert (first["exam"]["minutes"], second["exam"]["minutes"]) == (30, 45)
    assert await refusal(reza, "GET", "/v1/words?word=book") == (409, "LOCKED_DURING_TEST")
    assert await refusal(sara, "POST", f"{exam}/paper/start") == (409, "EXAM_HANDED_IN")
    held = await sara.get(f"{exam}/paper")
    assert (held["status"], held["score"], held["feedback"]) == ("handed_in", None, [])
    assert "ExamGraded" not in dict(await events_of(stack, "grading", sara.id))
    assert await refusal(room.teacher, "POST", f"{exam}/analysis") == (409, "EXAM_STILL_OPEN")

    await reza.post(f"{exam}/paper/answers", {"answers": exam_answers(second), "hand_in": True})
    await reza.get("/v1/words", word="book")
    await room.teacher.post(f"{exam}/close")
    graded = await sara.get(f"{exam}/paper")
    assert (graded["score"], graded["passed"], len(graded["feedback"])) == (80, True, 10)
    assert [paper["score"] for paper in (await room.teacher.get(exam))["papers"]] == [100, 80]


async def test_saved_answers_are_graded_when_time_runs_out_and_an_absentee_can_make_it_up(room):
    slow, absent = await room.join("سارا"), await room.join("رضا")
    early = await room.schedule(opens_at=after(hours=1), closes_at=after(hours=2))
    assert await refusal(slow, "POST", f"{early}/paper/start") == (409, "EXAM_NOT_OPEN")
    exam = await room.schedule()
    await slow.post(f"{exam}/paper/answers", {"answers": exam_answers(await slow.post(f"{exam}/paper/start"))[:4]})
    await room.teacher.post(f"{exam}/close")
    assert await refusal(absent, "POST", f"{exam}/paper/start") == (409, "EXAM_CLOSED")

    async def score():
        return (await slow.get(f"{exam}/paper"))["score"]

    assert await eventually(score) == 40
    await slow.get("/v1/words", word="book")
    await room.teacher.post(f"{exam}/extensions", {"learner_id": absent.id, "closes_at": after(hours=1)})
    await sit(absent, exam, wrong=1)
    assert (await absent.get(f"{exam}/paper"))["score"] == 90


async def test_a_teachers_key_never_leaves_grading_before_the_close(room, stack, people):
    learner = await room.join("سارا")
    ids = await drafted(room.teacher, {"type": "fill_blank", "prompt": "A ..... flies.", "answers": ["kingfisher"]})
    exam = await room.schedule(question_ids=ids)
    paper = await learner.post(f"{exam}/paper/start")
    assert paper["questions"][0]["prompt"] == "A ___ flies."
    assert "kingfisher" not in json.dumps(paper)

    storage = storage_of(stack, "grading")
    with closing(storage.client):
        commits = await storage.log.collection.find(
            {"owner": {"$in": [room.id, room.teacher.id, learner.id]}}
        ).to_list()
        kept = [json.dumps(await unseal_json(storage.vault, commit)) for commit in commits]
        relayed = [json.dumps(await unseal_json(storage.vault, public(commit))) for commit in commits]
    assert sum("kingfisher" in text for text in kept) == 2
    assert not any("kingfisher" in text for text in relayed)
    other = await people("teacher")
    assert await refusal(other, "GET", f"/v1/questions?question_ids={ids[0]}") == (404, "QUESTION_NOT_FOUND")


async def test_a_generated_question_needs_its_teachers_acceptance(room):
    ids = await drafted(room.teacher, CHOICE, generated=True)
    body = {"title": "x", "closes_at": after(days=1), "question_ids": ids}
    assert await refusal(room.teacher, "POST", f"{room.url}/exams", body) == (409, "QUESTION_NOT_ACCEPTED")
    await room.teacher.post("/v1/questions/accept", {"question_ids": ids})
    exam = await room.schedule(question_ids=ids)
    ok(await room.teacher.request("DELETE", exam))
    await room.teacher.post("/v1/questions/delete", {"question_ids": ids})
    assert (await room.teacher.get("/v1/questions"))["total"] == 0
    assert (await room.teacher.get(f"{room.url}/exams"))["exams"] == []


async def test_analysis_is_cached_until_a_review_or_a_credit_changes_a_score(room):
    teacher = room.teacher
    exam = await room.schedule(question_ids=await drafted(teacher, CHOICE, SENTENCE))
    learners = [await room.join(f"نفر {number}") for number in range(5)]
    for number, learner in enumerate(learners):
        sentence = "This book is really wonderful." if number < 2 else SENTENCE["answers"][0]
        await answer(learner, exam, {"multiple_choice": "cod", "translation": sentence})
    assert (await teacher.get("/v1/reviews"))["cases"] == []
    await teacher.post(f"{exam}/close")
    assert not (await teacher.get(f"{exam}/analysis"))["fresh"]
    made = await room.analyse(exam)
    assert await refusal(teacher, "POST", f"{exam}/analysis") == (409, "ALREADY_ANALYSED")
    bad, incomplete = made["analysis"]["items"]
    assert (bad["flags"], incomplete["flags"]) == (["suspect_key", "too_hard"], ["often_flagged"])

    cases = (await teacher.get("/v1/reviews"))["cases"]
    assert [(case["source"], case["answer"]) for case in cases] == [("exam", "This book is really wonderful.")] * 2
    decision = {"status": "correct", "reason": "هم‌معناست", "accept_into_key": True}
    await teacher.post("/v1/reviews/decisions", decision | {"case_id": cases[0]["case_id"]})

    async def all_score(score):
        return {paper["score"] for paper in (await teacher.get(exam))["papers"]} == {score}

    await eventually(lambda: all_score(50))
    assert not (await teacher.get(f"{exam}/analysis"))["fresh"]
    await learners[0].post(f"{exam}/paper/appeals", {"question_id": bad["question_id"]})
    assert any(case["appealed"] for case in (await teacher.get("/v1/reviews"))["cases"])
    await teacher.post(f"{exam}/credits", {"question_id": bad["question_id"]})
    assert (await room.analyse(exam))["analysis"]["mean_score"] == 100
