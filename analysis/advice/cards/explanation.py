"""The few facts that explain a hint. They are data, so that a terminal and a page say the same."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card, Suit
from whistsolver.position import Mode
from whistsolver.seats import Seat

from .hint import Hint, Outlook

MOST_KEY_CARDS = 4
_KEY_CARDS_IN_A_SUIT = 2


@dataclass(frozen=True, slots=True)
class Explanation:
    """`groups` has every legal card in the hint's order, those of a suit that fare alike together.

    `equals` average the same as the advised card, beyond doubt, and `rival` is the best of the
    other cards. `voids` has the other seats' known voids, in suits that somebody may still
    follow. `key_cards` are the missing cards that matter most: see `Hint.whereabouts`.
    """

    groups: tuple[tuple[Card, ...], ...]
    equals: tuple[Card, ...]
    rival: Card | None
    voids: Mapping[Seat, tuple[Suit, ...]]
    key_cards: tuple[Card, ...]


def explain(view: SeatView, hint: Hint) -> Explanation:
    groups: dict[tuple[Suit, Outlook], list[Card]] = {}
    for card, outlook in hint.cards.items():
        groups.setdefault((card.suit, outlook), []).append(card)
    best, *others = hint.cards
    equals = tuple(card for card in others if _is_equal(hint.cards[card], hint.cards[best]))
    rival = next((card for card in others if card not in equals), None)
    return Explanation(
        tuple(map(tuple, groups.values())),
        equals,
        rival,
        _voids(view),
        _key_cards(view, best, rival or others[-1]) if len(groups) > 1 else (),
    )


def _is_equal(outlook: Outlook, best: Outlook) -> bool:
    return outlook.behind == outlook.behind_error == 0 and outlook.points == best.points


def _voids(view: SeatView) -> dict[Seat, tuple[Suit, ...]]:
    out, known = view.cards_out, view.voids
    live = [suit for suit in Suit if out.in_suit(suit)]
    voids = {
        seat: tuple(suit for suit in live if suit in known[seat])
        for seat in Seat
        if seat not in view.seen
    }
    return {seat: suits for seat, suits in voids.items() if suits}


def _key_cards(view: SeatView, best: Card, rival: Card) -> tuple[Card, ...]:
    """In the suits at stake, the cards that win in spel, and those that duck in nollspel."""
    suits = list(dict.fromkeys(filter(None, (best.suit, rival.suit, view.contract.trump))))
    out, places = view.cards_out, dict[Card, int]()
    for suit in suits:
        missing = list(out.in_suit(suit))
        if view.contract.mode is Mode.NOLLSPEL:
            missing.reverse()
        places |= {card: place for place, card in enumerate(missing[:_KEY_CARDS_IN_A_SUIT])}
    chosen = sorted(places, key=places.__getitem__)[:MOST_KEY_CARDS]
    return tuple(card for card in places if card in chosen)
