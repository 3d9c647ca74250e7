"""Ways to answer without knowing: a key that shows in its question, or a habit of long right options."""

import re
from collections.abc import Iterator, Sequence
from math import sqrt

from pelleh.course.findings import Finding, Place
from pelleh.course.sources import Item
from pelleh.course.words import readable_answers_of, words_of
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import in_dialect

_PASSAGE_WORDS = 20
_LINES_OR_SPEAKERS = re.compile(r"\n|^A: .* B: ")
_LONGEST_OPTION_MARGIN = 0.08

# These recur in any sentence, so meeting one there tells a learner nothing about the blank.
_GRAMMAR_WORD = re.compile(
    "a|an|the|am|is|are|was|were|be|do|does|did|have|has|had|will|would|can|could|not|and|as|that|"
    "to|of|in|on|at|for|i|you|he|she|it|we|they|my|your|his|her"
)


def check_giveaway(item: Item) -> Iterator[Finding]:
    question = item.question
    if question.type == "short_answer":
        return
    for answer in readable_answers_of(question):
        if _shows(question, question.hint, answer):
            yield item.place.finding("giveaway", f"the hint contains the key `{answer}`")
            return
        if _shows(question, _telling_part(question, answer), answer):
            yield item.place.finding("giveaway", f"the prompt contains the key `{answer}`")
            return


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


def check_longest_option(items: Sequence[Item], place: Place) -> Iterator[Finding]:
    """Position needs no rule: options are shuffled on delivery."""
    choices = [item for item in items if item.question.options]
    if not choices:
        return
    chance = sum(1 / len(item.question.options) for item in choices) / len(choices)
    score = sum(_longest_option_score(item.question) for item in choices) / len(choices)
    luck = 3 * sqrt(chance * (1 - chance) / len(choices))
    if score > chance + max(_LONGEST_OPTION_MARGIN, luck):
        worst = sorted(choices, key=lambda item: -_lead(item.question))[:12]
        yield place.finding(
            "longest-option",
            f"picking the longest option scores {score:.0%} over {len(choices)} questions, where chance is "
            f"{chance:.0%}. The key stands out most in: {'; '.join(item.place.briefly for item in worst)}",
        )


def _longest_option_score(question: Question) -> float:
    lengths = [_length(option) for option in question.options]
    return 1 / lengths.count(max(lengths)) if _lead(question) >= 0 else 0


def _lead(question: Question) -> int:
    distractors = [_length(option) for option in question.options if option not in question.accepted]
    return _length(question.accepted[0]) - max(distractors, default=0)


def _length(option: str) -> int:
    return len(in_dialect(option, "american"))
