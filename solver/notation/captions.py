"""The notes beside a deal's cards, such as its number, its dealer and its points."""

from __future__ import annotations

import re

from .labels import SEAT_NAME
from .recognising import DOTTED_HAND
from .typed_text import tidy

# Patterns stay as text until they are used, since compiling them all would slow every start.
BOARD_NUMBER = r"\b(?:BOARD|DEAL|HAND|BRICKA|GIV) ?(?:NO\.? ?|NR\.? ?|#)?(\d{1,9})\b[.:,]?"
_DEALER = (
    rf"\b(?:DEALER|DEALT BY|GIVARE|GIV)\b[ :=]{{1,9}}({SEAT_NAME})\b(?![:-])"
    rf"|\b({SEAT_NAME}) (?:DEALS|DEALT|GER|GAV)\b|\b({SEAT_NAME})(?= ?\((?:DEALER|GIVARE|GIV)\))"
)
_SIDES = r"(?:NONE|NIL|LOVE|ALL|BOTH|INGEN|ALLA|N[-/]?S|[EÖ][-/]?[WV])"
_CAPTION = (
    rf"\b(?:VUL(?:NERABLE)?|ZON)\b[ .:]{{1,9}}{_SIDES}\b|\b{_SIDES} VUL(?:NERABLE)?\b\.?"
    rf"|\b\d\d? (?:HCP|HP)\b|\((?!{DOTTED_HAND})[^()♠♥♦♣]{{1,40}}\)(?!\S*\.)"
    rf"|^ *\[?(?:DEAL|GIV|PBN)\b:?"
    rf"|^ *(?:\d{{1,9}}[.):,;]?|[-•]) +(?=\"?(?:{SEAT_NAME}):)"
    r"|^[ #>]+| # .*|[\"\[\]*`|]|\+-+\+|[─-╿]"
)
# The letters in the middle of a printed diagram, between West's cards and East's.
_ROSE = r"(?<=\S  ) *(?:N|S|[WV] +[EÖO])(?=  +[♠♥♦♣])"


def is_caption(text: str) -> bool:
    """Whether a line is a comment, a rule, or a note such as "Board 3, dealer West"."""
    line = tidy(text).strip()
    is_note = re.match(r"[#%;]|//", line) or re.search(f"{BOARD_NUMBER}|{_DEALER}", line)
    return bool(is_note) or not re.search(r"[^\s\-=_~+.,;:]", without_captions(line))


def without_captions(line: str) -> str:
    """Blank out notes beside the cards, keeping the columns."""

    def blank(found: re.Match[str]) -> str:
        return found[0] if found.lastindex == 3 else " " * len(found[0])

    for pattern in (_DEALER, BOARD_NUMBER, _CAPTION):
        line = re.sub(pattern, blank, line)
    return re.sub(_ROSE, blank, line) if line.lstrip().startswith(tuple("♠♥♦♣")) else line
