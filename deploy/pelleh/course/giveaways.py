"""Ways to answer without knowing: a key that shows in its question, or a habit of long right options."""

from collections.abc import Iterator, Sequence
from math import sqrt

from pelleh.course.findings import Finding, Place
from pelleh.course.sources import Item
from pelleh.course.words import readable_answers_of
from pelleh_shared.course.giveaways import giveaway
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import in_dialect

_LONGEST_OPTION_MARGIN = 0.08


def check_giveaway(item: Item) -> Iterator[Finding]:
    question = item.question
    if question.type != "short_answer" and (fault := giveaway(question, readable_answers_of(question))):
        yield item.place.finding("giveaway", fault)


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
