"""The chain of rules: the first that decides gives the verdict."""

from collections.abc import Callable

from pelleh_grading.grader import equivalence, repairs, spelling
from pelleh_grading.grader.attempt import Attempt
from pelleh_grading.grader.choices import by_option
from pelleh_grading.grader.english import lexicon
from pelleh_grading.grader.english.tokens import PERSIAN_LETTER, plain
from pelleh_grading.grader.feedback import Ruling, phrase, verdict
from pelleh_grading.grader.key import Key
from pelleh_grading.grader.layout import typed_in_persian_layout
from pelleh_grading.grader.mistake import Mistake
from pelleh_grading.grader.prepared import letters_of, prepare
from pelleh_grading.grader.rubric import by_rubric
from pelleh_grading.grader.verdict import Status, Verdict

GRADER_VERSION = "1"
MAX_ANSWER_LENGTH = 2000


def grade(key: Key, answer: str) -> Verdict:
    attempt = Attempt(prepare(key), answer)
    ruling = next((ruling for rule in _RULES if (ruling := rule(attempt))), None) or attempt.compared
    return verdict(ruling, answer)


def warm_up() -> None:
    """Loads the word lists and rules, which the first answer would otherwise wait for."""
    lexicon.load()
    spelling.common_words()
    equivalence.rules()
    repairs.rules("sure")
    repairs.rules("likely")
    phrase("correct")


def _refused(attempt: Attempt, code: str, remark: str = "") -> Ruling:
    whole = Mistake(code, 0, len(attempt.answer), attempt.prepared.model, advise=False, note=remark)
    return Ruling("incorrect", code, attempt.prepared.model, [whole])


def _too_long(attempt: Attempt) -> Ruling | None:
    if len(attempt.answer) > MAX_ANSWER_LENGTH:
        return _refused(attempt, "too_long", phrase("too_long", limit=MAX_ANSWER_LENGTH))
    return None


def _as_written(attempt: Attempt) -> Ruling | None:
    text = attempt.prepared.as_written.get(plain(attempt.answer))
    return Ruling("correct", "same_words", text) if text else None


def _blank(attempt: Attempt) -> Ruling | None:
    return None if plain(attempt.answer) else _refused(attempt, "blank")


def _option(attempt: Attempt) -> Ruling | None:
    return by_option(attempt) if attempt.prepared.key.type == "multiple_choice" else None


def _layout(attempt: Attempt) -> Ruling | None:
    """A quiz sends such an answer back before grading. One that arrives anyway must cost no mark."""
    model = attempt.prepared.model
    if not typed_in_persian_layout(attempt.answer, expects_persian=bool(PERSIAN_LETTER.search(model))):
        return None
    mistake = Mistake("persian_layout", 0, len(attempt.answer), "", advise=False)
    return Ruling("incorrect", "persian_layout", model, [mistake], needs_review=True)


def _persian(attempt: Attempt) -> Ruling | None:
    """Persian is compared letter by letter, since a half-space may be typed as a space or as nothing."""
    if not PERSIAN_LETTER.search(attempt.prepared.model):
        return _refused(attempt, "not_english") if PERSIAN_LETTER.search(attempt.answer) else None
    typed = letters_of(attempt.answer)
    text = next((text for text in attempt.prepared.texts if letters_of(text) == typed), None)
    return Ruling("correct", "same_letters", text) if text else _refused(attempt, "other_meaning")


def _expected_wrong(attempt: Attempt) -> Ruling | None:
    """The key's own feedback, on an answer that its author foresaw."""
    if not (remark := attempt.foreseen_feedback()):
        return None
    ruling = _exact(attempt) or attempt.compared
    if ruling.rule == "same_words":
        return None
    mistakes = ruling.mistakes or _refused(attempt, "other_wording").mistakes
    status: Status = "partially_correct" if ruling.status == "partially_correct" else "incorrect"
    return Ruling(status, "expected_wrong", ruling.correct_answer, mistakes, remark=remark)


def _no_words(attempt: Attempt) -> Ruling | None:
    return None if attempt.tokens else _refused(attempt, "unknown_word")


def _exact(attempt: Attempt) -> Ruling | None:
    key = attempt.prepared.key
    # A key of nothing but punctuation has no other way to be compared.
    if key.needs or not (key.exact or not letters_of(attempt.prepared.model)):
        return None
    if text := attempt.written_in_sentence():
        return Ruling("correct", "same_words", text)
    ruling = attempt.compared
    if ruling.status != "correct":
        return ruling._replace(status="incorrect", rule=ruling.rule.replace("minor_errors", "tested_form"))
    mistake = Mistake(_inexact(attempt, ruling.correct_answer), 0, len(attempt.answer), ruling.correct_answer)
    return Ruling("incorrect", "tested_form", ruling.correct_answer, [mistake])


def _inexact(attempt: Attempt, accepted: str) -> str:
    sentences = attempt.frame.around(attempt.typed), attempt.prepared.frame.around(accepted)
    typed, right = ("".join(filter(str.isalnum, sentence)) for sentence in sentences)
    return "punctuation" if typed == right else "capitals" if typed.lower() == right.lower() else "exact_form"


def _rubric(attempt: Attempt) -> Ruling | None:
    key, models = attempt.prepared.key, attempt.prepared.accepted
    if not key.needs or attempt.is_accepted_wording():
        return None
    return by_rubric(key, models, attempt.answer)


_RULES: tuple[Callable[[Attempt], Ruling | None], ...] = (
    _too_long, _as_written, _blank, _option, _layout, _persian, _no_words, _expected_wrong, _exact, _rubric,
)  # fmt: skip
