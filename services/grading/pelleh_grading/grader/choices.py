"""Grades a multiple-choice answer, which is the text of an option."""

from pelleh_grading.grader.attempt import Attempt
from pelleh_grading.grader.english.tokens import PERSIAN_LETTER, folded, plain
from pelleh_grading.grader.feedback import Ruling
from pelleh_grading.grader.mistake import Mistake
from pelleh_grading.grader.prepared import in_dialects, letters_of

# These say why an option is wrong no better than "wrong option" does.
_VAGUE = {"wrong_word", "other_wording", "other_meaning", "unknown_word", "omission", "missing_word", "extra_word"}


def by_option(attempt: Attempt) -> Ruling:
    prepared, answer = attempt.prepared, attempt.answer
    options = [text for option in prepared.key.options for text in in_dialects(option)]
    # Options may differ only in a capital or an apostrophe, so a loose reading counts only if it picks out one.
    picked = [option for option in options if plain(option) == plain(answer)]
    if not picked and not prepared.key.exact:
        picked = [text for text in (*options, *prepared.texts) if _loosely(text) == _loosely(answer)]
    if picked and all(plain(option) in prepared.as_written for option in picked):
        return Ruling("correct", "same_words", picked[0])
    code = "wrong_option" if picked or not options else "not_an_option"
    named = _named(attempt) if code == "wrong_option" else None
    remark = next((feedback for text, feedback in prepared.wrong if plain(text) == plain(answer)), "")
    mistake = Mistake(named or code, 0, len(answer), prepared.model)
    return Ruling("incorrect", code, prepared.model, [mistake], remark=remark)


def _loosely(text: str) -> str:
    return letters_of(text) if PERSIAN_LETTER.search(text) else folded(plain(text)).rstrip(".!?")


def _named(attempt: Attempt) -> str | None:
    """The grammar mistake in a wrong option, so that it counts towards what the learner should review."""
    if PERSIAN_LETTER.search(attempt.answer + attempt.prepared.model) or len(attempt.tokens) < 3:
        return None
    codes = {mistake.code for mistake in attempt.compared.mistakes}
    return codes.pop() if len(codes) == 1 and not codes & _VAGUE else None
