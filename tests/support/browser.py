"""Pages in headless Chromium."""

from contextlib import asynccontextmanager

from pelleh_gateway.accounts.user import SESSION_COOKIE

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 900}


@asynccontextmanager
async def page_of(browser, stack, person=None, viewport=PHONE, **options):
    """A fresh device, signed in as `person` if given. A script error or a blocked resource fails the test."""
    context = await browser.new_context(base_url=stack.addresses.web, viewport=viewport, locale="fa-IR", **options)
    if person:
        await context.add_cookies([{"name": SESSION_COOKIE, "value": person.token, "url": stack.addresses.web}])
    page, faults = await context.new_page(), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    try:
        yield page
    finally:
        await context.close()
    assert not faults


async def fill_quiz(page, answers):
    for answer in answers:
        field = page.locator(f'[name="answer-{answer["question_id"]}"]')
        values = await field.evaluate_all("inputs => inputs.map(input => input.value)")
        await (field.nth(values.index(answer["answer"])).check() if len(values) > 1 else field.fill(answer["answer"]))
