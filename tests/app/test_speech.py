"""The speech extra, with its real models. The first run downloads them."""

from io import BytesIO

import numpy as np
import pytest
import soundfile
from platformdirs import user_cache_path
from playwright.async_api import async_playwright, expect

from pelleh_grading.attempts.forms import question_id
from pelleh_grading.bank import lesson_questions
from pelleh_shared.speech.models import download
from tests.support.browser import page_of
from tests.support.chromium import chromium
from tests.support.people import People, ok
from tests.support.stack import events_of, started

SENTENCE = "My brother works in a small office."
LISTENING = {question_id(question): question for question in lesson_questions("a1-02") if question.audio}


@pytest.fixture(scope="module")
async def speaking(tmp_path_factory):
    models = user_cache_path("pelleh") / "speech-for-tests"
    assert all(file.exists() for file in download(models))
    async with started(tmp_path_factory.mktemp("speech"), speech_models=models) as stack, People(stack) as people:
        yield stack, people


async def said(person, text, dialect="american"):
    response = await person.request("GET", "/v1/speech/audio", params={"text": text, "dialect": dialect})
    assert response.headers["content-type"] == "audio/mpeg"
    return response.content


async def read(person, recording, sentence=SENTENCE):
    return await person.request("POST", "/v1/listening/reading", params={"sentence": sentence}, content=recording)


def wav(samples, rate=16_000):
    file = BytesIO()
    soundfile.write(file, samples, rate, format="WAV")
    return file.getvalue()


async def second_lesson_quizzes(learner, attempts):
    await learner.confirm((await learner.submit(await learner.begin()))["approval"])
    for _ in range(attempts):
        yield (lesson := await learner.lesson())
        await learner.act("submit_quiz", lesson_id=lesson["lesson_id"], answers=[], finish=True)


@pytest.mark.parametrize("dialect", ["american", "british"])
async def test_what_a_voice_says_is_recognised_and_a_wrong_word_is_named(speaking, dialect):
    stack, people = speaking
    learner = await people()
    heard = ok(await read(learner, await said(learner, SENTENCE.replace("small", "big"), dialect)))
    assert {"status": "other", "expected": "small", "given": "big"} in heard["words"]
    # Piper varies from run to run, so one more word may be misheard.
    assert sum(word["status"] == "same" for word in heard["words"]) >= 5
    assert await events_of(stack, "lesson", learner.id) == []


@pytest.mark.parametrize(
    ("recording", "status", "cause"),
    [
        (b"no sound", 422, "خوانده نشد"),
        (wav(np.zeros(16_000)), 422, "ضبط نشد"),
        (wav(np.ones(21 * 16_000)), 413, "ثانیه"),
    ],
    ids=["text", "silence", "long"],
)
async def test_a_useless_recording_is_refused_with_its_cause(speaking, recording, status, cause):
    response = await read(await speaking[1](), recording)
    assert response.status_code == status
    assert cause in response.json()["message"]


async def test_a_listening_question_is_heard_only_by_its_learner_and_its_text_is_not_sent(speaking, browser):
    stack, people = speaking
    learner = await people()
    async for lesson in second_lesson_quizzes(learner, 4):
        if asked := [one for one in lesson["quiz"]["questions"] if one["listening"]]:
            break
    assert asked[0]["id"] in LISTENING
    assert set(asked[0]) == {"id", "type", "prompt", "hint", "options", "topic", "repeated", "listening"}
    address = f"/v1/lessons/{lesson['lesson_id']}/questions/{asked[0]['id']}/audio"
    samples, _ = soundfile.read(BytesIO((await learner.request("GET", address)).content))
    assert np.ptp(samples) > 0.5
    assert (await (await people()).request("GET", address)).status_code == 404
    async with page_of(browser, stack, learner) as page:
        await page.goto(f"/quiz/{lesson['lesson_id']}?ahead")
        await expect(page.locator("[data-say]")).to_have_count(0)
        async with page.expect_response(f"**{address}") as played:
            await page.locator(f'[data-audio="{address}"]').first.click()
        assert (await played.value).ok


async def test_reading_into_the_microphone_shows_the_words_that_were_heard(speaking, tmp_path):
    stack, people = speaking
    learner, microphone = await people(), tmp_path / "microphone.wav"
    samples, rate = soundfile.read(BytesIO(await said(learner, SENTENCE)))
    microphone.write_bytes(wav(np.pad(samples, rate // 2), rate))
    fake = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    async with async_playwright() as playwright:
        arguments = [*fake, f"--use-file-for-fake-audio-capture={microphone}"]
        browser = await playwright.chromium.launch(executable_path=chromium(), args=arguments)
        async with page_of(browser, stack, learner) as page:
            await page.goto("/listening?kind=reading")
            await page.locator(".record").first.click()
            await expect(page.locator(".record").first).to_have_text("تمام")
            await page.wait_for_timeout(1000 * (len(samples) / rate + 1))
            await page.locator(".record").first.click()
            await expect(page.locator(".marked")).to_contain_text("office")


async def test_without_the_models_no_quiz_has_a_listening_question(learner):
    assert await learner.get("/v1/speech") == {"dialect": "either", "voices": False, "recognition": False}
    assert (await learner.request("GET", "/v1/speech/audio?text=hello")).json()["code"] == "SPEECH_UNAVAILABLE"
    async for lesson in second_lesson_quizzes(learner, 4):
        assert not LISTENING.keys() & {question["id"] for question in lesson["quiz"]["questions"]}
