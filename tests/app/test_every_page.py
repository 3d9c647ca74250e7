"""Every page, at phone and desktop sizes, light and dark. To cover a new page, add its path to PAGES."""

import os
import re
from pathlib import Path

import pytest
from axe_playwright_python.async_playwright import Axe

from tests.support.browser import DESKTOP, PHONE, page_of
from tests.support.classes import Room

# The pages that a role's navigation lists are found by themselves. The `school` fixture fills the blanks.
PAGES = {
    None: ["/", "/sign-in", "/sign-up", "/static/offline.html"],
    "learner": [
        "/plan",
        "/quiz/{open}",
        "/results/{graded}",
        "/flashcards/review",
        "/flashcards/new",
        "/flashcards/import",
        "/mistakes",
        "/words?q=book",
        "/my-data",
        "/complaints",
        "/placement",
        "/course/a1-01",
        "/attempts/{graded}",
        "{room}",
        "{homework}",
        "{exam}",
        "/listening?kind=pairs",
        "/listening?kind=reading",
        "/my-data",
        "/complaints",
        "/attempts/{graded}",
    ],
    "teacher": ["{room}", "{room}/members", "{room}/assignments", "{room}/exams", "{room}/errors", "/questions"],
    "operator": ["/assistant/tools", "/assistant/log", "/reviews/variants", "/audit/state", "/audit/views"],
    "auditor": ["/audit/state", "/audit/verification", "/audit/views", "/audit/views/lesson/progress"],
}
SCREENS = {"phone": (PHONE, "light"), "desktop": (DESKTOP, "dark")}
SHOTS = os.environ.get("PELLEH_TEST_SCREENSHOTS")


@pytest.fixture(scope="module")
async def school(people):
    person = await people()
    await person.submit(await person.begin(), wrong=5)
    graded = await person.lesson()
    await person.confirm((await person.submit(graded, wrong=2))["approval"])
    opened = await person.lesson()
    await person.post(f"/v1/lessons/{opened['lesson_id']}/quiz-start")
    room = await Room.open(people)
    await room.join("سارا", learner=person)
    await room.teacher.post(f"{room.url}/announcements", {"text": "فردا درس `I am` را مرور می‌کنیم."})
    homework = (await room.assign()).removeprefix("/v1").replace("/assignments/", "/homework/")
    ids = {"open": opened["lesson_id"], "graded": graded["lesson_id"], "room": room.page, "homework": homework}
    return {"learner": person, "teacher": room.teacher}, ids | {"exam": (await room.schedule()).removeprefix("/v1")}


async def faults_of(page, path):
    found = (await Axe().run(page)).response["violations"]
    faults = [(path, one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")]
    if await page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append((path, "wider than the screen"))
    return faults


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("role", PAGES)
async def test_pages_are_accessible_fit_the_screen_and_load_nothing_foreign(
    stack, people, browser, school, role, screen
):
    busy, ids = school
    person = busy.get(role) or (role and await people(role))
    viewport, scheme = SCREENS[screen]
    async with page_of(browser, stack, person, viewport, color_scheme=scheme, service_workers="block") as page:
        loaded, faults = [], []
        page.on("request", lambda request: loaded.append(request.url))
        await page.goto("/")
        listed = await page.locator(".top nav a").evaluate_all("links => links.map(link => link.pathname)")
        for path in (*listed, *PAGES[role]):
            response = await page.goto(path.format(**ids))
            faults += await faults_of(page, path) if response.ok else [(path, response.status)]
            if SHOTS:
                await page.screenshot(
                    path=Path(SHOTS, f"{screen}-{role}{re.sub(r'[^a-z]+', '-', path)}.png"), full_page=True
                )
    assert not faults
    assert all(url.startswith(stack.addresses.web) for url in loaded)
