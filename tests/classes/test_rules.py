from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_grading.attempts.forms import question_id
from pelleh_grading.bank import pool_questions
from pelleh_grading.exams.items import analyse
from pelleh_grading.exams.rules import PAPER, Collect, Start, Write, draw_form
from pelleh_grading.exams.schedule import Setting
from pelleh_grading.exams.sheet import ExamExtended, ExamHandedIn, PaperRow
from pelleh_grading.exams.written import question_of
from pelleh_lesson.classes.classroom import Classroom
from pelleh_lesson.classes.completion import is_for, status
from pelleh_lesson.classes.enrolment import ENROLMENT, ClassJoined, DeadlineExtended, HomeworkMarked
from pelleh_lesson.classes.standing import Standing, risks
from pelleh_shared.contracts.assignments import Assignment
from pelleh_shared.contracts.draft_questions import WrittenQuestion
from pelleh_shared.contracts.exams import Exam
from pelleh_shared.course.terms import LEVELS
from pelleh_shared.refusal import Refusal

NOON = datetime(2027, 1, 2, 12, tzinfo=UTC)
MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)
EXAM = Exam(
    exam_id="e",
    class_id="c",
    title="t",
    opens_at=NOON,
    closes_at=NOON + 60 * MINUTE,
    minutes=30,
    size=5,
    passing_score=80,
)
WORK = Assignment(assignment_id="a", class_id="c", lesson_id="a1-01", title="t", due_at=NOON + DAY, passing_score=80)
JOINED = ClassJoined(class_id="c", learner_id="l", name="n", group_ids=(), at=NOON)


def pool(level="A1"):
    return {question_id(question): question for question in pool_questions(level, "exam")}


def started(at, *before):
    sheet = PAPER.fold(before)
    return PAPER.fold(PAPER.decide(sheet, Start(EXAM, pool(), at, "seed")), sheet)


def marked(at, score, number=1):
    return HomeworkMarked(assignment_id="a", try_number=number, handed_in_at=at, score=score, passed=(score or 0) >= 80)


@pytest.mark.parametrize(
    ("start", "until", "extra", "ends"), [(0, None, 0, 30), (50, None, 0, 60), (50, None, 15, 75), (100, 200, 0, 130)]
)
def test_a_paper_ends_at_its_length_or_its_own_close(start, until, extra, ends):
    extended = ExamExtended(exam_id="e", until=until and NOON + until * MINUTE, extra_minutes=extra)
    sheet, end = started(NOON + start * MINUTE, extended), NOON + ends * MINUTE
    assert PAPER.decide(sheet, Collect(EXAM, end)) == []
    assert PAPER.decide(sheet, Collect(EXAM, end + MINUTE)) == [ExamHandedIn(at=end, out_of_time=True)]
    with pytest.raises(Refusal, match="EXAM_CLOSED"):
        PAPER.decide(sheet, Write(EXAM, pool(), end + MINUTE, {}, hand_in=True))


def test_a_paper_typed_on_the_persian_layout_is_saved_but_not_handed_in():
    sheet = started(NOON)
    typed = next(question.id for question in sheet.questions if not question.options)
    after = PAPER.fold(PAPER.decide(sheet, Write(EXAM, pool(), NOON, {typed: "ه شئ ش سفعیثدف"}, hand_in=True)), sheet)
    assert (after.phase, list(after.answers)) == ("open", [typed])


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.sampled_from(LEVELS), st.integers(1, 30), st.integers())
def test_every_form_has_its_share_of_each_difficulty(level, size, seed):
    questions = pool(level)
    form = draw_form(questions, size, Random(seed))
    assert len(set(map(question_id, form))) == size
    drawn = Counter(question.difficulty for question in form)
    for difficulty, count in Counter(question.difficulty for question in questions.values()).items():
        assert abs(drawn[difficulty] - size * count / len(questions)) < 1


def test_analysis_exposes_a_reversed_key_and_a_coin_toss_among_sound_questions():
    questions, random = dict(list(pool().items())[:12]), Random(1)
    reversed_key, coin_toss, *sound = questions
    papers = []
    for number in range(400):
        ability = random.random()
        chances = dict.fromkeys(sound, ability) | {reversed_key: 1 - ability, coin_toss: 0.5}
        points = {id_: float(random.random() < chance) for id_, chance in chances.items()}
        papers.append(PaperRow(learner_id=str(number), score=50, points=points))
    items = analyse(Setting(questions=questions), papers, 80).items
    flagged = {item.question_id: flags for item in items if (flags := set(item.flags) - {"unused_option"})}
    assert flagged == {reversed_key: {"suspect_key"}, coin_toss: {"weak_discrimination"}}
    assert items[0].question_id == reversed_key


@pytest.mark.parametrize(
    "fields",
    [
        {"type": "multiple_choice", "distractors": ["go"]},
        {"type": "multiple_choice", "distractors": ["Went", "go"]},
        {"type": "translation", "distractors": ["go"]},
        {"type": "translation", "answers": ["I (really) went"]},
        {"type": "translation", "answers": ["?"]},
        {"type": "fill_blank", "prompt": "No blank."},
        {"type": "fill_blank", "prompt": "Two __ and ___."},
    ],
)
def test_a_question_that_could_not_be_marked_fairly_is_refused(fields):
    with pytest.raises(Refusal, match="INVALID_QUESTION"):
        question_of(WrittenQuestion(**{"prompt": "I ___ home.", "answers": ["went"]} | fields))


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([], "overdue"),
        ([marked(NOON, 70)], "overdue"),
        ([marked(NOON, None)], "grading"),
        ([marked(NOON + 2 * DAY, 90)], "done_late"),
        ([marked(NOON, 70), marked(NOON + 2 * DAY, 90, number=2), marked(NOON, 80)], "done"),
        ([DeadlineExtended(assignment_id="a", due_at=NOON + 4 * DAY)], "due"),
        ([marked(NOON + 2 * DAY, 90), DeadlineExtended(assignment_id="a", due_at=NOON + 4 * DAY)], "done"),
    ],
)
def test_work_counts_from_when_it_was_handed_in(events, expected):
    assert status(WORK, ENROLMENT.fold([JOINED, *events]), NOON + 3 * DAY) == expected


def test_nobody_owes_work_that_fell_due_before_they_joined():
    assert not is_for(WORK, ENROLMENT.fold([JOINED.but(at=NOON + 2 * DAY)]))


def test_a_learner_at_risk_is_listed_with_every_reason():
    room, member = Classroom(assignments={"a": WORK}), ENROLMENT.fold([JOINED])
    assert risks(room, member, Standing(), NOON) == ()
    struggling = Standing(scores=(40, 50, 55), failures_in_a_row=3, last_active=NOON)
    assert risks(room, member, struggling, NOON + 8 * DAY) == ("overdue", "low_scores", "stuck", "inactive")
