"""Course text as plain words, for comparing one piece with another."""

from functools import cache

from lemminflect import getAllLemmas

from pelleh_grading.grader import spell_out
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import in_dialect, words_of


def english_words_of(text: str) -> list[str]:
    return [word for word in words_of(text) if word.isascii() and not any(map(str.isdigit, word))]


@cache
def forms_of(word: str) -> frozenset[str]:
    """The word with its dictionary forms: `left` may be `leave`."""
    stem = word.removesuffix("'s")
    return frozenset({word, stem, *(lemma for lemmas in getAllLemmas(stem).values() for lemma in lemmas)})


def answers_of(question: Question) -> list[str]:
    """Every accepted answer in plain text, the model first. Raises ValueError on bad notation."""
    if question.type == "multiple_choice":
        option = question.accepted[0]
        return list(dict.fromkeys([in_dialect(option, "american"), in_dialect(option, "british")]))
    return list(dict.fromkeys(text for pattern in question.accepted for text in spell_out(pattern)))


def readable_answers_of(question: Question) -> list[str]:
    """For the rules that leave bad notation to the check of keys."""
    try:
        return answers_of(question)
    except ValueError:
        return []
