"""The Deal tag, with its hidden hands and its x's."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from whistsolver import Hand, Seat, Suit, WhistError
from whistsolver.analysis.formats.board import Board
from whistsolver.deal import TRICKS_IN_A_HAND, TypedDeal, read_deal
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
    """The board with this deal, in which an x that was played is the card that the play names."""
    first, _, rest = text.partition(":")
    hands = [hand.replace("X", "x").split(".") for hand in rest.split()]
    if "x" not in rest.lower() or len(hands) != 4:
        return board_with(text)
    blind = board_with(_ALL_HIDDEN)
    if not (blind.leader and blind.played):
        return board_with(text)
    # A deal that cannot be read says so below.
    with suppress(WhistError):
        by_seat = {Seat.parse(first).after(place): hand for place, hand in enumerate(hands)}
        named = {card for hand in rest.split() if hand not in _HIDDEN for card in _named(hand)}
        for trick in split_into_tricks(blind.leader, blind.played, blind.trump, blind.rules):
            for seat, card in trick.plays:
                holdings, suit = by_seat[seat], list(Suit).index(card.suit)
                if card not in named and len(holdings) == len(Suit):
                    holdings[suit] = holdings[suit].replace("x", str(card)[1:], 1)
                    named.add(card)
        text = f"{first}:" + " ".join(map(".".join, hands))
    return board_with(text)


def _named(hand: str) -> Hand:
    return Hand.parse(hand.replace("x", "").replace("X", ""))
