"""Cards in playing order, and PBN's table of them, in which a column belongs to one seat."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from whistsolver import Card, Deal, Mode, Position, Seat, Suit, Trick, WhistError
from whistsolver.cards import DECK
from whistsolver.language import phrase
from whistsolver.play_rules import PlayRules
from whistsolver.trick import split_into_tricks

from .board import Board, FormatError, PlayError
from .lines import Word

# Notes, annotations and irregularities, which may touch the card or call that they mark.
_MARKS = re.compile(r"=\d+=|\$\d+|\^[A-Za-z]|[!?,]")
_NO_CARD = ("-", "--", "+")
_END = "*"
_CARDS = {str(card): card for card in DECK}


class Played(NamedTuple):
    line: int
    card: Card


def unmarked(words: Iterable[Word]) -> Iterator[Word]:
    """The cards or calls of a section, up to the star that ends it."""
    for line, text in words:
        before_end, end, _ = text.partition(_END)
        for bare in _MARKS.sub(" ", before_end).split():
            yield Word(line, bare)
        if end:
            return


def read_card(word: Word) -> Played:
    try:
        return Played(word.line, _CARDS.get(word.text.upper()) or Card.parse(word.text))
    except WhistError as error:
        raise PlayError.at(word.line, error) from None


def from_table(words: Iterable[Word], first: Seat, leader: Seat, board: Board) -> Iterator[Played]:
    """The cards up to the first that is not known.

    `first` has the first column, and the others follow clockwise whichever way the play goes.
    """
    cells, deal = list(unmarked(words)), board.deal
    trick = Trick(leader, (), board.trump, board.rules)
    for start in range(0, len(cells), 4):
        row = {
            first.after(column): read_card(cell)
            for column, cell in enumerate(cells[start : start + 4])
            if cell.text not in _NO_CARD
        }
        while not trick.is_complete and (played := row.pop(trick.to_play, None)):
            _check_column(trick.to_play, played, start // 4 + 1, deal)
            yield played
            trick = trick.add(played.card)
        if not trick.is_complete:
            # The trick of a claim often shows a card out of turn, which is no fault.
            for seat, played in row.items():
                _check_column(seat, played, start // 4 + 1, deal)
            if any(cell.text not in _NO_CARD for cell in cells[start + 4 :]):
                raise PlayError.at(
                    cells[start].line,
                    phrase(
                        "trick {number}: {seat}'s card is missing, so the later tricks cannot be "
                        "replayed.",
                        number=start // 4 + 1,
                        seat=trick.to_play,
                    ),
                )
            return
        trick = trick.following()


def _check_column(seat: Seat, played: Played, trick_number: int, deal: Deal | None) -> None:
    holder = deal.holder(played.card) if deal else None
    if holder and holder is not seat:
        raise PlayError.at(
            played.line,
            phrase(
                "trick {number}: {card} is in {seat}'s column, but {holder} holds that card. "
                "Under Play each seat keeps its own column.",
                number=trick_number,
                card=played.card,
                seat=seat,
                holder=holder,
            ),
        )


def to_table(
    played: Sequence[Card], leader: Seat, trump: Suit | None, rules: PlayRules
) -> tuple[str, ...]:
    """A row for each trick, with the leader's column first."""
    rows = []
    for trick in split_into_tricks(leader, played, trump, rules):
        if cards := dict(trick.plays):
            rows.append(" ".join(str(cards.get(leader.after(n), "-")) for n in range(4)))
    return tuple(rows) if len(played) == len(DECK) else (*rows, _END)


def with_play(board: Board, cards: Iterable[Played]) -> Board:
    """The board with as much of the play as is legal, and the first fault as its error."""
    position = None
    if board.deal and board.leader:
        position = Position(board.deal, board.leader, Mode.SPEL, board.trump, rules=board.rules)
    played: list[Card] = []
    try:
        for line, card in cards:
            try:
                position = position.play(card) if position else None
            except WhistError as error:
                raise PlayError.at(line, error) from None
            played.append(card)
    except FormatError as error:
        return replace(board, played=tuple(played), error=board.error or error)
    return replace(board, played=tuple(played))
