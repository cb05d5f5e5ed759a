"""Cards in playing order, and PBN's table of them, in which a column belongs to one seat."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from whistsolver import Card, Deal, Mode, Position, Seat, Suit, Trick, WhistError
from whistsolver.cards import DECK
from whistsolver.language import phrase
from whistsolver.play_rules import PlayRules
from whistsolver.trick import split_into_tricks

from .board import Board, FormatError, Irregularity, PlayError, Section
from .lines import Word

# Notes, annotations and irregularities, which may touch the card or call that they mark.
_MARKS = re.compile(r"=\d+=|\$\d+|\^[A-Za-z]|[!?,]")
TO_BE_CONTINUED = "+"
_NO_CARD = ("-", "--", TO_BE_CONTINUED)
_END = "*"
_LEAD_OUT_OF_TURN = "^L"
_CARDS = {str(card): card for card in DECK}


class Played(NamedTuple):
    line: int
    card: Card


class MissingCard(PlayError):
    """A card that is not known, with more tricks after it."""


def unmarked(words: Iterable[Word], *kept: str) -> Iterator[Word]:
    """The cards or calls of a section, and the marks `kept`, up to the star that ends it."""

    def spaced(mark: re.Match[str]) -> str:
        return f" {mark[0].upper()} " if mark[0].upper() in kept else " "

    for line, text in words:
        before_end, end, _ = text.partition(_END)
        for bare in _MARKS.sub(spaced, before_end).split():
            yield Word(line, bare)
        if end:
            return


def play_words(board: Board) -> list[Word]:
    """The Play section as it was read."""
    rows = board.sections.get("Play", Section()).rows
    return [Word(board.line, text) for row in rows for text in row.split()]


def is_to_be_continued(board: Board) -> bool:
    """Whether the record says that the play has not ended, so that nothing was claimed."""
    words = unmarked(play_words(board))
    return len(board.played) < len(DECK) and any(word.text == TO_BE_CONTINUED for word in words)


def ends_in_claim(board: Board) -> bool:
    """Whether the play was given up, as against going on where it cannot be replayed."""
    cells, _ = _cells(play_words(board))
    later = cells[len(board.played) // 4 * 4 + 4 :]
    return 0 < len(board.played) < len(DECK) and all(cell.text in _NO_CARD for cell in later)


def opening_leader(board: Board, in_turn: Seat) -> Seat:
    """The seat `in_turn`, unless the record marks a first lead out of turn."""
    _, leads = _cells(play_words(board))
    return _first_column(board, in_turn).after(leads[0]) if 0 in leads else in_turn


def written_tricks(board: Board, leader: Seat) -> list[Trick]:
    """The complete tricks of the Play section, even those after a lead out of turn."""
    tricks: list[Trick] = []
    plays = _plays(play_words(board), _first_column(board, leader), leader, board)
    with suppress(FormatError):
        tricks.extend(trick for _, trick in plays if trick.is_complete)
    return tricks


def _first_column(board: Board, otherwise: Seat) -> Seat:
    with suppress(WhistError):
        return Seat.parse(board.tags.get("Play", "").removeprefix("^"))
    return otherwise


def read_card(word: Word) -> Played:
    try:
        return Played(word.line, _CARDS.get(word.text.upper()) or Card.parse(word.text))
    except WhistError as error:
        raise PlayError.at(word.line, error) from None


def from_table(words: Iterable[Word], first: Seat, leader: Seat, board: Board) -> Iterator[Played]:
    """The cards up to the first that is not known, or is led out of turn.

    `first` has the first column, and the others follow clockwise whichever way the play goes.
    """
    in_turn = leader
    for place, (played, trick) in enumerate(_plays(words, first, leader, board)):
        if len(trick.cards) == 1 and trick.leader is not in_turn:
            raise Irregularity.at(
                played.line,
                phrase(
                    "trick {number}: {seat} leads {card} out of turn, so the play cannot be "
                    "replayed from there.",
                    number=place // 4 + 1,
                    seat=trick.leader,
                    card=played.card,
                ),
            )
        yield played
        in_turn = trick.to_play


def _cells(words: Iterable[Word]) -> tuple[list[Word], dict[int, int]]:
    """The cells, and for each row that marks a lead out of turn, its column."""
    cells: list[Word] = []
    leads: dict[int, int] = {}
    for word in unmarked(words, _LEAD_OUT_OF_TURN):
        if word.text == _LEAD_OUT_OF_TURN:
            leads[len(cells) // 4] = len(cells) % 4
        else:
            cells.append(word)
    return cells, leads


def _plays(
    words: Iterable[Word], first: Seat, leader: Seat, board: Board
) -> Iterator[tuple[Played, Trick]]:
    """Each card in playing order, and its trick so far."""
    (cells, leads), deal = _cells(words), board.deal
    trick = Trick(leader, (), board.trump, board.rules)
    for start in range(0, len(cells), 4):
        if start // 4 in leads:
            trick = replace(trick, leader=first.after(leads[start // 4]))
        row = {
            first.after(column): read_card(cell)
            for column, cell in enumerate(cells[start : start + 4])
            if cell.text not in _NO_CARD
        }
        while not trick.is_complete and (played := row.pop(trick.to_play, None)):
            _check_column(trick.to_play, played, start // 4 + 1, deal)
            trick = trick.add(played.card)
            yield played, trick
        if not trick.is_complete:
            # The trick of a claim often shows a card out of turn, which is no fault.
            for place, cell in enumerate(cells[start:], start):
                if cell.text not in _NO_CARD:
                    _check_column(first.after(place % 4), read_card(cell), place // 4 + 1, deal)
            if any(cell.text not in _NO_CARD for cell in cells[start + 4 :]):
                raise MissingCard.at(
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
    played: Sequence[Card], leader: Seat, trump: Suit | None, rules: PlayRules, end: str = _END
) -> tuple[str, ...]:
    """A row for each trick, with the leader's column first."""
    rows = []
    for trick in split_into_tricks(leader, played, trump, rules):
        if cards := dict(trick.plays):
            rows.append(" ".join(str(cards.get(leader.after(n), "-")) for n in range(4)))
    return tuple(rows) if len(played) == len(DECK) else (*rows, end)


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
