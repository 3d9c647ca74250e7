"""Tells a slip of the hand from a wrong form and from another word."""

import re
from functools import cache, lru_cache
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from pelleh_grading.grader.english import lexicon

_COMMON_WORDS = 20_000
_OPPOSITE_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non", "mis")
_ENDINGS = {
    "VERB_PAST": "ed",
    "VERB_PP": "ed",
    "NOUN_PL": "s",
    "VERB_S": "s",
    "VERB_ING": "ing",
    "ADJ_ER": "er",
    "ADJ_EST": "est",
}
_SOUNDS = (
    ("ph", "f"),
    ("ck", "k"),
    ("[tsc]i(?=[aou])|sh", "x"),
    ("s?c(?=[eiy])|z", "s"),
    ("[cq]", "k"),
    ("[aeiouy]+", "a"),
)
_NAME_SOUNDS = (("gh|q", "g"), ("oo|ou|u", "o"), ("e[eiy]|[iy]", "e"), ("w", "v"), ("(?<=[ae])h$", ""))


def misspelling(typed: str, expected: str) -> str | None:
    """The code of the mistake, if `typed` is no word and was plainly meant for `expected`."""
    if lexicon.is_word(typed) or not (typed.isalpha() and typed.isascii() and expected.isalpha()):
        return None
    if typed == f"{expected}s" and "UNCOUNTABLE" in lexicon.features(expected):
        return "uncountable"
    return _wrong_ending(typed, expected) or (
        (sound_confusion(typed, expected) or "spelling") if _is_close(typed, expected) else None
    )


def sound_confusion(typed: str, expected: str) -> str | None:
    """The code, if the words differ only in a sound that Persian lacks."""
    if re.fullmatch(r"[ei]s[ptkcmnl].*", typed) and expected in (typed[1:], typed[1] + typed[3:]):
        return "s_cluster"
    if typed.replace("w", "v") == expected.replace("wh", "w").replace("w", "v"):
        return "w_and_th" if "v" in typed + expected and typed.count("v") != expected.count("v") else None
    if "th" in expected and typed in (expected.replace("th", sound) for sound in "tsdz"):
        return "w_and_th"
    short, long = sorted((typed, expected), key=lambda word: bool(re.search("ee|ea", word)))
    if re.search("ee|ea", long) and _respelt(long, (("ee|ea", "i"), ("ck", "k"))) == _respelt(short, (("ck", "k"),)):
        return "vowel_length"
    return None


def same_name(typed: str, expected: str) -> bool:
    """Persian names have no one English spelling: Isfahan is Esfahan, and Sara is Sarah."""
    return _respelt(typed, _NAME_SOUNDS) == _respelt(expected, _NAME_SOUNDS)


@lru_cache(maxsize=2048)
def intended(typed: str) -> tuple[str, str] | None:
    """The code and the word that a non-word was surely meant for, with no key to go by."""
    if len(typed) < 3 or len(typed) > 24 or lexicon.is_word(typed):
        return None
    for stem in (typed[:-1], typed[:-2], typed[:-3]):
        for form in _ENDINGS:
            for word in lexicon.inflect(stem, form)[:1]:
                if code := _wrong_ending(typed, word):
                    return code, word
    near = process.extract(typed, common_words(), scorer=OSA.distance, score_cutoff=1 + (len(typed) > 7), limit=8)
    found = [(code, word) for word, _, _ in near if (code := misspelling(typed, word))]
    return min(found, key=lambda guess: guess[0] == "spelling", default=None)


@cache
def common_words() -> list[str]:
    return [word for word in islice(lexicon.ranks(), _COMMON_WORDS) if "NAME" not in lexicon.features(word)]


def _wrong_ending(typed: str, expected: str) -> str | None:
    """ "Goed" is a rule applied where it does not hold; "studys" is the right rule, misspelt."""
    for lemma, form in lexicon.analyses(expected):
        if form == "VERB_PAST" and not expected.endswith("ed") and typed == f"{expected}s":
            return "irregular_form"
        if (ending := _ENDINGS.get(form)) and lemma != expected[: -len(ending)]:
            stems = {lemma, lemma.removesuffix("e"), lemma + lemma[-1], expected}
            if typed in {stem + ending for stem in stems} | ({f"{lemma}es"} if ending == "s" else set()):
                regular = expected.endswith(ending) and expected[:2] == lemma[:2] and len(expected) > len(lemma)
                return "ending_spelling" if regular and not expected.endswith("ves") else "irregular_form"
    return None


def _is_close(typed: str, expected: str) -> bool:
    distance = OSA.distance(typed, expected)
    if any(
        OSA.distance(typed, prefix + expected) < min(distance, 2) and typed[0] != expected[0]
        for prefix in _OPPOSITE_PREFIXES
    ):
        return distance == 1 and len(expected) > 1
    if (
        expected.startswith(_OPPOSITE_PREFIXES)
        and typed[0] != expected[0]
        and OSA.distance(typed, expected[2:]) < distance
    ):
        return False
    allowed = (len(expected) + 1) // 3 + (typed[0] == expected[0] and len(expected) in (4, 7, 10))
    return distance <= min(allowed, 4) or (
        len(expected) > 3 and distance <= 4 and _respelt(typed, _SOUNDS) == _respelt(expected, _SOUNDS)
    )


def _respelt(word: str, sounds: tuple[tuple[str, str], ...]) -> str:
    word = word.removesuffix("e") if sounds is not _NAME_SOUNDS else word
    for letters, sound in sounds:
        word = re.sub(letters, sound, word)
    return re.sub(r"(.)\1+", r"\1", word)
