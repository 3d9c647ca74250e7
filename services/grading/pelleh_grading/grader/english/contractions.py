"""Writes contractions out, reading `'s` and `'d` from the words around them."""

from collections.abc import Iterator, Sequence

from pelleh_grading.grader.english.lexicon import american, features
from pelleh_grading.grader.english.tokens import Token

_IRREGULAR = {"can't": "can", "cannot": "can", "won't": "will", "shan't": "shall"}
_CLITICS = {"m": "am", "re": "are", "ve": "have", "ll": "will"}
_LOOK_AHEAD = 5


def expanded(tokens: Sequence[Token]) -> Iterator[Token]:
    moved = None
    for index, token in enumerate(tokens):
        if index == moved:
            continue
        if "'" not in token.word and token.word != "cannot":
            yield token
            continue
        rest = _same_clause(tokens[index + 1 : index + 1 + _LOOK_AHEAD])
        if verb := _negated_verb(token.word):
            asks = bool(rest) and bool(features(rest[0]) & {"SUBJECT", "there"}) and not _follows_subject(tokens, index)
            verb = "am" if verb == "are" and asks and rest[0] == "i" else verb
            yield token._replace(word=verb, shown=verb)
            if asks:  # "Don't you" is "do you not".
                yield tokens[moved := index + 1]
            yield token._replace(word="not", shown="not", after="")
        else:
            yield from _with_clitic(token, rest)


def _same_clause(following: Sequence[Token]) -> list[str]:
    length = next((index for index, token in enumerate(following) if token.after), len(following))
    return [token.word for token in following[:length]]


def _follows_subject(tokens: Sequence[Token], index: int) -> bool:
    return not tokens[index].after and bool(features(tokens[index - 1].word) & {"SUBJECT", "POINTER"})


def _negated_verb(word: str) -> str | None:
    verb = word.removesuffix("n't")
    return _IRREGULAR.get(word) or (verb if verb != word and "TAKES_NT" in features(verb) else None)


def _with_clitic(token: Token, rest: list[str]) -> Iterator[Token]:
    host, _, clitic = token.word.rpartition("'")
    readings = _readings(host, clitic, rest)
    if not readings:
        yield token
        return
    if verb := _negated_verb(host):
        yield token._replace(word=verb, shown=verb)
        yield token._replace(word="not", shown="not", after="")
    else:
        yield token._replace(word=american(host), shown=token.shown[: len(host)])
    yield token._replace(word=readings[0], shown=readings[0], after="", also=readings[1:])


def _readings(host: str, clitic: str, rest: list[str]) -> tuple[str, ...]:
    """The likeliest reading first. A clause cannot end in a contracted verb, so "Yes, I'm" has none."""
    if clitic == "s" and host == "let":
        return ("us",)
    if clitic == "s" and "NEVER_OWNER" not in features(host):
        return _after_noun(host, rest)
    if not rest:
        return ()
    if clitic == "s":
        return _is_or_has(host, rest)
    if clitic == "d":
        return _would_or_had(host, rest)
    return (_CLITICS[clitic],) if clitic in _CLITICS and (clitic != "m" or host == "i") else ()


def _verb_onwards(host: str, rest: list[str]) -> list[frozenset[str]]:
    """The classes of the verb that follows, past adverbs and a question's subject, and of the word after it."""
    skipped = {"MID_ADVERB", "SUBJECT", "NAME"} if "WH" in features(host) else {"MID_ADVERB"}
    classes = [features(word) for word in rest]
    while classes and classes[0] & skipped:
        classes.pop(0)
    return [*classes, frozenset(), frozenset()][:2]


def _is_or_has(host: str, rest: list[str]) -> tuple[str, ...]:
    verb, then = _verb_onwards(host, rest)
    if "VERB_PP" not in verb or "by" in then or verb & {"born", "supposed"}:
        return ("is",)
    if verb & {"called", "named", "gone", "done", "used"}:
        return ("has", "is") if verb & {"gone", "done"} else ("is", "has")
    if "INTRANSITIVE" in verb or (then & {"DET", "OBJECT"} and "that" not in then):
        return ("has",)
    return ("is", "has") if "ADJ" in verb or host in ("it", "that") else ("has", "is")


def _after_noun(host: str, rest: list[str]) -> tuple[str, ...]:
    if not rest or host.endswith("s"):
        return ("'s",)
    verb = _is_or_has(host, rest)
    first, then = features(rest[0]), features(rest[1]) if rest[1:] else frozenset()
    predicate = first & {"FUNCTION", "MID_ADVERB", "here", "got"} or (
        first & {"VERB_ING", "VERB_PP", "ADJ", "ADJ_ER", "ADV"} and not then & {"NOUN", "AUX", "ADJ"}
    )
    # "Her name's Sara" is far likelier than a name that owns something.
    return (*verb, "'s") if predicate or host == "name" else ("'s", *verb)


def _would_or_had(host: str, rest: list[str]) -> tuple[str, ...]:
    verb, _ = _verb_onwards(host, rest)
    if "better" in verb:
        return ("had",)
    if "VERB_PP" in verb:
        return ("had", "would") if "VERB" in verb else ("had",)
    return ("would", "did") if "WH" in features(host) else ("would",)
