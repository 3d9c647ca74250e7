"""Text files of cards: Anki's exports with their `#` lines, Quizlet's with any separator, CSV and TSV."""

import io
import re
from collections import Counter

from pelleh_gateway.flashcards import wording
from pelleh_gateway.flashcards.files import tables
from pelleh_gateway.flashcards.files.entry import Entry, Layout
from pelleh_shared.spreadsheets import MAX_ROWS, SEPARATORS, separator_of, split_rows

SAMPLE_LINES = 200

_DIRECTIVE = re.compile(
    r"""\s{0,20}"?\#\ ?(separator|html|tags|columns|notetype|deck|if\ matches|match\ scope
        |(?:guid|notetype|deck|tags)\ column)\ ?:(.*)\n?""",
    re.IGNORECASE | re.VERBOSE,
)
# A list that is pasted from a chat comes in a code fence, or as a table with a rule under its header.
_MARKDOWN = re.compile(r"^(?:```\w*|\| ?:?--[-|: ]*)$", re.MULTILINE)
_NAMED_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_HOME_MADE = re.compile(r" [-–—] |=>|->|([^\w\s.!?'\"_()<>\[\]{}])\1+|[=:]")


def entries(text: str, layout: Layout) -> list[Entry]:
    directives, text = _without_directives(_MARKDOWN.sub("", io.StringIO(text, newline=None).read()))
    if text.count(layout.card_separator or "\n") > 4 * MAX_ROWS:
        raise wording.too_many_cards()
    named = directives.get("separator", "")
    separator = _NAMED_SEPARATORS.get(named.lower(), named) or layout.separator
    between = layout.card_separator or ("" if directives else _between_cards(text))
    if separator and not _is_used(separator, text):
        separator = ""  # A spreadsheet that saves Anki's export again keeps its `#` lines and not its tabs.
    lines = text.replace(between or "\n", "\n")
    if not directives:
        separator = separator or _home_made(lines)
    if between or len(separator) > 1 or separator not in SEPARATORS + " :" * bool(directives):
        return tables.entries(_pairs(text, separator or separator_of(lines), between or "\n"), layout)
    separator = separator or separator_of(text)
    if not directives and _is_unquoted_list(text, separator):
        return tables.entries(_pairs(text, separator, "\n"), layout)
    rows = split_rows(text, None if text.startswith("sep=") else separator)
    return tables.entries(rows, layout, _declared(directives, separator))


def _without_directives(text: str) -> tuple[dict[str, str], str]:
    """Only Anki's own words count, so that `#1 fan` is a card. Blank lines keep the others' numbers."""
    directives, end = {}, 0
    while found := _DIRECTIVE.match(text, end):
        directives[found[1].lower()] = found[2] if len(found[2]) == 1 else found[2].strip(' \t,;"')
        end = found.end()
    return directives, "\n" * text.count("\n", 0, end) + text[end:]


def _declared(directives: dict[str, str], separator: str) -> tables.Declared:
    columns = {
        name.removesuffix(" column"): int(value) - 1
        for name, value in directives.items()
        if name.endswith(" column") and value.isdecimal() and 0 < len(value) < 4
    }
    return tables.Declared(
        html={"true": True, "false": False}.get(directives.get("html", "").lower()),
        tags_column=columns.pop("tags", None),
        other_columns=frozenset(columns.values()),
        tags=tuple(directives.get("tags", "").split()),
        names=directives.get("columns", "").split(separator),
    )


def _sample(text: str) -> list[str]:
    return [line for line in text[:64_000].split("\n") if line.strip()][:SAMPLE_LINES]


def _is_used(separator: str, text: str) -> bool:
    return separator in text[:64_000]


def _between_cards(text: str) -> str:
    """Quizlet can put a whole set on one line, with semicolons between its cards."""
    lines = _sample(text)
    cards = lines[0].split(";")[:-1] if len(lines) == 1 else []
    return ";" if len(cards) > 1 and any(sum(mark in c for c in cards) * 2 > len(cards) for mark in "\t,") else ""


def _home_made(text: str) -> str:
    """A separator such as ` - ` or `///`, if it is on more lines than a table's would be."""
    lines, usual = _sample(text), separator_of(text)
    counts = Counter(mark for line in lines for mark in dict.fromkeys(it[0] for it in _HOME_MADE.finditer(line)))
    # A run of a table's own separator is only empty cells.
    best = next((mark for mark, _ in counts.most_common() if mark[0] != usual), "")
    return best if counts[best] > max(sum(usual in line for line in lines), len(lines) / 2) else ""


def _is_unquoted_list(text: str, separator: str) -> bool:
    """Quizlet quotes nothing, so any comma after a line's first belongs to the back."""
    lines = _sample(text)
    widths = {line.count(separator) for line in lines}
    quoted = re.search(rf'(?:^|{re.escape(separator)}) *"', text, re.MULTILINE)
    if separator == "\t" or quoted or 1 not in widths or max(widths) == 1 or text.startswith("sep="):
        return False
    return tables.header_at([(0, line.split(separator)) for line in lines]) is None


def _pairs(text: str, separator: str, between: str) -> tables.Rows:
    cards = enumerate(text.split(between), 1)
    return [(line, [face.strip() for face in card.partition(separator)[::2]]) for line, card in cards if card.strip()]
