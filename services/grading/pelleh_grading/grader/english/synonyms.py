"""Turns the table of synonyms into rewriting rules, one for each form of each word."""

from collections.abc import Iterator

from pelleh_grading.grader.english.lexicon import american, inflect
from pelleh_grading.grader.english.rewriting import Rule
from pelleh_grading.grader.tables import lines, table

# What stands before a word shows whether "close" is a verb, or "film" a noun.
_BEFORE_NOUN = "(DET|ADJ|NUMBER|QUANTIFIER|PREPOSITION&!to|NOUN|ANY_VERB&!AUX|BE|HAVE|'s|and|^)"
_BEFORE_VERB = "(SUBJECT|INDEFINITE|NOUN|MODAL|DO|HAVE|to|MID_ADVERB|please|and|^)"
_BEFORE_ADJECTIVE = "(DET|BE|DEGREE|ANY_VERB|SUBJECT|NOUN&!ADJ_ER&!ADJ_EST|not|and|as|how|much|^)"


def synonym_rules(group: str) -> Iterator[Rule]:
    for kind, block in table("synonyms")[group].items():
        for line in lines(block):
            mutual, _, wider = line.partition(" > ")
            sources = mutual.split(", ")
            for source in sources:
                targets = [target for target in (*sources, *wider.split(", ")) if target and target != source]
                yield from (Rule.parse(group, rule) for rule in _rules(kind, source, targets))


def _rules(kind: str, source: str, targets: list[str]) -> Iterator[str]:
    if kind == "verb":
        yield f"{_BEFORE_VERB} [@{source}] => {' | '.join(f'@{target}' for target in targets)}"
        return
    before = {"noun": _BEFORE_NOUN, "adjective": _BEFORE_ADJECTIVE}.get(kind, "")
    yield f"{before} [{source}] => {' | '.join(targets)}"
    for form in {"noun": ["NOUN_PL"], "adjective": ["ADJ_ER", "ADJ_EST"]}.get(kind, []):
        if (inflected := _in_form(source, form)) != source:
            yield f"{before} [{inflected}] => {' | '.join(_in_form(target, form) for target in targets)}"


def _in_form(phrase: str, form: str) -> str:
    *first, last = phrase.split()
    if words := inflect(last, form):
        return " ".join([*first, american(words[0])])
    if form == "NOUN_PL":
        return phrase if phrase.endswith("s") else f"{phrase}s"
    return f"{'more' if form == 'ADJ_ER' else 'most'} {phrase}"
