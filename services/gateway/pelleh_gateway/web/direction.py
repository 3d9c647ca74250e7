"""Mixed Persian and English as HTML. Each English run is isolated, so its punctuation and blanks stay in place."""

import re
from itertools import groupby

from markupsafe import Markup, escape

_PERSIAN_LETTER = re.compile("[\u0621-\u064a\u067e-\u06d3]")
_LATIN_RUN = r"[A-Za-z](?:[A-Za-z0-9 '’_./-]*[A-Za-z0-9])?"
# A whole English sentence keeps its own last mark, while the full stop after a word belongs to the Persian.
_SENTENCE = r"(?:[A-Z]|___)[A-Za-z0-9 '’_,-]{0,200} [a-z_][a-z'’_-]{0,30}[.?!](?![A-Za-z0-9])"
_SPECIAL = re.compile(rf"`([^`\n]+)`|({_SENTENCE}|{_LATIN_RUN})")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_ENGLISH = Markup('<bdi lang="en" dir="ltr">{}</bdi>')


def is_english(text: str) -> bool:
    return not _PERSIAN_LETTER.search(text)


def inline(text: str) -> Markup:
    """One line. Backticks mark an English run; a bare one is found by its letters."""
    if is_english(text):
        return _ENGLISH.format(text.replace("`", ""))
    parts = _SPECIAL.split(text)
    runs = zip(parts[0::3], [*parts[1::3], None], [*parts[2::3], None], strict=True)
    return Markup().join(
        escape(fa) + (_ENGLISH.format(en) if (en := marked or bare) else "") for fa, marked, bare in runs
    )


def prose(text: str) -> Markup:
    """Paragraphs, `- ` lists and **bold**, each line in its own direction."""
    blocks = []
    lines = (line.strip() for line in text.splitlines() if line.strip())
    for is_list, group in groupby(lines, lambda line: line.startswith("- ")):
        if is_list:
            items = (Markup("<li>{}</li>").format(_with_bold(line[2:])) for line in group)
            blocks.append(Markup("<ul>{}</ul>").format(Markup().join(items)))
        else:
            paragraph = Markup('<p dir="{}">{}</p>')
            blocks += [paragraph.format("ltr" if is_english(line) else "rtl", _with_bold(line)) for line in group]
    return Markup().join(blocks)


def _with_bold(line: str) -> Markup:
    return Markup(_BOLD.sub(r"<strong>\1</strong>", str(inline(line))))
