"""Gives one difference from the key its error code."""

from dataclasses import replace

from pelleh_grading.grader.alignment import Difference
from pelleh_grading.grader.english.lexicon import features, is_word
from pelleh_grading.grader.english.rewriting import Edit
from pelleh_grading.grader.english.tokens import Tokens
from pelleh_grading.grader.mistake import SOUND_SLIPS, Mistake
from pelleh_grading.grader.naming.gaps import extra, missing, several
from pelleh_grading.grader.naming.place import Place
from pelleh_grading.grader.naming.substitutions import substitution

__all__ = ["name"]

_ARGUABLE = {"other_wording", "wrong_word", "missing_word", "modal", "determiner"}


def name(difference: Difference, expected: Tokens, answer: Tokens) -> Mistake:
    wanted, typed = expected[difference.key_start : difference.key_end], answer[difference.start : difference.end]
    place = Place.of(difference, expected, answer)
    if place.expected.replace(" ", "") == place.typed.replace(" ", ""):
        code = "word_spacing"
    elif len(wanted) == len(typed) == 1:
        code = substitution(place, wanted[0], typed[0])
    elif len(wanted) + len(typed) == 1:
        code = missing(place) if wanted else extra(place)
    else:
        code = several(wanted, typed)
    edit = Edit(code, difference.start, difference.end, wanted)
    mistake = Mistake.of(edit, answer, arguable=_is_arguable(code, place))
    # "Leave" for "live" has a slip's code, but another word is never a slip; and only "it" can be guessed if left out.
    serious = (code in SOUND_SLIPS and is_word(place.typed)) or (code == "dropped_subject" and place.expected != "it")
    return replace(mistake, minor=False) if serious else mistake


def _is_arguable(code: str, place: Place) -> bool:
    if code == "other_preposition":
        return place.pair <= {"in", "on", "at"} or "ANY_VERB" not in place.before or bool(place.earlier & {"DET"})
    if code == "extra_word":
        return "FUNCTION" not in features(place.typed) and (
            "ADV" in features(place.typed) or "NOUN" in place.after or " " in place.typed
        )
    return code in _ARGUABLE
