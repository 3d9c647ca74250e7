"""Names words that are missing or extra."""

from pelleh_grading.grader.english.lexicon import features
from pelleh_grading.grader.english.tokens import Tokens
from pelleh_grading.grader.naming.place import Place, classes_of


def missing(place: Place) -> str:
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


def extra(place: Place) -> str:
    word = features(place.typed)
    if place.typed in place.before | place.after:
        return "extra_word"
    if "to" in word and "VERB" in place.after and place.earlier & {"MODAL", "better", "dare", "@let", "@make"}:
        return "to_after_modal"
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


def several(wanted: Tokens, typed: Tokens) -> str:
    if ("NEGATIVE" in classes_of(wanted)) != ("NEGATIVE" in classes_of(typed)):
        return "negation"
    return "omission" if not typed else "other_wording" if wanted else "extra_word"
