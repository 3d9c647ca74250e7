import json

import pytest
from typer.testing import CliRunner

from pelleh.cli import app
from pelleh.course.export import exported
from pelleh_grading.bank import key_of, lesson_questions
from pelleh_grading.grader import grade
from pelleh_lesson.course import Lesson, lesson_ids, load_lesson, outline
from pelleh_shared.course.files import read_file
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import in_dialect

TRANSLATION = {
    "translate": "خاکستری است.",
    "answer": "(It|That) <is> ~gray/grey~.",
    "wrong": "Is gray. = فاعل لازم است.\n",
    "difficulty": "3",
    "why": "فاعل لازم است.",
}


@pytest.mark.parametrize(
    ("dialect", "text"),
    [("american", "an apartment, gray"), ("british", "a flat, grey"), ("either", "an apartment, gray")],
)
def test_a_dialect_picks_its_own_words(dialect, text):
    assert in_dialect("~an apartment/a flat~, ~gray/grey~", dialect) == text


def test_a_question_survives_being_stored():
    question = Question.model_validate(TRANSLATION)
    assert (question.type, question.difficulty) == ("translation", 3)
    assert question.wrong == (("Is gray.", "فاعل لازم است."),)
    assert Question.model_validate(question.model_dump()) == question
    assert Question.model_validate_json(question.model_dump_json()) == question


def test_a_question_gives_the_grader_its_key():
    assert grade(key_of(Question.model_validate(TRANSLATION)), "That is grey.").status == "correct"


def test_answers_that_look_like_other_yaml_types_stay_text(tmp_path):
    path = tmp_path / "saved-on-windows.yaml"
    path.write_bytes("\ufeffanswer: [no, 007, 7:30]\r\nwhy: |\r\n  نه\r\n".encode())
    assert read_file(path) == {"answer": ["no", "007", "7:30"], "why": "نه\n"}


@pytest.mark.parametrize("skills", ["[grammar, reading]", "grammar, reading", ["grammar", "reading"]])
def test_tags_read_the_same_however_they_are_written(draft, skills):
    lesson = Lesson.model_validate(draft.lesson | {"id": "a1-01", "level": "A1", "skills": skills})
    assert lesson.skills == ("grammar", "reading")
    assert Lesson.model_validate_json(lesson.model_dump_json()) == lesson


def test_the_course_starts_at_the_first_lesson_of_a1():
    assert lesson_ids()[:2] == ("a1-01", "a1-02")
    assert tuple(entry.id for entry in outline()) == lesson_ids()
    assert outline()[0].title == load_lesson("a1-01").title


@pytest.mark.parametrize("load", [load_lesson, lesson_questions])
def test_an_id_outside_the_course_opens_no_file(load):
    with pytest.raises(KeyError):
        load("../a1-01")


def test_an_export_spells_out_each_key(draft):
    lesson = Lesson.model_validate(draft.lesson | {"id": "a1-01", "level": "A1"})
    [question] = exported(lesson, [Question.model_validate(TRANSLATION)])["questions"]
    assert question["accepted"] == ["It is gray.", "It is grey.", "That is gray.", "That is grey."]


def test_the_export_command_prints_one_line_per_lesson():
    result = CliRunner().invoke(app, ["course", "export"], catch_exceptions=False)
    lessons = [json.loads(line) for line in result.stdout.splitlines()]
    assert tuple(lesson["lesson_id"] for lesson in lessons) == lesson_ids()
    assert lessons[0]["methods"][0].keys() >= {"explanation_fa", "examples", "practice", "summary_fa"}
    assert lessons[0]["methods"][0]["examples"][0].keys() == {"english", "persian"}
