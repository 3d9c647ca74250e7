"""A learner's answer as HTML, with each correction marked where it belongs."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from markupsafe import Markup

from pelleh_gateway.web.direction import inline, is_english
from pelleh_shared.contracts.quizzes import Correction


def marked(answer: str, errors: Iterable[Correction]) -> Markup:
    if not is_english(answer):
        return inline(answer)
    parts, reached = list[str](), 0
    for error in sorted(errors, key=lambda error: (error.start, error.end)):
        if error.start < reached or error.end > len(answer):
            continue
        wrong = answer[error.start : error.end]
        mark = Markup(" ").join(_changes(wrong.split(), error.correction.split()))
        # A missing word sits between two others, and needs room on both sides.
        parts += [answer[reached : error.start], mark if wrong else Markup(" {} ").format(mark)]
        reached = error.end
    return Markup('<bdi class="marked" lang="en" dir="ltr">{}</bdi>').format(Markup().join([*parts, answer[reached:]]))


def _changes(wrong: list[str], right: list[str]) -> Iterator[str]:
    """Words that a correction keeps are left unmarked."""
    for change, start, end, new_start, new_end in SequenceMatcher(None, wrong, right).get_opcodes():
        old, new = " ".join(wrong[start:end]), " ".join(right[new_start:new_end])
        if change == "equal":
            yield old
        else:
            yield from (
                Markup("<{0}>{1}</{0}>").format(tag, text) for tag, text in (("del", old), ("ins", new)) if text
            )
