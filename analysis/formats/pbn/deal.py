"""The Deal tag, with its hidden hands and its x's."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from whistsolver import Card, Hand, Seat, WhistError
from whistsolver.analysis.formats.board import Board
from whistsolver.deal import TRICKS_IN_A_HAND, TypedDeal, read_deal
from whistsolver.small_cards import remembered_text, with_named
from whistsolver.trick import split_into_tricks

_HIDDEN = ("-", "...")
_ALL_HIDDEN = "N:- - - -"


def parse_deal(text: str) -> TypedDeal | None:
    """None where hands are hidden, unless three full hands leave no doubt of the fourth."""
    first, _, rest = text.partition(":")
    hands = rest.split()
    shown = [hand for hand in hands if hand not in _HIDDEN]
    if len(hands) != 4 or len(shown) == 4:
        return read_deal(text)
    if len(shown) < 3:
        return None
    if max(len(_named(hand)) + hand.lower().count("x") for hand in shown) < TRICKS_IN_A_HAND:
        return None
    after = next(place for place, hand in enumerate(hands, 1) if hand in _HIDDEN)
    three = " ".join((hands[after:] + hands)[:3])
    return read_deal(f"{Seat.parse(first).after(after)}:{three}")


def fitted_to_play(text: str, board_with: Callable[[str], Board]) -> Board:
    """The board with this deal, in which an x that was shown or played is the card named."""
    typed = None
    # A deal that cannot be read says so below.
    with suppress(WhistError):
        typed = parse_deal(text) if "x" in text.lower() else None
    if not (typed and (seen := _seen(board_with(_ALL_HIDDEN)))):
        return board_with(text)
    typed = with_named(typed, seen)
    board = board_with(remembered_text(typed.deal, typed.small_cards))
    return replace(board, notes=(*typed.notes, *board.notes), left_out=typed.left_out)


def _seen(board: Board) -> list[tuple[Seat, Card]]:
    shown = board.contract.shown if board.contract else ()
    seen = [(bid.seat, bid.card) for bid in shown if bid.card]
    if board.leader:
        for trick in split_into_tricks(board.leader, board.played, board.trump, board.rules):
            seen += trick.plays
    return seen


def _named(hand: str) -> Hand:
    return Hand.parse(hand.replace("x", "").replace("X", ""))
