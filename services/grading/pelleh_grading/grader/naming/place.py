"""One difference from the key, with the words around it."""

from dataclasses import dataclass

from pelleh_grading.grader.alignment import Difference
from pelleh_grading.grader.english.lexicon import features
from pelleh_grading.grader.english.tokens import Tokens, words_of


@dataclass(frozen=True)
class Place:
    expected: str
    typed: str
    before: frozenset[str]
    after: frozenset[str]
    """The classes of the key's words on either side. `earlier` and `later` reach a little further."""
    earlier: frozenset[str]
    later: frozenset[str]

    @classmethod
    def of(cls, difference: Difference, expected: Tokens, answer: Tokens) -> "Place":
        start, end = difference.key_start, difference.key_end
        return cls(
            expected=" ".join(words_of(expected[start:end])),
            typed=" ".join(words_of(answer[difference.start : difference.end])),
            before=classes_of(expected[max(0, start - 1) : start]),
            after=classes_of(expected[end : end + 1]),
            earlier=classes_of(expected[max(0, start - 3) : start]),
            later=classes_of(expected[end : end + 2]),
        )

    @property
    def pair(self) -> set[str]:
        return {self.expected, self.typed}

    def both(self, *classes: str) -> bool:
        return not (features(self.expected).isdisjoint(classes) or features(self.typed).isdisjoint(classes))


def classes_of(tokens: Tokens) -> frozenset[str]:
    return frozenset[str]().union(*map(features, words_of(tokens)))
