"""Which cards can come next at a real table, for all that one seat knows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from whistsolver.cards import ALL_CARDS, Card, Hand, Suit
from whistsolver.errors import IllegalPlayError
from whistsolver.games import Game
from whistsolver.games.shown import Shown
from whistsolver.seats import Seat

from .view import SeatView


class Showing(NamedTuple):
    """An unfinished round of bids: whose card comes next, and which it can be."""

    seat: Seat
    shown: tuple[Shown, ...]
    possible: Hand


def next_to_show(
    game: Game, dealer: Seat, bids: Sequence[Card | str], seat: Seat, hand: Hand
) -> Showing | None:
    """The next bid, or the dealer's turn-up, as `seat` sees it. None if the play can start."""

    def cards_of(other: Seat) -> Hand:
        return hand if other is seat else ALL_CARDS - hand

    to_show = game.to_bid(dealer, bids)
    if to_show is None and bids:
        return None
    if to_show is None:
        SeatView(seat, hand, game.contracts(dealer)[0])  # checks the hand
        return Showing(dealer, (), cards_of(dealer))
    # Only a whole contract can be checked against the hand, so let the others make some call.
    whole = list(bids)
    while bidder := game.to_bid(dealer, whole):
        whole.append(game.legal_bids(cards_of(bidder) or ALL_CARDS, whole)[0])
    shown = SeatView(seat, hand, game.contract(dealer, whole)).contract.shown[: len(bids)]
    seen = Hand.of(bid.card for bid in shown if bid.card)
    return Showing(to_show, shown, cards_of(to_show) - seen)


def possible_plays(view: SeatView) -> Hand:
    """The cards that the seat to play could play in some deal that fits the view."""
    if (seen := view.seen.get(view.trick.to_play)) is not None:
        return view.trick.legal_cards(seen - Hand.of(view.played))
    shown = {bid.card for bid in view.contract.shown}
    # Unless a duty goes by rank, one unseen card of a suit answers for all.
    by_rank = bool(view.contract.rules.duties)
    kinds: dict[Card | Suit, list[Card]] = {}
    for card in view.cards_out:
        kinds.setdefault(card if by_rank or card in shown else card.suit, []).append(card)
    return Hand.of(card for cards in kinds.values() if _fits(view, cards[0]) for card in cards)


def _fits(view: SeatView, card: Card) -> bool:
    try:
        replace(view, played=(*view.played, card))
    except IllegalPlayError:
        return False
    return True
