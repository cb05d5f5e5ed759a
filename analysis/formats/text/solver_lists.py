"""The lists in which solver authors publish deals: DDS's test hands, and GIB's library."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from whistsolver import Seat, Suit, WhistError
from whistsolver.analysis.formats.board import Board, FormatError
from whistsolver.analysis.formats.bridge import BRIDGE
from whistsolver.deal import read_deal
from whistsolver.errors import quoted
from whistsolver.language import phrase
from whistsolver.notation.recognising import is_deal_string

from .cells import is_comment

_DDS_DEAL = r'PBN\s+([0-3])\s+([0-3])\s+([0-4])\s+([0-3])\s+"([^"]*)"'
_DDS_ANSWERS = ("FUT", "TABLE", "PAR", "PAR2", "PLAY", "TRACE")
_GIB_DEAL = r"((?:[\w.-]{3,30}\s+){3}[\w.-]{3,30}) ?: ?([\dA-Da-d-]{20})"
_VULNERABLE = ("None", "All", "NS", "EW")
_TRUMPS = (*Suit, None)


def is_listed(text: str) -> bool:
    return bool(re.match(rf'\s*(?:PBN(?:\s+\d+){{4}}\s+"|{_GIB_DEAL})', text))


def read_solver_list(lines: Iterable[tuple[int, str]], lang: str | None) -> Iterator[Board]:
    """Boards of bridge, with the list's answers as tags, just as they are written."""
    board, place = None, 0
    for line, whole in lines:
        text = whole.strip()
        if not text or is_comment(text) or re.fullmatch(r"NUMBER\s+\d+", text):
            continue
        word = text.split(maxsplit=1)[0]
        if board and word in _DDS_ANSWERS:
            # A second answer of a kind belongs to a deal whose line is lost.
            tag = "Dds" + word.capitalize()
            if tag not in board.tags:
                board = replace(board, tags={**board.tags, tag: text.removeprefix(word).strip()})
                continue
        if board:
            yield board
        elif word != "PBN" and text.count(".") < 6:
            continue  # A title.
        place += 1
        board = Board(number=str(place), line=line)
        try:
            board = _filled(board, text, lang)
        except WhistError as error:
            board = replace(board, error=FormatError.at(line, error))
    if board:
        yield board


def _filled(board: Board, text: str, lang: str | None) -> Board:
    if found := re.fullmatch(_DDS_DEAL, text):
        dealer, vulnerable, trump, leader = map(int, found.groups()[:4])
        cards, tags = found[5], {"Vulnerable": _VULNERABLE[vulnerable]}
        board = replace(board, dealer=Seat(dealer), leader=Seat(leader), trump=_TRUMPS[trump])
    elif found := re.fullmatch(_GIB_DEAL, text):
        cards, tags = "W:" + found[1], {"GibResults": found[2]}
    elif is_deal_string(text):
        cards, tags = text, {}
    else:
        raise WhistError(
            phrase(
                '{text} is neither PBN DEALER VULNERABLE TRUMP LEADER "DEAL", with numbers from 0, '
                "nor four hands, a colon and 20 results.",
                text=quoted(text),
            )
        )
    typed = read_deal(cards, lang)
    return replace(
        board,
        deal=typed.deal,
        notes=typed.notes,
        small_cards=typed.small_cards,
        left_out=typed.left_out,
        tags=tags,
        game=BRIDGE.with_tags(tags),
    )
