"""Anki's fields are HTML, and a card here is plain text."""

import re
from html.parser import HTMLParser

_KNOWN = re.compile(r"<br\s*/?>|</(?:div|b|i|u|p|span|font|li|a)>|<img\s|&(?:nbsp|amp);|\[sound:", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c(\d{1,3})::([^{}]*?)(?:::([^{}:]*))?\}\}")
_BREAKING = frozenset({"br", "div", "p", "li", "tr", "hr", "h1", "h2", "h3", "h4"})
_UNSEEN = frozenset({"script", "style"})
LONGEST_FIELD = 20_000
MOST_BLANKS = 20


def looks_like_html(text: str) -> bool:
    return bool(_KNOWN.search(text))


def plain(field: str) -> str:
    """Pictures and sounds are left out."""
    field = _SOUND.sub("", field[:LONGEST_FIELD])
    if "<" in field or "&" in field:
        reader = _Reader()
        reader.feed(field.replace("<![", "&lt;!["))
        reader.close()
        field = "".join(reader.pieces)
    return "\n".join(" ".join(line.split()) for line in field.splitlines() if line.strip())


def clozes(text: str) -> list[tuple[str, str]]:
    """A front with blanks and its back, for each number in `{{c1::answer::hint}}`."""
    found = _CLOZE.findall(text) if "{{c" in text else []
    numbers = sorted({number for number, _, _ in found}, key=int)[:MOST_BLANKS]
    return [(_blanked(text, asked), ", ".join(word for n, word, _ in found if n == asked)) for asked in numbers]


def _blanked(text: str, asked: str) -> str:
    return _CLOZE.sub(lambda it: it[2] if it[1] != asked else f"___ ({it[3]})" if it[3] else "___", text)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)
        self._unseen = tag in _UNSEEN

    def handle_endtag(self, tag: str) -> None:
        self._unseen = False
        self.pieces.append("\n" if tag in _BREAKING else " " if tag == "td" else "")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.pieces.append(data)
