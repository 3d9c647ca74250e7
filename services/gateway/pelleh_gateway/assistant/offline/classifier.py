"""Kernel ridge regression over the catalogue's examples. It is fitted at first use, so no weights are shipped."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import log, sqrt

import numpy as np
from numpy.typing import NDArray

from pelleh_gateway.assistant.offline.lexicon import FILLERS
from pelleh_gateway.assistant.offline.reading import concepts_in, plain, without_concepts

Vector = NDArray[np.float32]

GRAM_SIZES = (2, 3, 4)
SPELLING_SHARE = 0.5
RIDGE = 0.2
UNEXPLAINED_WORD = 2


class Classifier:
    """Two requests are alike in their spelling (character n-grams), and in the concepts that they name together."""

    def __init__(self, examples: Mapping[str, Sequence[str]]) -> None:
        self._labels = list(examples)
        texts = [plain(text) for label in examples for text in examples[label]]
        self._size = len(texts)
        having = Counter(gram for text in texts for gram in _grams(text))
        self._rarity = {gram: log(self._size / count) for gram, count in having.items()}
        postings = defaultdict(list)
        for row, text in enumerate(texts):
            for gram, weight in self._spelling(text).items():
                postings[gram].append((row, weight))
        self._postings = {gram: np.array(rows, [("row", "i2"), ("weight", "f4")]) for gram, rows in postings.items()}
        named = np.array([concepts_in(text) for text in texts], np.float32)
        self._concept_rarity = np.log(self._size / (1 + named.sum(axis=0)), dtype=np.float32)
        self._concepts = np.array([self._meaning(text) for text in texts])
        likeness = np.array(
            [self._likeness(text, meaning) for text, meaning in zip(texts, self._concepts, strict=True)]
        )
        wanted = np.repeat(np.eye(len(examples), dtype=np.float32), [len(group) for group in examples.values()], axis=0)
        self._weights = np.linalg.solve(likeness + RIDGE * np.eye(self._size, dtype=np.float32), wanted)

    def scores(self, plain_text: str) -> dict[str, float]:
        """Near 1 for a request like a label's examples, and near 0 for one that is not."""
        likeness = self._likeness(plain_text, self._meaning(plain_text))
        return dict(zip(self._labels, (likeness @ self._weights).tolist(), strict=True))

    def _likeness(self, text: str, concepts: Vector) -> Vector:
        spelling = np.zeros(self._size, np.float32)
        for gram, weight in self._spelling(text).items():
            if (rows := self._postings.get(gram)) is not None:
                spelling[rows["row"]] += weight * rows["weight"]
        meaning = self._concepts @ concepts
        likeness: Vector = SPELLING_SHARE * spelling + (1 - SPELLING_SHARE) * (meaning + meaning**2) / 2
        return likeness

    def _spelling(self, text: str) -> dict[str, float]:
        # An unknown n-gram counts as the rarest, so that a request full of them resembles nothing.
        weights = {gram: self._rarity.get(gram, log(self._size)) for gram in _grams(text)}
        length = sqrt(sum(weight**2 for weight in weights.values())) or 1
        return {gram: weight / length for gram, weight in weights.items()}

    def _meaning(self, text: str) -> Vector:
        named: Vector = np.array(concepts_in(text), np.float32) * self._concept_rarity
        # One familiar word in a long request about something else must not make it a match.
        unexplained = UNEXPLAINED_WORD * len(set(without_concepts(text).split()) - FILLERS)
        return named / np.float32(sqrt(named @ named + unexplained) or 1)


def _grams(text: str) -> set[str]:
    padded = [f" {word} " for word in text.split()]
    return {
        word[start : start + size] for word in padded for size in GRAM_SIZES for start in range(len(word) - size + 1)
    }
