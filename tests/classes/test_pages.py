from playwright.async_api import expect

from tests.support.browser import page_of
from tests.support.chats import grant
from tests.support.classes import do_homework, exam_answers, sit
from tests.support.people import answers_for


async def press(page, name):
    await page.get_by_role("button", name=name, exact=True).click()


async def fill_in(page, answers):
    for answer in answers:
        field = page.locator(f'[name="answer-{answer["question_id"]}"]')
        values = await field.evaluate_all("inputs => inputs.map(input => input.value)")
        await (field.nth(values.index(answer["answer"])).check() if len(values) > 1 else field.fill(answer["answer"]))


async def fits_a_phone(page):
    return await page.evaluate("document.documentElement.scrollWidth <= innerWidth")


async def test_a_teacher_sets_up_a_class_and_a_learner_does_its_work(stack, people, browser, learner):
    teacher = await people("teacher")
    async with page_of(browser, stack, teacher) as desk, page_of(browser, stack, learner) as phone:
        await desk.goto("/classes")
        await desk.get_by_label("نام کلاس").fill("هفتم <b>ب</b>")
        await press(desk, "ساختن کلاس")
        await desk.get_by_role("link", name="دعوت").click()
        roster = {"name": "list.csv", "mimeType": "text/csv", "buffer": "نام,گروه\nمینا راد,صبح".encode()}
        await desk.locator("[name=file]").set_input_files(roster)
        await press(desk, "ساختن کدها")

        await phone.goto("/classes")
        await phone.locator("[name=code]").fill(await desk.locator("li code").inner_text())
        await press(phone, "ادامه")
        await expect(phone.locator(".card")).to_contain_text("مینا راد")
        await press(phone, "تأیید می‌کنم")

        await desk.get_by_role("link", name="تکلیف", exact=True).click()
        await desk.locator("[name=due_at]").fill("۱۴۹۰/۱۳/۱")
        await press(desk, "دادن تکلیف")
        await expect(desk.locator(".note.bad")).to_contain_text("مهلت")
        await desk.locator("[name=due_at]").fill("۲۰ دی ۱۴۹۰")
        await press(desk, "دادن تکلیف")
        await expect(desk.locator("main")).to_contain_text("۲۰ دی ۱۴۹۰، ساعت ۲۳:۵۹")

        await phone.get_by_role("link", name="هفتم <b>ب</b>").click()
        await phone.locator("a[href*=homework]").click()
        await press(phone, "شروع تکلیف")
        await expect(phone.locator("#quiz")).to_be_visible()
        await fill_in(
            phone, answers_for((await learner.get(f"/v1{desk.url[desk.url.index('/classes') :]}/homework"))["lesson"])
        )
        await press(phone, "فرستادن پاسخ‌ها")
        await expect(phone.locator(".score strong")).to_have_text("۱۰۰")
        await desk.reload()
        await expect(desk.locator("main")).to_contain_text("انجام شد")

        await desk.goto("/questions")
        for field, text in {"prompt": "Which is a bird?", "answers": "heron", "distractors": "cod\nelm\n"}.items():
            await desk.locator(f"#new [name={field}]").fill(text)
        await press(desk, "افزودن پرسش")
        await expect(desk.locator("ins")).to_have_text("heron")


async def test_an_exam_saves_as_it_is_typed_and_shows_its_answers_after_the_close(stack, room, browser):
    learner = await room.join("سارا")
    async with page_of(browser, stack, room.teacher) as desk, page_of(browser, stack, learner) as phone:
        await desk.goto(f"{room.page}/exams")
        await desk.locator("#from-bank summary").click()
        await desk.locator("#from-bank [name=title]").fill("میان‌ترم")
        await desk.locator("#from-bank [name=size]").fill("۵")
        example = await desk.locator("#from-bank label:has([name=closes_at]) span").inner_text()
        await desk.locator("#from-bank [name=closes_at]").fill(example)
        await press(desk, "گذاشتن آزمون")
        await desk.wait_for_url("**/results")
        exam = f"/exams/{desk.url.split('/')[-2]}"

        await phone.goto(exam)
        await press(phone, "شروع آزمون")
        await expect(phone.locator("#time-left")).to_contain_text("۲۹:")
        answers = exam_answers(await learner.get(f"/v1{exam}/paper"), wrong=1)
        await fill_in(phone, answers[:1])
        await expect(phone.locator("#saved")).to_have_text("ذخیره شد")
        await phone.reload()
        await fill_in(phone, answers[1:])
        assert await fits_a_phone(phone)
        await press(phone, "تحویل برگه")
        await expect(phone.locator("main")).to_contain_text("تحویل داده شد")

        await press(desk, "بستن آزمون")
        await press(desk, "تأیید می‌کنم")
        await desk.get_by_role("link", name="تحلیل پرسش‌ها").click()
        await grant(await room.people("operator"), room.teacher, credit=5)
        await press(desk, "تحلیل کن")
        await expect(desk.locator(".card")).to_contain_text("هزینه: ۵ واحد")
        await press(desk, "تأیید می‌کنم")
        await expect(desk.locator(".prompt")).to_have_count(5)
        await phone.reload()
        await expect(phone.locator(".score strong")).to_have_text("۸۰")
        assert (await learner.get(f"/v1{exam}/paper"))["feedback"][0]["answer"] == answers[0]["answer"]


async def test_every_report_fits_a_phone(stack, room, people, browser):
    learner = await room.join("سارا احمدی‌نژاد")
    await room.teacher.post(f"{room.url}/groups", {"name": "تقویتی", "add": [learner.id]})
    assignment, exam = await room.assign(), await room.schedule()
    await do_homework(learner, assignment, wrong=6)
    await sit(learner, exam, wrong=5)
    await room.teacher.post(f"{exam}/close")
    tails = ("", "/members", f"/members/{learner.id}", "/errors", "/errors?by=topic&group_id=", "/assignments")
    paths = [*(room.page + tail for tail in tails), f"{exam[3:]}/results", f"{exam[3:]}?learner_id={learner.id}"]
    async with page_of(browser, stack, room.teacher) as page:
        for path in paths:
            assert (await page.goto(path)).status == 200, path
            assert await fits_a_phone(page), path
    for role in ("operator", "auditor"):
        assert (await (await people(role)).request("GET", room.page)).status_code == 200
