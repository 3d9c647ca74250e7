"""Finds mistakes from the learner's words alone, each with the edit that repairs it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pelleh_grading.grader.english.contractions import expanded
from pelleh_grading.grader.english.lexicon import features, is_word
from pelleh_grading.grader.english.rewriting import Edit, Rule, Rules, article_for
from pelleh_grading.grader.english.tokens import Tokens
from pelleh_grading.grader.mistake import Mistake
from pelleh_grading.grader.tables import lines, table

_UNMARKED = re.compile(r"(\w+n)(t)|(i)(m)|(i|you|he|she|it|we|they|who)(re|ve|ll|d)|(\w+)(s)")
# In the dictionary, but no learner means them.
_RARE_WORDS = ("cant", "wont")


class Repair(NamedTuple):
    edit: Edit
    sure: bool
    contraction: str = ""

    def mistake(self, tokens: Tokens) -> Mistake:
        if not self.contraction:
            return Mistake.of(self.edit, tokens)
        one_word = self.edit._replace(
            end=self.edit.start + 1, tokens=(tokens[self.edit.start]._replace(shown=self.contraction),)
        )
        return Mistake.of(one_word, tokens)


@cache
def rules(certainty: str) -> Rules:
    blocks = table("mistakes")[certainty]
    return Rules(Rule.parse(code, line) for code, block in blocks.items() for line in lines(block))


def sure_repairs(tokens: Tokens) -> list[Repair]:
    apostrophes = [repair for repair in _apostrophes(tokens) if repair.sure]
    return apostrophes + [Repair(edit, sure=True) for edit in (*rules("sure").edits(tokens), *_articles(tokens))]


def likely_repairs(tokens: Tokens) -> list[Repair]:
    apostrophes = [repair for repair in _apostrophes(tokens) if not repair.sure]
    return apostrophes + [Repair(edit, sure=False) for edit in rules("likely").edits(tokens)]


def _articles(tokens: Tokens) -> Iterator[Edit]:
    for at, (article, following) in enumerate(pairwise(tokens)):
        if article.shown not in ("a", "an") or following.after or not following.shown.islower():
            continue
        # Letters, abbreviations and "an historic" go by a sound that the spelling does not settle.
        if len(following.word) < 3 or features(following.word) & {"UNKNOWN", "FUNCTION", "EXTRA_WORD"}:
            continue
        right = article_for(following.word)
        if right != article.word and not following.word.startswith(("histor", "herb")):
            yield Edit("a_or_an", at, at + 1, (article._replace(word=right, shown=right),))


def _apostrophes(tokens: Tokens) -> Iterator[Repair]:
    for at, token in enumerate(tokens):
        if token.word[-1] not in "tmelds":
            continue
        if "'" in token.word[1:] and (parts := tuple(expanded((token, token._replace(word="x", after=""))))[:-1])[1:]:
            yield Repair(Edit("final_contraction", at, at + 1, parts), sure=True)
        elif match := _UNMARKED.fullmatch(token.word.replace("'", "")):
            host, clitic = filter(None, match.groups())
            if clitic == "s" and not features(host) & {"NEVER_OWNER", "let", "PERSON", "NAME"}:
                continue
            if host == "don" and at and tokens[at - 1].word in ("he", "she"):
                parts = tuple(expanded([token._replace(word="doesn't")]))
                yield Repair(Edit("third_person_s", at, at + 1, parts), sure=True, contraction="doesn't")
                continue
            # The next words settle how a contraction reads, and "dont you" reorders the first of them.
            following = tokens[at + 1 : at + 4]
            parts = tuple(expanded((token._replace(word=f"{host}'{clitic}", shown=f"{host}'{clitic}"), *following)))
            if len(parts) > len(following) + 1:
                owner = clitic == "s" and not features(host) & {"NEVER_OWNER", "let"}
                sure = not owner and (not is_word(token.word) or token.word in _RARE_WORDS)
                code = "possessive" if owner else "missing_apostrophe" if sure else "apostrophe_word"
                shown = f"{'I' if host == 'i' else token.shown[: len(host)]}'{clitic}"
                yield Repair(Edit(code, at, at + 1 + len(following), parts), sure, shown)
