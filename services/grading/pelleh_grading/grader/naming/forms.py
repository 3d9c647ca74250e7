"""Names the right word in the wrong form."""

from pelleh_grading.grader.english.lexicon import analyses, features, lemmas
from pelleh_grading.grader.naming.place import Place

_AGREEING = ({"am", "is", "are"}, {"was", "were"}, {"do", "does"}, {"have", "has"})


def wrong_form(place: Place) -> str | None:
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
    shared = lemmas(place.expected) & lemmas(place.typed)
    expected, typed = (
        {form for lemma, form in analyses(word) if lemma in shared} for word in (place.expected, place.typed)
    )
    helped = place.earlier & {"MODAL", "DO"} and "and" not in place.before
    if "VERB" in expected and (helped or ("to" in place.before and "VERB_ING" not in typed)):
        return "form_after_auxiliary"
    if "VERB_PP" in expected and place.earlier & {"HAVE", "BE"}:
        return "participle_adjective" if "VERB_ING" in typed and "ADJ" in features(place.typed) else "participle"
    if place.both("ADJ") and "VERB_ING" in expected | typed:
        return "participle_adjective"
    if "VERB_S" in expected and "VERB" in typed:
        return "third_person_s"
    if "VERB" in expected and "VERB_S" in typed:
        return "agreement"
    return "tense" if "VERB_PAST" in expected | typed and "VERB_ING" not in expected | typed else "verb_form"
