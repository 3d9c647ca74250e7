"""Rules of the form `context [words] context => replacement | another replacement`.

In a replacement, `{2}` is the second slot inside the brackets, `{2:FORM}` the same with its last word in that form,
and `@verb` that verb in the form of the first word replaced.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from pelleh_grading.grader.english import lexicon
from pelleh_grading.grader.english.patterns import SLOT, Bounds, Slot, Text, slot
from pelleh_grading.grader.english.tokens import SENTENCE, Token, Tokens

_COPY = re.compile(r"\{(\d)(?::(\w+))?\}")
_VOWEL_SOUND = re.compile(
    r"(?!uni[^nmd]|us[eu]|ut[ei]|ur[ia]|eu|ewe|one$|once$|uk)[aeiou]|hour|honest|honor|heir|8|1[18]$"
)


class Edit(NamedTuple):
    """Puts `tokens` in the place of the tokens from `start` to `end`."""

    name: str
    start: int
    end: int
    tokens: Tokens

    def applied(self, original: Tokens) -> Tokens:
        before, new, rest = original[: self.start], self.tokens, original[self.end :]
        joined = [*before, *new, *rest]
        if self.start < len(original) and self.start < len(joined):
            opening = original[self.start].after
            for at in range(self.start + 1, self.start + len(new) + (self.start == self.end)):
                if joined[at].after == SENTENCE:
                    joined[at] = joined[at]._replace(after="")
            if new or opening:
                joined[self.start] = joined[self.start]._replace(after=opening)
        if (
            new
            and before
            and before[-1].word in ("a", "an")
            and before[-1].word == article_for(original[self.start].word if self.start < len(original) else "")
        ):
            article = article_for(new[0].word)
            joined[self.start - 1] = before[-1]._replace(word=article, shown=article)
        return tuple(joined)


def article_for(word: str) -> str:
    return "an" if _VOWEL_SOUND.match(word) else "a"


@dataclass(frozen=True)
class Rule:
    name: str
    slots: tuple[Slot, ...]
    first: int
    last: int
    replacements: tuple[tuple[str, ...], ...]
    needs: tuple[frozenset[str], ...]
    """For each slot that must take a word, the features of which the text needs one."""

    @classmethod
    def parse(cls, name: str, line: str) -> "Rule":
        pattern, _, replacements = line.partition("=>")
        parts = SLOT.findall(pattern)
        slots = tuple(slot(part) for part in parts if part not in "[]")
        needs = sorted(filter(None, map(_needed, slots)), key=lambda need: sum(map(_breadth, need)))
        options = tuple(tuple(option.split()) for option in replacements.split("|"))
        return cls(name, slots, parts.index("["), parts.index("]") - 1, options, tuple(needs))

    def edits(self, tokens: Tokens, text: Text) -> Iterator[Edit]:
        for bounds in text.matches(self.slots):
            inside = bounds[self.first : self.last + 1]
            replaced = tokens[inside[0] : inside[-1]]
            place = replaced[0] if replaced else tokens[min(inside[0], len(tokens) - 1)]
            tested = any(t.tested for t in replaced) if replaced else place.tested and tokens[inside[0] - 1].tested
            blank = Token("", "", place.start, max([t.end for t in replaced], default=place.start), "", tested)
            for replacement in self.replacements:
                for parts in product(*(_options(item, tokens, inside, blank) for item in replacement)):
                    yield Edit(self.name, inside[0], inside[-1], _with_right_articles(parts, blank))


class Rules:
    """Rules indexed by their rarest feature, so that a sentence meets only the few that could apply."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = list(rules)
        self._by_feature: dict[str, list[int]] = {}
        for number, rule in enumerate(self._rules):
            for feature in rule.needs[0]:
                self._by_feature.setdefault(feature, []).append(number)

    def edits(self, tokens: Tokens) -> list[Edit]:
        """In the order of the rules."""
        text = Text(tokens)
        numbers = {number for feature in text.everything for number in self._by_feature.get(feature, ())}
        rules = [self._rules[number] for number in sorted(numbers)]
        possible = [rule for rule in rules if not any(map(text.everything.isdisjoint, rule.needs))]
        return [edit for rule in possible for edit in rule.edits(tokens, text)]


def _breadth(feature: str) -> int:
    if feature in ("WORD", "FIRST", "LAST"):
        return 1000
    return (
        100
        if feature in (*lexicon.FORMS, "NOUN", "COUNT", "ANY_VERB", "DET", "SUBJECT")
        else 10
        if feature.isupper()
        else 1
    )


def _needed(choices: Slot) -> frozenset[str] | None:
    rows = [[feature for atom in atoms if not atom.mark for feature in sorted(atom.has)] for atoms in choices]
    return frozenset(min(row, key=_breadth) for row in rows) if all(rows) else None


def _options(item: str, tokens: Tokens, bounds: Bounds, blank: Token) -> list[Tokens]:
    if copy := _COPY.fullmatch(item):
        taken = tokens[bounds[int(copy[1]) - 1] : bounds[int(copy[1])]]
        if not copy[2]:
            return [taken]
        word = lexicon.in_form(taken[-1].word, copy[2])
        return [(*taken[:-1], taken[-1]._replace(word=lexicon.american(word), shown=word))] if word else []
    words = [item]
    if item[0] == "@":
        words = [word for form in _verb_forms(tokens, bounds[0]) for word in lexicon.inflect(item[1:], form)[:1]]
    return [(blank._replace(word=lexicon.american(word), shown="I" if word == "i" else word),) for word in words]


def _verb_forms(tokens: Tokens, at: int) -> list[str]:
    """The forms that a verb can be in where it stands: "started" is a participle only after have or be."""
    forms = [form for form in lexicon.VERB_FORMS if form in lexicon.features(tokens[at].word)]
    if "VERB_PAST" in forms and "VERB_PP" in forms:
        helped = any(lexicon.features(token.word) & {"@have", "BE", "@get"} for token in tokens[max(0, at - 3) : at])
        forms.remove("VERB_PAST" if helped and not tokens[at].after else "VERB_PP")
    return forms


def _with_right_articles(parts: Iterable[Tokens], blank: Token) -> Tokens:
    tokens = [token for part in parts for token in part]
    for at, token in enumerate(tokens[:-1]):
        if token == blank._replace(word="a", shown="a"):
            article = article_for(tokens[at + 1].word)
            tokens[at] = token._replace(word=article, shown=article)
    return tuple(tokens)
