import pytest

LONG_TEXT = "Mina works in a small shop.\nShe opens it at nine and sells bread.\nMina sells ___."


def test_a_sound_course_has_no_findings(draft):
    assert draft.findings() == []


@pytest.mark.parametrize(
    ("written", "rule"),
    [
        ({"choose": "He ___ tall.", "options": "are | am | be", "answer": "is"}, "schema"),
        ({"choose": "He ___ tall.", "options": "is | are", "answer": "is"}, "schema"),
        ({"fill": "He ___ tall and she ___ short.", "answer": "is"}, "schema"),
        ({"fill": "He ___ tall.", "answer": "is", "hnit": "فعل"}, "schema"),
        ({"fill": "He ___ tall.", "answer": "is", "topic": "weather"}, "topic"),
        ({"fill": "He ___ tall.", "answer": "(is|was"}, "notation"),
        ({"fill": "He ___ tall.", "answer": "is", "wrong": "Is = نادرست است."}, "distractor"),
        ({"choose": "He ___ tall.", "options": "is | don't | do not", "answer": "is"}, "options"),
        ({"choose": "It ___ red.", "options": "is | ~color/colour~ | colour", "answer": "is"}, "options"),
        ({"fill": "He ___ tall.", "hint": "از `is` استفاده کنید.", "answer": "is"}, "giveaway"),
        ({"fill": "He ___ (is) tall.", "answer": "is"}, "giveaway"),
        ({"fill": "This gate is a big ___.", "answer": "gate"}, "giveaway"),
        ({"fill": "It is a tall ___.", "answer": "giraffe"}, "untaught"),
        ({"translate": "او می‌رقصد.", "answer": "She <dances>."}, "untaught"),
        ({"fill": "Reza ___ in hall a1.", "answer": "is"}, "repeat"),
        ({"fill": "She ___ at gate a1r0.", "answer": "is"}, "repeat"),
        ({"translate": "علی در اتوبوس است.", "answer": "Ali is on bus a1d2."}, "repeat"),
        ({"translate": "رضا در سالن است.", "answer": "Reza is in hall a1."}, "repeat"),
        ({"write": "کجایید؟", "needs": "I am in = جا", "answer": ["I am in Rasht.", "We like tea."]}, "key"),
        ({"write": "کجایید؟", "needs": "I am in = جا", "answer": "I am in Rasht."}, "key"),
    ],
)
def test_a_faulty_question_is_named_with_its_rule(draft, written, rule):
    draft.ask(**written)
    [finding] = draft.findings()
    assert finding.rule == rule
    assert "questions/a1/01-be.yaml: question 31 (" in str(finding)


@pytest.mark.parametrize(
    "written",
    [
        {"fill": "He is tall and she ___ short.", "answer": "is"},
        {"fill": "There are two ___.", "hint": "جمع `gate`", "answer": "gates"},
        {"choose": "___ is here.", "options": "Farid | They | We", "answer": "Farid"},
        {"fill": "A: A desk? B: No, a gate. The stressed word is ___.", "answer": "gate"},
        {"fill": LONG_TEXT, "answer": "bread"},
        {"choose": "Is it a gate or a desk?", "options": "gate | desk | bus", "answer": "gate"},
        {"choose": "He ___ it yesterday.", "options": "painted | paints | painting", "answer": "painted"},
        {"choose": "کدام درست است؟", "options": "Ali | ali | aLi", "answer": "Ali", "exact": "true"},
        {"choose": "شکل کوچک `D` کدام است؟", "options": "d | b | p", "answer": "d"},
        {"fill": "He ___ tall.", "answer": "is", "why": "ماه می آمد و کتاب‌ها را به میدان بردند: `is, was?`"},
    ],
)
def test_a_fair_question_raises_no_alarm(draft, written):
    draft.ask(**written)
    assert draft.findings() == []


@pytest.mark.parametrize(
    "why",
    [
        "يك نفر است.",
        "درست است, چون مفرد است.",
        "چرا?",
        "فعل می آید.",
        "فعل میشود.",
        "کتاب ها جمع است.",
        "درست است .",
        "فعل is لازم است.",
        "فعل `is لازم است.",
        "ساعت 3 است.",
        "ساعت ٣ است.",
        'یعنی "هست" و بس.',
        "یعنی `~color~` و بس.",
    ],
)
def test_badly_typed_persian_is_found(draft, why):
    draft.ask(fill="He ___ tall.", answer="is", why=why)
    assert set(draft.broken_rules()) == {"typography"}


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        (lambda draft: draft.lesson["methods"].pop(), "shape"),
        (lambda draft: draft.lesson["methods"][1].update(kind="rule"), "shape"),
        (lambda draft: draft.lesson["methods"][0]["practice"].pop(), "shape"),
        (lambda draft: draft.lesson["methods"][0].update(examples="He is in. = او هست."), "shape"),
        (lambda draft: draft.lesson["methods"][0].update(examples="He is in."), "schema"),
        (lambda draft: draft.lesson["methods"][1].update(examples=draft.lesson["methods"][0]["examples"]), "repeat"),
        (lambda draft: draft.lesson.update(flashcards="in = در = He is in."), "shape"),
        (lambda draft: draft.lesson.update(skills=["dancing"]), "schema"),
        (lambda draft: draft.lesson.update(skills=["listening"]), "shape"),
        (lambda draft: draft.lesson["topics"].update(places="جاها"), "topic"),
        (lambda draft: draft.questions.pop(), "shape"),
        (lambda draft: draft.files.pop("questions/a1/01-be.yaml"), "file"),
        (lambda draft: draft.files.pop("pools/a1/exam.yaml"), "file"),
        (lambda draft: draft.files["pools/a1/placement.yaml"]["questions"][0].update(options="is | am | be"), "shape"),
        (lambda draft: draft.files["pools/a1/exam.yaml"]["questions"][0].update(topic="a2-01"), "topic"),
        (
            lambda draft: draft.files["pools/a1/exam.yaml"]["questions"][0].update(choose="Sara ___ in room a10."),
            "repeat",
        ),
        (lambda draft: draft.files.update({"pools/a1/exam.yaml": "questions:\n- fill: a\n  fill: b"}), "yaml"),
    ],
)
def test_a_faulty_lesson_or_pool_is_found(draft, change, rule):
    change(draft)
    assert set(draft.broken_rules()) == {rule}


def test_a_habit_of_long_right_options_is_found(draft):
    for question in draft.files["pools/a1/level-test.yaml"]["questions"] + draft.questions[3:]:
        question.update(options="is still | are | am | be", answer="is still")
    assert draft.broken_rules() == ["longest-option"]


def test_a_broken_file_or_question_hides_no_other_fault(draft):
    draft.files["lessons/a2/01-be.yaml"] = "title: a: b"
    draft.ask(fill="No blank.", answer="is")
    draft.ask(fill="He ___ tall.", answer="is", why="چرا?")
    assert draft.broken_rules() == ["schema", "typography", "yaml"]


def test_one_level_is_reported_alone_but_checked_against_lower_ones(draft):
    draft.ask(fill="No blank.", answer="is")
    draft.files["lessons/a2/01-be.yaml"]["flashcards"] += "word a10 = واژه = It is here."
    [finding] = draft.findings(["A2"])
    assert str(finding).endswith(
        "flashcard 11: the front `word a10` repeats lessons/a1/01-be.yaml, flashcard 1 [repeat]"
    )


def test_a_word_from_an_earlier_lesson_may_be_tested(draft):
    draft.lesson["flashcards"] += "giraffe = زرافه = Look at the giraffe."
    draft.files["questions/a2/01-be.yaml"]["questions"][0].update(fill="I see two tall ___.", answer="giraffes")
    assert draft.findings() == []


def test_a_taught_ending_may_be_asked_on_a_new_word(draft):
    draft.ask(translate="او رقصید.", answer="She <danced>.")
    assert draft.broken_rules() == ["untaught"]
    draft.lesson["methods"][0]["summary"] = "گذشته با `-ed` ساخته می‌شود."
    assert draft.findings() == []
