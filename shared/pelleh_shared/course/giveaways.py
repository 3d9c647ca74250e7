"""Finds a key that shows in its own question."""

import re
from collections.abc import Iterable

from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import in_dialect, words_of

_PASSAGE_WORDS = 20
_LINES_OR_SPEAKERS = re.compile(r"\n|^A: .* B: ")

# These recur in any sentence, so meeting one there tells a learner nothing about the blank.
_GRAMMAR_WORD = re.compile(
    "a|an|the|am|is|are|was|were|be|do|does|did|have|has|had|will|would|can|could|not|and|as|that|"
    "to|of|in|on|at|for|i|you|he|she|it|we|they|my|your|his|her"
)


def giveaway(question: Question, answers: Iterable[str]) -> str | None:
    """`answers` are the accepted ones in plain text."""
    for answer in answers:
        if _shows(question, question.hint, answer):
            return f"the hint contains the key `{answer}`"
        if _shows(question, _telling_part(question, answer), answer):
            return f"the prompt contains the key `{answer}`"
    return None


def _telling_part(question: Question, answer: str) -> str:
    """In a passage or dialogue, finding the answer is the task; there only a bracketed cue gives it away."""
    is_passage = _LINES_OR_SPEAKERS.search(question.prompt) or len(words_of(question.prompt)) >= _PASSAGE_WORDS
    if is_passage or _GRAMMAR_WORD.fullmatch(answer.lower()):
        return " ".join(re.findall(r"\(([^()]*)\)", question.prompt))
    return question.prompt


def _shows(question: Question, text: str, answer: str) -> bool:
    """A text that names several of the options singles none of them out."""
    distractors = (option for option in question.options if option not in question.accepted)
    return _contains(question, text, answer) and not any(
        _contains(question, text, option) and not _contains(question, answer, option) for option in distractors
    )


def _contains(question: Question, text: str, part: str) -> bool:
    if question.exact or len(part) == 1:
        return bool(re.search(rf"(?<![\w'-]){re.escape(part)}(?![\w'-])", in_dialect(text, "american")))
    return bool(words := words_of(part)) and f" {' '.join(words)} " in f" {' '.join(words_of(text))} "
