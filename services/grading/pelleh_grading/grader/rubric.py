"""Grades a short answer by its rubric, since it has no one right sentence."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pelleh_grading.grader.english.lexicon import features
from pelleh_grading.grader.english.patterns import GAP, Atom, Slot, Text
from pelleh_grading.grader.english.reading import is_name, read
from pelleh_grading.grader.english.tokens import PERSIAN_LETTER, Tokens, words_of
from pelleh_grading.grader.equivalence import rewordings
from pelleh_grading.grader.feedback import Ruling, phrase
from pelleh_grading.grader.key import Key
from pelleh_grading.grader.mistake import SLIPS, Mistake
from pelleh_grading.grader.notation import in_each_dialect
from pelleh_grading.grader.sense import faults, has_clause, pairs_in, strange_pairs
from pelleh_grading.grader.sentences import Accepted, earns_half
from pelleh_grading.grader.writing import sure_edits

_CLASSES = {
    *[
        "WORD",
        "NUMBER",
        "NOUN",
        "NOUN_PL",
        "ADJ",
        "ADJ_ER",
        "ADJ_EST",
        "ADV",
        "VERB",
        "VERB_S",
        "VERB_ING",
        "VERB_PAST",
        "VERB_PP",
    ]
}
_CLASS_OR_GAP = re.compile(rf"(\.\.\.|\b(?:{'|'.join(sorted(_CLASSES))})\b)")
_DIALECT_PAIR = re.compile(r"\([^()]*\)|~([^~/]*)/([^~/]*)~")
_OPEN_LIST = 4


def by_rubric(key: Key, models: Sequence[Accepted], answer: str) -> Ruling:
    tokens, model = read(answer), models[0].text
    if refusal := _refusal(key, models, tokens):
        whole = Mistake(refusal, 0, len(answer), "", advise=False)
        remark = phrase("too_short", words=key.min_words) if refusal == "too_short" else ""
        return Ruling("incorrect", refusal, model, [whole], remark=remark)
    repairs = sure_edits(tokens, frozenset(word for one in models for word in words_of(one.tokens)))
    mistakes = [repair.mistake(tokens) for repair in repairs]
    respelt = tokens
    for repair in reversed(repairs):
        if repair.edit.name in SLIPS:
            respelt = repair.edit.applied(respelt)
    if unmet := _unmet(key, respelt):
        remark = phrase("unmet", needs="؛ ".join(description for _, description in unmet))
        missing = Mistake("rubric", len(answer), len(answer), "", advise=False, note=remark)
        # A list of content words can never be complete, so a person looks at an answer that only fails that.
        if not mistakes and len(unmet) == 1 and len(key.needs) > 1 and _is_open_list(unmet[0][0]):
            return Ruling("incorrect", "unlisted", model, [missing], needs_review=True, remark=remark)
        return Ruling("incorrect", "rubric", model, [*mistakes, missing])
    if not mistakes:
        return Ruling("correct", "rubric", model)
    if _unmet(key, tokens) and not has_clause(models[0].tokens):
        return Ruling("incorrect", "tested_form", model, mistakes)
    if earns_half(mistakes, len(tokens)):
        return Ruling("partially_correct", "minor_errors", model, mistakes)
    return Ruling("incorrect", "grammar", model, mistakes)


def _refusal(key: Key, models: Sequence[Accepted], tokens: Tokens) -> str | None:
    words = words_of(tokens)
    sentence_wanted = all(has_clause(one.tokens) for one in models)
    if sentence_wanted and any(f" {' '.join(words)} " in run for run in _english_in(key.prompt)):
        return "copied_prompt"
    # A contraction counts as the words it stands for, and padding by repetition counts for little.
    if len(words) < key.min_words:
        return "too_short"
    unknown = [token for token in tokens if "UNKNOWN" in features(token.word) and not is_name(token)]
    if 3 * len(unknown) > len(words) + 1 or 2 * len(set(words)) < len(words) or _stutters(words):
        return "not_a_sentence"
    if not sentence_wanted:
        longest = max(len(one.tokens) for one in models)
        return "not_a_sentence" if len(words) > 2 * longest + 1 and not has_clause(tokens) else None
    return "not_a_sentence" if _is_heap(tokens, models) else None


def _stutters(words: tuple[str, ...]) -> bool:
    return any(a == b == c and a != "very" for a, b, c in zip(words, words[1:], words[2:], strict=False))


def _is_heap(tokens: Tokens, models: Sequence[Accepted]) -> bool:
    if not has_clause(tokens) or faults(tokens) > max(faults(one.tokens) for one in models):
        return True
    if 3 * sum(bool(token.after) for token in tokens) > 2 * len(tokens) > 4:
        return True
    strange = strange_pairs(tokens, pairs_in(*(one.tokens for one in models)))
    return len(strange) > 2 and 2 * len(strange) > len(tokens)


def _english_in(prompt: str) -> list[str]:
    return [f" {' '.join(words_of(read(run)))} " for run in PERSIAN_LETTER.split(prompt) if len(run) > 2]


def _unmet(key: Key, tokens: Tokens) -> list[tuple[str, str]]:
    as_typed = tuple(sorted(tokens, key=lambda token: token.start))
    readings = [tuple(t._replace(word=t.also[0]) if t.also else t for t in tokens), as_typed]
    unmet = list(key.needs)
    for reading in (tokens, *readings, *rewordings(tokens)):
        text = Text(reading, loose=True)
        if not (unmet := [need for need in unmet if not text.matches(compiled(need[0]))]):
            break
    return unmet


def _is_open_list(pattern: str) -> bool:
    return any(
        sum(len(atoms) > 0 and not any("FUNCTION" in features(word) for word in atoms[-1].has) for atoms in choices)
        >= _OPEN_LIST
        for choices in compiled(pattern)
    )


@lru_cache(maxsize=1024)
def compiled(pattern: str) -> tuple[Slot, ...]:
    """A rubric pattern as slots. Its words are read as an answer's are, so either dialect or digits match."""
    pattern = _DIALECT_PAIR.sub(lambda match: match[0] if match[1] is None else f"({match[1]}|{match[2]})", pattern)
    parts = [part for part in re.split("[()]", pattern) if part.strip()]
    return tuple(
        tuple(_atoms(text) for option in part.split("|") for text in in_each_dialect(option)) for part in parts
    )


def _atoms(option: str) -> tuple[Atom, ...]:
    atoms: list[Atom] = []
    for piece in _CLASS_OR_GAP.split(option):
        if piece == GAP:
            atoms.append(Atom(mark=GAP))
        else:
            # The added word keeps a closing contraction, as in "I'm", from counting as the end of a clause.
            words = (piece,) if piece in _CLASSES else words_of(read(f"{piece} x"))[:-1]
            atoms += [Atom(frozenset({word})) for word in words]
    return tuple(atoms)
