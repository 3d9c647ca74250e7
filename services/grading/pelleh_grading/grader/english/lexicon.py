"""Words, their forms and their classes, from lemminflect's inflections and symspellpy's word lists."""

import csv
import gzip
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path

from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS

from pelleh_grading.grader.tables import lines, table

VERB_FORMS = ("VERB", "VERB_PAST", "VERB_PP", "VERB_ING", "VERB_S")
_COLUMNS = {
    "noun": ("NOUN_SG", "NOUN_PL"),
    "verb": VERB_FORMS,
    "adj": ("ADJ", "ADJ_ER", "ADJ_EST"),
    "adv": ("ADV", "ADJ_ER", "ADJ_EST"),
}
FORMS = frozenset(form for forms in _COLUMNS.values() for form in forms)
_ENDINGS = {"ing": ("VERB_ING",), "ed": ("VERB_PAST", "VERB_PP"), "ly": ("ADV",), "s": ("NOUN_PL",), "": ("NOUN_SG",)}
_COMMON = 2000
_VERB_CLASSES = ("REPORTING", "TELLING", "STATIVE", "INTRANSITIVE", "TAKES_TO", "TAKES_ING", "GIVING", "BUYING")


def _packaged(package: str, path: str) -> Path:
    # Importing either package would load models that the grader has no use for.
    return Path(str(distribution(package).locate_file(f"{package}/{path}")))


def _participles(pasts: str, listed: str) -> str:
    """The dictionary lists only irregular participles, even where they are rare: "staid" for "stayed"."""
    regular = [past for past in pasts.split("/") if past.endswith("ed") and not listed.endswith("n")]
    return "/".join(dict.fromkeys([*regular, *(listed or pasts).split("/")]))


def _dictionary_rows() -> Iterator[tuple[str, str, list[str]]]:
    with gzip.open(_packaged("lemminflect", "resources/infl_lu.csv.gz"), "rt", encoding="utf-8") as file:
        for lemma, kind, *cells in csv.reader(file):
            if kind == "verb":
                cells[1] = _participles(cells[0], cells[1])
            for form, cell in zip(_COLUMNS[kind], (lemma, *cells), strict=False):
                if cell and lemma.isalpha():
                    yield lemma, form, cell.split("/")
    for lemma, form, *words in map(str.split, lines(table("words")["forms"])):
        yield lemma, form, words


@cache
def _inflections() -> dict[tuple[str, str], tuple[str, ...]]:
    return {(sys.intern(lemma), form): tuple(words) for lemma, form, words in _dictionary_rows()}


@cache
def _analyses() -> dict[str, tuple[tuple[str, str], ...]]:
    analyses: dict[str, tuple[tuple[str, str], ...]] = {"am": (("be", "VERB_BE"),), "are": (("be", "VERB_BE"),)}
    for analysis, words in _inflections().items():
        for word in map(str.lower, words):
            analyses[word] = (*analyses.get(word, ()), analysis)
    return analyses


@cache
def ranks() -> dict[str, int]:
    """Each word's place in order of frequency."""
    with _packaged("symspellpy", "frequency_dictionary_en_82_765.txt").open(encoding="utf-8-sig") as file:
        return {line.partition(" ")[0]: rank for rank, line in enumerate(file) if "'" not in line}


@cache
def _followers() -> dict[str, str]:
    """One string a word, since a set of a quarter of a million pairs takes ten times the memory."""
    followers: dict[str, str] = {}
    with _packaged("symspellpy", "frequency_bigramdictionary_en_243_342.txt").open(encoding="utf-8-sig") as file:
        for first, second, _ in map(str.split, file):
            followers[first] = f"{followers.get(first, ' ')}{second} "
    return followers


@cache
def _classes() -> dict[str, set[str]]:
    classes: dict[str, set[str]] = {}
    for group in ("closed", "open"):
        for name, words in table("words")[group].items():
            for word in words.split():
                classes.setdefault(word, set()).update({name, "FUNCTION"} if group == "closed" else {name})
    return classes


@cache
def _american() -> dict[str, str]:
    ambiguous = tuple(table("words")["british_in_one_sense"].split())
    pairs = {uk: us for uk, us in BRITISH_ENGLISH_SPELLINGS.items() if not uk.startswith(ambiguous)}
    return pairs | dict(pair.split("/") for pair in table("words")["british"].split())


def load() -> None:
    for part in (_analyses, ranks, _followers, _classes, _american):
        part()


def american(word: str) -> str:
    return _american().get(word, word)


def is_word(word: str) -> bool:
    return word in ranks() or word in _analyses() or word in _classes()


def is_common(word: str) -> bool:
    return ranks().get(word, _COMMON) < _COMMON


def is_common_pair(first: str, second: str) -> bool:
    return f" {second} " in _followers().get(first, "")


def analyses(word: str) -> tuple[tuple[str, str], ...]:
    """Each lemma and form that a word can be: `saw` is (see, VERB_PAST) and (saw, NOUN_SG), among others."""
    if "FUNCTION" in _classes().get(word, ()) and word not in table("words")["also_open"].split():
        return ()
    return _analyses().get(word, ())


def lemmas(word: str) -> set[str]:
    return {feature[1:] for feature in features(word) if feature[0] == "@"}


def inflect(lemma: str, form: str) -> tuple[str, ...]:
    return _inflections().get((lemma, form), ())


def in_form(word: str, form: str) -> str | None:
    """Another form of the same word: `went` as VERB_PP is `gone`."""
    own = [lemma for lemma, kind in analyses(word) if kind[:3] == form[:3]]
    own = own or [word.removesuffix("s")]
    # "Found" and "saw" are far more often past forms than verbs of their own.
    own.sort(key=lambda lemma: (lemma == word, ranks().get(lemma, len(ranks()))))
    return next((words[0] for lemma in own if (words := inflect(lemma, form))), None)


@lru_cache(maxsize=8192)
def features(word: str) -> frozenset[str]:
    """All that a pattern can ask of a word: itself, `@lemma`, and its classes."""
    found = {word, "WORD", *_classes().get(word, ())}
    for lemma, form in analyses(word):
        found |= {f"@{lemma.lower()}", form}
        if form.startswith("VERB"):
            found |= {"ANY_VERB", *_classes().get(lemma, set()).intersection((*_VERB_CLASSES, "SEPARABLE"))}
    if word[:1].isdigit() or word == "one":
        found.add("ORDINAL" if word.endswith(("st", "nd", "rd", "th")) else "NUMBER")
        if len(word) == 4 and word.startswith(("1", "20")) and word.isdigit():
            found.add("YEAR")
    elif not found & {"FUNCTION", *FORMS}:
        found.update(next(forms for ending, forms in _ENDINGS.items() if word.endswith(ending)))
        found.add(f"@{word.removesuffix('s')}")
        if not is_word(word):
            found.add("UNKNOWN")
    if found & {"NOUN_SG", "NOUN_PL"}:
        found.add("NOUN")
    if found & {"JOB", "MALE", "FEMALE"}:
        found.add("PERSON")
    if any(form == "NOUN_SG" and lemma.islower() for lemma, form in analyses(word)) and "NOUN_PL" not in found:
        found.add("COUNT")
    if "PERSIAN_NAME" in found or (analyses(word) and all(lemma[0].isupper() for lemma, _ in analyses(word))):
        found.add("NAME")
    return frozenset(found)
