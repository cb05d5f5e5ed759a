"""Random games, and the deals that fit one seat's view of them, found by brute force."""

from itertools import combinations
from random import Random

from whistsolver import Deal, Hand, Position, Seat
from whistsolver.analysis import SeatView
from whistsolver.cards import DECK


def random_game(seed, plays, *, mode="spel", colours_only=False):
    """The true position after `plays` random cards, and the view of the seat to play.

    North deals, and in spel North bids it, so that every seat shows a card.
    """
    generator = Random(seed)
    deal = Deal.random(generator)
    shown = [
        generator.choice(
            [c for c in deal[seat] if c.suit.is_red == (seat is Seat.NORTH and mode == "spel")]
        )
        for seat in (Seat.EAST, Seat.SOUTH, Seat.WEST, Seat.NORTH)
    ]
    position = Position.from_pbn(deal, "E", mode)
    for _ in range(plays):
        legal = list(position.legal_cards)
        # Shown cards are kept back, so that they still matter late in the hand.
        position = position.play(generator.choice([c for c in legal if c not in shown] or legal))
    bids = [("red" if c.suit.is_red else "black") if colours_only else c for c in shown]
    seat = position.to_play
    return position, SeatView.from_text(
        seat=seat, hand=deal[seat], bids=bids, played=position.played
    )


def fitting_deals(position, view):
    """Try every way to share out the unplayed cards, and keep those where all play was legal."""
    plays = [play for trick in (*position.finished_tricks, position.trick) for play in trick.plays]
    played_by = {seat: {card for player, card in plays if player is seat} for seat in Seat}
    one, two, three = (seat for seat in Seat if seat is not view.seat)
    unseen = [card for card in DECK if card not in view.hand and card not in position.played]
    for first in combinations(unseen, 13 - len(played_by[one])):
        rest = [card for card in unseen if card not in first]
        for second in combinations(rest, 13 - len(played_by[two])):
            hands = {
                view.seat: set(view.hand),
                one: played_by[one] | set(first),
                two: played_by[two] | set(second),
                three: played_by[three] | set(rest) - set(second),
            }
            if _could_bid(hands, view.contract.shown) and _followed_suit(hands, plays):
                yield Deal(*(Hand.of(hands[seat]) for seat in Seat))


def _could_bid(hands, bids):
    return all(
        bid.card in hands[bid.seat]
        if bid.card
        else any(card.suit.is_red == (str(bid) == "red") for card in hands[bid.seat])
        for bid in bids
    )


def _followed_suit(hands, plays):
    for place, (seat, card) in enumerate(plays):
        led = plays[place - place % 4][1].suit
        if card.suit is not led:
            held = hands[seat] - {gone for _, gone in plays[:place]}
            if any(kept.suit is led for kept in held):
                return False
    return True
