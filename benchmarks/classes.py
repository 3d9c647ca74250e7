"""A teacher's reports over HTTP, in a class of 30 and in one of 3,000.

Each member has ten marked assignments, five quizzes of their own and one graded exam. The history is committed
straight to the services' logs, since 3,000 learners would take too long to make it over HTTP.
"""

import asyncio
import statistics
from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import Any

import uvloop

from benchmarks.measuring import scratch_installation, seconds_for
from pelleh_grading.exams.rules import PAPER, Grade, Order, Start, Write
from pelleh_grading.exams.schedule import EXAM, Setting
from pelleh_grading.exams.sheet import PAPERS, ExamPaperFiled, paper_key
from pelleh_lesson.classes.enrolment import ENROLMENT, ENROLMENTS, ClassJoined, HomeworkMarked, enrolment_key
from pelleh_lesson.learner.events import LessonPassed, Miss, Result
from pelleh_lesson.quizzes.rules import QUIZ
from pelleh_shared.contracts.notices import NoticeRaised
from pelleh_shared.ids import new_id, now
from pelleh_shared.messages import Call, Event
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.runtime.service import Service
from tests.support.classes import Room
from tests.support.people import People, right_answer
from tests.support.stack import eventually, started

SIZES = (30, 3000)
ASSIGNMENTS, QUIZZES, AT_ONCE, ROUNDS = 10, 5, 50, 5
KEY_CACHE_SECONDS = 10
ERRORS = ("tense", "missing_article", "word_order", "third_person_s", "preposition", "spelling")


async def commit(service: Service, like: Decider[Any, Any], key: str, owner: str, events: Sequence[Event]) -> None:
    recorder: Decider[Any, Sequence[Event]] = Decider(like.category, like.initial, lambda _, given: given, like.evolve)
    await service.context(Call(person=owner, command_id=new_id())).execute(recorder, key, events)


def class_work(room: Room, learner: str, assignment_ids: list[str], random: Random) -> list[Event]:
    name = f"زبان‌آموز {random.randrange(10**6)}"
    events: list[Event] = [ClassJoined(class_id=room.id, learner_id=learner, name=name, group_ids=(), at=now())]
    for id_ in assignment_ids:
        score, slips = random.randrange(30, 101), (f"error:{random.choice(ERRORS)}", "topic:a1-03") * 2
        marked = HomeworkMarked(assignment_id=id_, try_number=1, handed_in_at=now(), score=score, slips=slips)
        events.append(marked.but(passed=score >= 80))
    return events


def own_study(random: Random) -> list[Event]:
    miss = Miss(prompt="p", type="translation", topic="t", correct_answer="a", why="w")
    result = Result(
        delivery_id="d", lesson_id="", title="t", score=80, passing_score=80, misses=(), review_topics=(), strengths=()
    )
    misses = tuple(miss.but(error_codes=(code,)) for code in random.sample(ERRORS, 2))
    return [LessonPassed(result=result.but(lesson_id=f"a1-{n + 1:02}", misses=misses)) for n in range(QUIZZES)]


def exam_paper(setting: Setting, random: Random) -> list[Event]:
    assert setting.exam
    exam, questions, ability = setting.exam, setting.questions, random.random()
    events = list(PAPER.decide(PAPER.initial, Start(exam, questions, now(), new_id())))
    known = (shown.id for shown in PAPER.fold(events).questions if random.random() < ability)
    answers = {id_: right_answer(questions[id_]) for id_ in known}
    orders: list[Order] = [Write(exam, questions, now(), answers, True), Grade(exam, questions, {}), ExamPaperFiled()]
    for order in orders:
        events += PAPER.decide(PAPER.fold(events), order)
    return [event for event in events if not isinstance(event, NoticeRaised)]


async def filled_class(people: People, lesson: Service, grading: Service, size: int) -> tuple[Room, str]:
    room, random = await Room.open(people), Random(size)
    assignment_ids = [(await room.assign()).rpartition("/")[2] for _ in range(ASSIGNMENTS)]
    exam = await room.schedule(size=20)
    exam_id = exam.rpartition("/")[2]
    setting = await grading.context().load(EXAM, exam_id)
    papers = cycle([exam_paper(setting, random) for _ in range(min(SIZES))])

    async def member(learner: str) -> None:
        work = class_work(room, learner, assignment_ids, random)
        await commit(lesson, ENROLMENT, enrolment_key(learner, room.id), learner, work)
        await commit(lesson, QUIZ, learner, learner, own_study(random))
        await commit(grading, PAPER, paper_key(learner, exam_id), learner, next(papers))

    async def caught_up() -> bool:
        await asyncio.sleep(1)
        return await lesson.storage.table(ENROLMENTS).count({"class_id": room.id, "version": 2}) == size

    for done in range(0, size, AT_ONCE):
        await asyncio.gather(*(member(new_id()) for _ in range(min(AT_ONCE, size - done))))
    await room.teacher.post(f"{exam}/close")
    await eventually(caught_up, seconds=600)
    return room, exam


async def measure(room: Room, exam: str) -> dict[str, float]:
    async def timed(path: str) -> float:
        async def send() -> None:
            (await room.teacher.request("GET", path)).raise_for_status()

        return await seconds_for(send())

    await asyncio.sleep(KEY_CACHE_SECONDS)
    figures = {
        "class report, keys not cached": await timed(f"{room.url}/report"),
        "item analysis, paid by card": await seconds_for(room.analyse(exam)),
    }
    paths = {
        "class report": f"{room.url}/report",
        "class by error": f"{room.url}/errors",
        "find a learner": "/v1/members?name=123",
        "exam results": exam,
        "item analysis, cached": f"{exam}/analysis",
        "gradebook, xlsx": f"{room.url}/gradebook.xlsx",
    }
    for title, path in paths.items():
        figures[title] = statistics.median([await timed(path) for _ in range(ROUNDS)])
    return figures


async def main() -> None:
    async with (
        scratch_installation() as installation,
        started(installation.folder, key_cache_seconds=KEY_CACHE_SECONDS) as stack,
        People(stack) as people,
    ):
        settings = stack.installation.settings
        lesson = Service("lesson", Feature(views=[ENROLMENTS]), settings("lesson", stack.addresses))
        grading = Service("grading", Feature(views=[PAPERS]), settings("grading", stack.addresses))
        columns = [await measure(*await filled_class(people, lesson, grading, size)) for size in SIZES]
        for service in (lesson, grading):
            service.storage.client.close()
    print(f"{'milliseconds':<32}" + "".join(f"{size:>10,}" for size in SIZES))
    for title in columns[0]:
        print(f"{title:<32}" + "".join(f"{1000 * column[title]:>10,.0f}" for column in columns))


if __name__ == "__main__":
    uvloop.run(main())
