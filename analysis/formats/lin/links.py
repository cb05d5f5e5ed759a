"""Finds the links that hold cards, in a line of text or of a saved web page."""

from __future__ import annotations

import re
from collections.abc import Iterator

_RANKS = r"[-\dAKQJTX]{0,14}"
_HAND = rf"(?:(?:{_RANKS}\.){{3}}|S{_RANKS}H{_RANKS}D{_RANKS}C|♠|%E2%99%A0)"
_CARDS = re.compile(
    rf"handviewer(?:\.html?)?\?|[?&;](?:lin=|(?:north|east|south|west|[nesw])={_HAND}"
    r"|(?:deal|pbn|hands)=(?:%22)?[NESW](?::|%3A))",
    re.I,
)
_WORD = re.compile(r"""[^\s"'<>]+""")
_NEXT_LINK = re.compile(r"\s+\S{0,20}?https?://", re.I)
_ENDS = {'"': '"', "'": "'", "<": ">", ">": "<"}
_AMPERSAND = re.compile(r"&(?:amp|#0*38|#x0*26);", re.I)
_MARKUP = re.compile(r"</?[a-z!][^<>]*>", re.I)


def has_cards(text: str) -> bool:
    return "=" in text and bool(_CARDS.search(text))


def is_markup(text: str) -> bool:
    return bool(_MARKUP.search(text))


def links_in(text: str) -> Iterator[str]:
    """One in quotes or brackets ends with them. Any other may have spaces, as pasted LIN has."""
    start = 0
    while word := _WORD.search(text, start):
        start = word.end()
        if not _CARDS.search(word[0]):
            continue
        closing = _ENDS.get(text[max(word.start() - 1, 0) : word.start()], "")
        end = text.find(closing, start) if closing else -1
        if end < 0:
            end = found.start() if (found := _NEXT_LINK.search(text, start)) else len(text)
        link, start = text[word.start() : end].strip(), end
        if link.count("(") > link.rpartition("?")[2].count("("):  # As in Markdown.
            link = link.rpartition(")")[0] or link
        yield _AMPERSAND.sub("&", link)
