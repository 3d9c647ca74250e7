"""A key read once, ready for any number of answers."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pelleh_grading.grader.blanks import Frame
from pelleh_grading.grader.english.reading import read
from pelleh_grading.grader.english.tokens import folded, plain, words_of
from pelleh_grading.grader.key import Key
from pelleh_grading.grader.notation import Spelling, in_each_dialect, spell_out, spellings
from pelleh_grading.grader.sentences import Accepted
from pelleh_shared.text.persian import search_key


@dataclass(frozen=True)
class Prepared:
    key: Key
    spellings: tuple[Spelling, ...]
    frame: Frame

    @property
    def model(self) -> str:
        return self.spellings[0].text

    @property
    def texts(self) -> list[str]:
        return [spelling.text for spelling in self.spellings]

    @cached_property
    def as_written(self) -> dict[str, str]:
        return {plain(text): text for text in reversed(self.texts)}

    @cached_property
    def accepted(self) -> list[Accepted]:
        sentences = [self.frame.holding(spelling) for spelling in self.spellings]
        readings = [read(sentence.text, sentence.tested) for sentence in sentences]
        return [
            Accepted(text, tokens, " ".join(words_of(tokens)))
            for text, tokens in zip(self.texts, readings, strict=True)
        ]

    @cached_property
    def wrong(self) -> list[tuple[str, str]]:
        return [(text, feedback) for pattern, feedback in self.key.wrong for text in _leniently(pattern)]


@lru_cache(maxsize=256)
def prepare(key: Key) -> Prepared:
    if key.type == "multiple_choice":
        spelt = [Spelling(text, ((0, len(text)),)) for option in key.accepted for text in in_dialects(option)]
    else:
        spelt = [spelling for pattern in key.accepted for spelling in spellings(pattern)]
    if key.type == "fill_blank":
        spelt = [Spelling(one.text, one.tested or ((0, len(one.text)),)) for one in spelt]
    frame = Frame.of(in_dialects(key.prompt)[0]) if key.type in ("fill_blank", "multiple_choice") else Frame()
    return Prepared(key, (*spelt, *map(Spelling, key.variants)), frame)


def in_dialects(text: str) -> list[str]:
    """Text that is no pattern, though it may hold `~American/British~` pairs."""
    with suppress(ValueError):
        return in_each_dialect(text)
    return [text]


def letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, search_key(folded(text))))


def _leniently(pattern: str) -> list[str]:
    with suppress(ValueError):
        return spell_out(pattern)
    return [pattern]
