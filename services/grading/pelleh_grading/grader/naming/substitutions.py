"""Names one word typed for another."""

from functools import cache

from rapidfuzz.distance import OSA

from pelleh_grading.grader.english.lexicon import features, is_word, lemmas
from pelleh_grading.grader.english.reading import is_name
from pelleh_grading.grader.english.tokens import Token, folded
from pelleh_grading.grader.naming.forms import wrong_form
from pelleh_grading.grader.naming.place import Place
from pelleh_grading.grader.spelling import misspelling, sound_confusion
from pelleh_grading.grader.tables import lines, table

_HE, _SHE = {"he", "him", "his", "himself"}, {"she", "her", "hers", "herself"}
_PRONOUNS = {"SUBJECT", "OBJECT", "OWNER", "OWNED", "REFLEXIVE"}
_TIMES = {"WEEKDAY", "WEEKDAYS", "MONTH", "SEASON", "DAYPART", "NUMBER", "ORDINAL", "weekend", "noon", "midnight"}
_LIGHT_VERBS = {"do", "make", "take", "have", "get", "give"}
_SOUND_ALIKE = ({"there", "their"}, {"to", "too", "2"}, {"then", "than"}, {"of", "off"}, {"of", "have"}, {"no", "know"})
_SUFFIXES = ("ly", "ness", "ful", "ion", "ment", "al", "ous", "ity", "y", "ive")


def substitution(place: Place, wanted: Token, typed: Token) -> str:
    # The key's own letters matter where its word is kept as digits or in American spelling.
    letters = folded(wanted.shown)
    if slip := misspelling(place.typed, place.expected) or misspelling(place.typed, letters):
        return slip
    for rule in (_article, _pronoun, _preposition, wrong_form):
        if code := rule(place):
            return code
    code = sound_confusion(place.typed, letters) or _look_alike(place) or _other_word(place)
    return code or ("other_meaning" if is_name(wanted) or is_name(typed) else "wrong_word")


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


def _look_alike(place: Place) -> str | None:
    if all(lemmas(word) & _LIGHT_VERBS for word in place.pair) and not place.both("AUX"):
        return "light_verb"
    if place.pair in _SOUND_ALIKE:
        return "similar_word"
    if not is_word(place.typed) and "NUMBER" not in features(place.typed):
        return "unknown_word"
    if place.both("NUMBER", "ORDINAL"):
        return "number"
    short, long = sorted(place.pair, key=len)
    if (len(short) > 3 and long.startswith(short[:-1]) and long.endswith(_SUFFIXES)) or place.pair == {"good", "well"}:
        return "word_class"
    return "similar_word" if len(short) > 3 and OSA.distance(short, long) == 1 and not place.both("FUNCTION") else None


def _other_word(place: Place) -> str | None:
    if place.both("MODAL"):
        return "tense" if place.pair in ({"will", "would"}, {"can", "could"}) else "modal"
    if place.both("WH", "that") and "NOUN" in place.before:
        return "relative_word"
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
    if place.both("NOUN", "ANY_VERB", "ADJ", "ADV"):
        return None
    return "function_word" if "FUNCTION" in features(place.expected) else "other_meaning"


@cache
def _contrasts() -> list[set[str]]:
    return [set(line.split()) for line in lines(table("words")["contrasts"])]
