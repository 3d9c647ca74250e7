"""Grades a short answer by its rubric, since it has no one right sentence."""

import re
from collections.abc import Sequence
from functools import lru_cache

from pelleh_grading.grader.effort import is_copied, is_nonsense, may_be_padded
from pelleh_grading.grader.english.lexicon import features
from pelleh_grading.grader.english.patterns import GAP, Atom, Slot, Text
from pelleh_grading.grader.english.reading import read
from pelleh_grading.grader.english.tokens import Tokens, words_of
from pelleh_grading.grader.equivalence import rewordings
from pelleh_grading.grader.feedback import Ruling, phrase
from pelleh_grading.grader.key import Key
from pelleh_grading.grader.mistake import SLIPS, Mistake
from pelleh_grading.grader.notation import in_each_dialect
from pelleh_grading.grader.repairs import Repair
from pelleh_grading.grader.sense import has_clause
from pelleh_grading.grader.sentences import Accepted, earns_half
from pelleh_grading.grader.writing import may_be_name, sure_edits

_CLASS_OR_GAP = re.compile(r"(\.\.\.|\b(?:WORD|NUMBER|NOUN(?:_PL)?|ADJ(?:_ER|_EST)?|ADV|VERB(?:_S|_ING|_PAST|_PP)?)\b)")
_DIALECT_PAIR = re.compile(r"\([^()]*\)|~([^~/]*)/([^~/]*)~")
_OPEN_LIST = 4


def by_rubric(key: Key, accepted: Sequence[Accepted], answer: str) -> Ruling:
    tokens, model, models = read(answer), accepted[0].text, [one.tokens for one in accepted]
    known = frozenset(word for one in (*models, read(key.prompt)) for word in words_of(one))
    repairs = sure_edits(tokens, known)
    mistakes = [repair.mistake(tokens) for repair in repairs]
    respelt = _applied([repair for repair in repairs if repair.edit.name in SLIPS], tokens)
    repaired = _applied(repairs, tokens)
    if refusal := _refusal(key, models, repaired, len(answer.split())):
        note = phrase("too_short", words=key.min_words) if refusal == "too_short" else ""
        return Ruling("incorrect", refusal, model, [Mistake(refusal, 0, len(answer), "", advise=False, note=note)])
    if unmet := _unmet(key, respelt):
        note = phrase("unmet", needs="؛ ".join(description for _, description in unmet))
        missing = Mistake("rubric", len(answer), len(answer), "", advise=False, note=note)
        # A list of content words can never be complete, so a person looks at an answer that only fails that.
        if not mistakes and len(unmet) == 1 and len(key.needs) > 1 and _is_open_list(unmet[0][0]):
            return Ruling("incorrect", "unlisted", model, [missing], needs_review=True, remark=note)
        return Ruling("incorrect", "rubric", model, [*mistakes, missing])
    if mistakes and not has_clause(models[0]) and _unmet(key, tokens):
        return Ruling("incorrect", "tested_form", model, mistakes)
    if mistakes and not earns_half(mistakes, len(tokens)):
        return Ruling("incorrect", "grammar", model, mistakes)
    if doubt := _doubt(repaired, models, known):
        return Ruling("incorrect", "unlisted", model, [*mistakes, doubt], needs_review=True)
    return (
        Ruling("partially_correct", "minor_errors", model, mistakes) if mistakes else Ruling("correct", "rubric", model)
    )


def _applied(repairs: Sequence[Repair], tokens: Tokens) -> Tokens:
    for repair in reversed(repairs):
        tokens = repair.edit.applied(tokens)
    return tokens


def _refusal(key: Key, models: Sequence[Tokens], tokens: Tokens, typed_words: int) -> str | None:
    if is_copied(tokens, key.prompt, models):
        return "copied_prompt"
    if max(len(tokens), typed_words) < key.min_words:
        return "too_short"
    return "not_a_sentence" if is_nonsense(tokens, models) else None


def _doubt(tokens: Tokens, models: Sequence[Tokens], known: frozenset[str]) -> Mistake | None:
    for at, token in enumerate(tokens):
        if (
            "UNKNOWN" in features(token.word)
            and token.word[1:]
            and token.word not in known
            and not may_be_name(tokens, at)
        ):
            return Mistake("unknown_word", token.start, token.end, "", advise=False)
    if may_be_padded(tokens, models):
        return Mistake("not_a_sentence", tokens[0].start, tokens[-1].end, "", advise=False)
    return None


def _unmet(key: Key, tokens: Tokens) -> list[tuple[str, str]]:
    as_typed = tuple(sorted(tokens, key=lambda token: token.start))
    readings = [tuple(t._replace(word=t.also[0]) if t.also else t for t in tokens), as_typed]
    unshaded = tuple(token for token in tokens if "SHADING" not in features(token.word))
    unmet = list(key.needs)
    for reading in (tokens, *readings, unshaded, *rewordings(tokens)):
        text = Text(reading, loose=True)
        if not (unmet := [need for need in unmet if not text.has(compiled(need[0]))]):
            break
    return unmet


def _is_open_list(pattern: str) -> bool:
    def is_content(atoms: tuple[Atom, ...]) -> bool:
        return any(word.islower() and "FUNCTION" not in features(word) for atom in atoms for word in atom.has)

    return any(sum(map(is_content, choices)) >= _OPEN_LIST for choices in compiled(pattern))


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
            words = (piece,) if _CLASS_OR_GAP.fullmatch(piece) else words_of(read(f"{piece} x"))[:-1]
            atoms += [Atom(frozenset({word})) for word in words]
    return tuple(atoms)
