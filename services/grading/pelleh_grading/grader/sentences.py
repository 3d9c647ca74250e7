"""Grades an answer that has accepted sentences to be compared with."""

from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Indel

from pelleh_grading.grader.diagnosis import diagnose
from pelleh_grading.grader.english.tokens import Tokens, words_of
from pelleh_grading.grader.equivalence import Nearest, nearest
from pelleh_grading.grader.feedback import Ruling
from pelleh_grading.grader.mistake import SLIPS, Mistake
from pelleh_grading.grader.plausibility import is_plausible

_CANDIDATES = 4
_MOST_MINOR_ERRORS = 2
_SPARE_WORDS = 8


class Accepted(NamedTuple):
    text: str
    tokens: Tokens
    joined: str


def against(accepted: Sequence[Accepted], answer: Tokens) -> Ruling:
    joined = " ".join(words_of(answer))
    closest = process.extract(joined, [one.joined for one in accepted], scorer=Indel.distance, limit=_CANDIDATES)
    candidates = [accepted[index] for _, _, index in closest]
    if candidates[0].joined == joined:
        return Ruling("correct", "same_words", candidates[0].text)
    if len(answer) > 2 * len(candidates[0].tokens) + _SPARE_WORDS:
        whole = Mistake("other_wording", answer[0].start, answer[-1].end, candidates[0].text)
        return Ruling("incorrect", "different", candidates[0].text, [whole])
    matches = []
    for one in candidates:
        match = nearest(one.tokens, answer)
        if not match.distance:
            return Ruling("correct", f"equivalent:{'+'.join(dict.fromkeys(match.rules)) or 'reading'}", one.text)
        matches.append((match, one.text))
    least = min(match.distance for match, _ in matches)
    rulings = []
    for match, text in [(match, text) for match, text in matches if match.distance <= least + 1][:2]:
        rulings.append(_ruling(match, text))
        if rulings[-1].status != "incorrect":
            break
    return min(rulings, key=lambda ruling: (ruling.status == "incorrect", len(ruling.mistakes)))


def _ruling(match: Nearest, text: str) -> Ruling:
    diagnosis = diagnose(match)
    mistakes = diagnosis.mistakes
    if diagnosis.in_tested_form:
        # A synonym may or may not be what the question is after, and only a person can say.
        if not nearest(match.expected, match.answer, spare_tested=False).distance:
            return Ruling("incorrect", "unlisted", text, mistakes, needs_review=True)
        return Ruling("incorrect", "tested_form", text, mistakes)
    if earns_half(mistakes, len(match.expected)):
        return Ruling("partially_correct", "minor_errors", text, mistakes)
    if is_plausible(diagnosis, match):
        return Ruling("incorrect", "unlisted", text, mistakes, needs_review=True)
    return Ruling("incorrect", "different", text, mistakes)


def earns_half(mistakes: Sequence[Mistake], words: int) -> bool:
    slips = sum(mistake.code in SLIPS for mistake in mistakes)
    errors = len(mistakes) - slips
    few = errors <= min(_MOST_MINOR_ERRORS, words // 2) and slips <= words // 2 + 1
    return few and all(mistake.minor for mistake in mistakes)
