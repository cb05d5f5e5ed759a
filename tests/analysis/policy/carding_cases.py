"""Random hands around a given holding in spades."""

from random import Random

from whistsolver import Card, Hand, Suit
from whistsolver.analysis import SeatView
from whistsolver.cards import DECK

# Who leads, so that South plays first, second, third or last.
DEALER_FOR_PLACE = "ENWS"


def spade(rank):
    return Card.parse(f"S{rank}")


def hand_with(spades, seed, *, held="", without=""):
    """Those spades and the cards `held`, and the rest at random from the other suits."""
    fixed = [*map(spade, spades), *map(Card.parse, held.split())]
    barred = {*fixed, *map(Card.parse, without.split())}
    others = [card for card in DECK if card.suit is not Suit.SPADES and card not in barred]
    return Hand.of(fixed + Random(seed).sample(others, 13 - len(fixed)))


def south(hand, played="", place=None, game="swedish", **contract):
    """South's view. By default the cards `played` are those of the first trick."""
    dealer = DEALER_FOR_PLACE[len(played.split()) if place is None else place]
    if game == "swedish" and "mode" not in contract:
        contract.setdefault("bidder", "NESW"[hand.bits % 7 % 4])
    return SeatView.from_text(
        seat="S", hand=hand, dealer=dealer, played=played, game=game, **contract
    )
