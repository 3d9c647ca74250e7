"""Gives one difference from the key its error code."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from rapidfuzz.distance import OSA

from pelleh_grading.grader.alignment import Difference
from pelleh_grading.grader.english.lexicon import features, is_word, lemmas
from pelleh_grading.grader.english.reading import is_name
from pelleh_grading.grader.english.rewriting import Edit
from pelleh_grading.grader.english.tokens import Tokens, folded, words_of
from pelleh_grading.grader.mistake import Mistake
from pelleh_grading.grader.spelling import misspelling, sound_confusion
from pelleh_grading.grader.tables import lines, table

_HE, _SHE = {"he", "him", "his", "himself"}, {"she", "her", "hers", "herself"}
_PRONOUNS = {"SUBJECT", "OBJECT", "OWNER", "OWNED", "REFLEXIVE"}
_TIMES = {"WEEKDAY", "WEEKDAYS", "MONTH", "SEASON", "DAYPART", "NUMBER", "ORDINAL", "weekend", "noon", "midnight"}
_AGREEING = ({"am", "is", "are"}, {"was", "were"}, {"do", "does"}, {"have", "has"})
_SOUND_ALIKE = ({"there", "their"}, {"to", "too", "2"}, {"then", "than"}, {"of", "off"}, {"of", "have"})
_ARGUABLE = {"other_wording", "wrong_word", "missing_word", "extra_word", "modal", "determiner", "other_preposition"}


@dataclass(frozen=True)
class Place:
    """One word for another, and the key's words around it."""

    expected: str
    typed: str
    before: frozenset[str]
    after: frozenset[str]
    earlier: frozenset[str]
    later: frozenset[str]

    @property
    def pair(self) -> set[str]:
        return {self.expected, self.typed}

    def both(self, *classes: str) -> bool:
        return not (features(self.expected).isdisjoint(classes) or features(self.typed).isdisjoint(classes))


def name(difference: Difference, expected: Tokens, answer: Tokens) -> Mistake:
    wanted, typed = expected[difference.key_start : difference.key_end], answer[difference.start : difference.end]
    start, end = difference.key_start, difference.key_end
    around = [
        expected[max(0, start - 1) : start],
        expected[end : end + 1],
        expected[max(0, start - 3) : start],
        expected[end : end + 2],
    ]
    place = Place(" ".join(words_of(wanted)), " ".join(words_of(typed)), *map(_classes, around))
    if place.expected.replace(" ", "") == place.typed.replace(" ", ""):
        code = "word_spacing"
    elif len(wanted) == len(typed) == 1:
        slip = misspelling(place.typed, place.expected) or misspelling(place.typed, folded(wanted[0].shown))
        code = slip or next((code for rule in _ONE_FOR_ONE if (code := rule(place))), "wrong_word")
        if code == "wrong_word" and (is_name(wanted[0]) or is_name(typed[0])):
            code = "other_meaning"
    elif len(wanted) + len(typed) == 1:
        code = _missing(place) if wanted else _extra(place)
    else:
        code = _several(wanted, typed)
    mistake = Mistake.of(Edit(code, difference.start, difference.end, wanted), answer, arguable=code in _ARGUABLE)
    # "Leave" for "live" has its own code, but another word is never a slip.
    return (
        replace(mistake, minor=False)
        if code in ("w_and_th", "vowel_length", "s_cluster") and is_word(place.typed)
        else mistake
    )


def _classes(tokens: Tokens) -> frozenset[str]:
    return frozenset[str]().union(*map(features, words_of(tokens)))


def _article(place: Place) -> str | None:
    if place.both("ARTICLE"):
        return "article_choice" if "the" in place.pair else "a_or_an"
    return "much_many" if place.pair == {"much", "many"} else None


def _pronoun(place: Place) -> str | None:
    if place.pair & _HE and place.pair & _SHE:
        return "he_she"
    if place.pair in ({"this", "these"}, {"that", "those"}):
        return "agreement"
    return "pronoun" if place.both(*_PRONOUNS) else None


def _preposition(place: Place) -> str | None:
    if not place.both("PREPOSITION"):
        return None
    if place.pair == {"since", "for"}:
        return "since_for"
    if place.expected == "than":
        return "than_as_from" if place.typed in ("from", "of") else "preposition"
    # After an adjective the preposition is fixed, so a wrong one cannot mean something else.
    fixed = "ADJ" in place.before and "NOUN" not in place.before
    if place.typed == "from" and (fixed or place.expected in ("of", "about")):
        return "preposition_from"
    if place.typed == "with" and (fixed or place.expected == "by"):
        return "preposition_with"
    if fixed or (place.pair <= {"in", "on", "at"} and place.later & _TIMES):
        return "preposition"
    return "other_preposition"


def _form(place: Place) -> str | None:
    if not lemmas(place.expected) & lemmas(place.typed):
        return None
    if place.pair in _AGREEING[2:] and place.expected in ("does", "has"):
        return "third_person_s"
    if any(place.pair <= group for group in _AGREEING):
        return "agreement"
    verb_here = place.before & {"SUBJECT", "MODAL", "DO", "to", "MID_ADVERB", "who", "PERSON", "NAME", "INDEFINITE"}
    noun_here = (
        place.before & {"DET", "NUMBER", "QUANTIFIER", "ADJ", "PREPOSITION", "'s", "ANY_VERB"} or not place.before
    )
    if place.both("NOUN") and (not place.both("VERB", "VERB_S") or (noun_here and not verb_here)):
        return _noun_form(place)
    if place.both("ANY_VERB"):
        return _verb_form(place)
    return "comparative_degree"


def _noun_form(place: Place) -> str:
    if "UNCOUNTABLE" in features(place.expected):
        return "uncountable"
    if "NOUN_PL" in features(place.expected) and "NOUN_SG" in features(place.typed):
        if place.earlier & {"NUMBER", "many", "several", "few", "both", "these", "those", "lot"}:
            return "plural_after_number"
        if not place.earlier & {"the", "OWNER", "'s"}:
            return "missing_plural"
    return "agreement" if place.before & {"a", "an", "one", "this", "every", "each"} else "noun_number"


def _verb_form(place: Place) -> str:
    expected, typed = features(place.expected), features(place.typed)
    if "VERB" in expected and place.earlier & {"MODAL", "DO"} and not place.before & {"to", "and"}:
        return "form_after_auxiliary"
    if "VERB_PP" in expected and place.earlier & {"HAVE", "BE"}:
        return "participle_adjective" if "VERB_ING" in typed and place.both("ADJ") else "participle"
    if place.both("ADJ") and "VERB_ING" in expected | typed:
        return "participle_adjective"
    if "VERB_S" in expected and "VERB" in typed:
        return "third_person_s"
    if "VERB" in expected and "VERB_S" in typed:
        return "form_after_auxiliary" if "to" in place.before else "agreement"
    return "tense" if "VERB_PAST" in expected | typed and "VERB_ING" not in expected | typed else "verb_form"


def _look_alike(place: Place) -> str | None:
    if code := sound_confusion(place.typed, place.expected):
        return code
    if place.pair in _SOUND_ALIKE:
        return "similar_word"
    if not is_word(place.typed) and "NUMBER" not in features(place.typed):
        return "unknown_word"
    if place.both("NUMBER", "ORDINAL"):
        return "number"
    short, long = sorted(place.pair, key=len)
    if (
        len(short) > 3
        and long.startswith(short[:-1])
        and long.endswith(("ly", "ness", "ful", "ion", "ment", "al", "ous", "ity", "y", "ive"))
    ):
        return "word_class"
    if place.pair == {"good", "well"}:
        return "word_class"
    return "similar_word" if len(short) > 3 and OSA.distance(short, long) == 1 and not place.both("FUNCTION") else None


def _other_word(place: Place) -> str | None:
    if place.both("MODAL"):
        return "modal"
    if place.both("AUX"):
        return "auxiliary"
    if place.both("DET", "QUANTIFIER"):
        return "determiner"
    if lemmas(place.expected) | lemmas(place.typed) >= {"say", "tell"}:
        return "say_tell"
    if lemmas(place.expected) | lemmas(place.typed) >= {"borrow", "lend"}:
        return "borrow_lend"
    if ("NEGATIVE" in features(place.expected)) != ("NEGATIVE" in features(place.typed)):
        return "negation"
    short, long = sorted(place.pair, key=len)
    opposed = long.removesuffix(short) in ("un", "in", "im", "il", "ir", "dis")
    own, other = lemmas(place.expected) | {place.expected}, lemmas(place.typed) | {place.typed}
    if opposed or any(own & group and other & group for group in _contrasts()):
        return "other_meaning"
    return None if place.both("NOUN", "ANY_VERB", "ADJ", "ADV", "CONJUNCTION") else "other_meaning"


@cache
def _contrasts() -> list[set[str]]:
    return [set(line.split()) for line in lines(table("words")["contrasts"])]


_ONE_FOR_ONE: tuple[Callable[[Place], str | None], ...] = (
    _article,
    _pronoun,
    _preposition,
    _form,
    _look_alike,
    _other_word,
)


def _missing(place: Place) -> str:
    word = features(place.expected)
    if "to" in word and "VERB" in place.after:
        return "missing_to"
    if "SUBJECT" in word and place.after & {"AUX", "ANY_VERB"} and "ANY_VERB" not in place.before:
        return "dropped_subject"
    if "PREPOSITION" in word:
        return "missing_preposition" if word & {"to", "at", "for", "of", "on", "in"} and place.after else "omission"
    codes = {
        "the": "missing_the",
        "ARTICLE": "missing_article",
        "'s": "possessive",
        "NEGATIVE": "negation",
        "BE": "missing_be",
        "AUX": "auxiliary",
        "ADV": "missing_word",
    }
    return next((code for feature, code in codes.items() if feature in word), "omission")


def _extra(place: Place) -> str:
    word = features(place.typed)
    if word & {"from", "to", "with", "of", "for", "at", "in", "about"} and place.after:
        return "extra_preposition"
    codes = {
        "the": "extra_the",
        "ARTICLE": "extra_article",
        "'s": "possessive",
        "NEGATIVE": "negation",
        "BE": "extra_be",
        "AUX": "auxiliary",
        "UNKNOWN": "unknown_word",
    }
    return next((code for feature, code in codes.items() if feature in word), "extra_word")


def _several(wanted: Tokens, typed: Tokens) -> str:
    if ("NEGATIVE" in _classes(wanted)) != ("NEGATIVE" in _classes(typed)):
        return "negation"
    return "omission" if not typed else "other_wording" if wanted else "extra_word"
