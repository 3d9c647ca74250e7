from tests.support.classes import Room, do_homework


async def page(person, path="/today"):
    response = await person.request("GET", path)
    assert response.status_code == 200
    return response.text


async def test_today_says_what_comes_next_at_each_point_of_the_cycle(learner):
    assert "ساختن برنامه" in await page(learner)
    lesson = await learner.begin()
    assert "ادامهٔ درس" in await page(learner)
    await learner.submit(lesson, wrong=6)
    assert "از راهی دیگر" in await page(learner)
    await learner.submit(await learner.lesson())
    passed = await page(learner)
    assert "درس امروز را گذراندید" in passed
    assert "A1-02" in passed


async def test_activity_counts_today_and_how_often_a_topic_was_missed(learner):
    await learner.submit(await learner.begin(), wrong=10)
    await learner.submit(await learner.lesson(), wrong=10)
    activity = await learner.get("/v1/activity")
    assert (activity["days"][-1], activity["weak_topics"][0]["quizzes"]) == (activity["today"], 2)


async def test_today_shows_open_classwork_and_announcements(people):
    room = await Room.open(people)
    learner, assignment = await room.join("سارا"), await room.assign()
    await room.schedule()
    await room.teacher.post(f"{room.url}/announcements", {"text": "فردا کتاب بیاورید"})
    shown = await page(learner)
    assert all(text in shown for text in ("/homework/", "میان‌ترم", "فردا کتاب بیاورید"))
    await do_homework(learner, assignment)
    assert "/homework/" not in await page(learner)
