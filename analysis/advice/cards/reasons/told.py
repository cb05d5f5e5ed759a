"""What the play has told of the hidden hands, in the suits at stake.

A habit only suggests what to look for. It is reported if the weighed layouts bear it out.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from whistsolver.analysis.advice.figures import likely
from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.card_play import public_play_in
from whistsolver.cards import ALL_CARDS, Card, Hand, Suit
from whistsolver.language import any_of, counted, phrase
from whistsolver.position import Mode
from whistsolver.search.habits import Signals
from whistsolver.seats import Seat
from whistsolver.trick import Trick

from .odds import Holds, Odds

_TEN, _KING, _ACE = 10, 13, 14
_LONG_SUIT = 4
# A reading must be this likely, and likelier by this much than the bare count makes it.
_LIKELY, _LIFT = 0.7, 0.15
# Any one hand is likely to lack a card, so a denial must be surer.
_DENIED = 0.9


class _SeenCard(NamedTuple):
    """A hidden hand's card, the `trick` that it went to, and the cards that are `out` now."""

    seat: Seat
    card: Card
    trick: Trick
    earlier: Sequence[Trick]
    out: Hand

    @property
    def is_lead(self) -> bool:
        return self.seat is self.trick.leader

    @property
    def opens_suit(self) -> bool:
        return self.is_lead and all(each.led is not self.card.suit for each in self.earlier)

    def beyond(self, step: int) -> list[Card]:
        """The cards above or below it that were still in play, the nearest first."""
        suit, rank = self.card.suit, self.card.rank
        gone = {card.rank for trick in self.earlier for card in trick.cards if card.suit is suit}
        ranks = range(rank + step, _ACE + 1 if step > 0 else 1, step)
        return [Card(suit, each) for each in ranks if each not in gone]

    def neighbour(self, step: int) -> Hand:
        return Hand.of(self.beyond(step)[:1])


def told_reasons(view: SeatView, suits: Sequence[Suit], odds: Odds) -> Iterator[Reason]:
    """The most telling first, and of two of a kind that in the earlier of `suits`."""
    out = view.cards_out
    plays = _plays_to_read(view, out) if odds.is_weighed else []
    suits = [suit for suit in suits if out.in_suit(suit)]
    plays = [play for suit in suits for play in plays if play.card.suit is suit]
    for read in (_promise, _signal, _length):
        yield from filter(None, (read(view, play, odds) for play in plays))
    voids = view.voids
    hidden = {seat: voids[seat] for seat in Seat if seat not in view.seen}
    for suit in suits:
        yield from _voids(hidden, suit, len(out.in_suit(suit)))
    yield from filter(None, (_denial(view, play, odds) for play in plays))


def _plays_to_read(view: SeatView, out: Hand) -> list[_SeenCard]:
    """Only those who have a partner to tell keep the habits."""
    contract = view.contract
    if contract.game.is_solo:
        return []
    silent = {view.seat, *((contract.dummy, contract.dummy.partner) if contract.dummy else ())}
    return [
        _SeenCard(seat, card, trick, view.tricks[:number], out)
        for number, trick in enumerate(view.tricks)
        for seat, card in trick.plays
        if seat not in silent
    ]


def _borne_out(holds: Holds, odds: Odds, least: float = _LIKELY) -> dict[str, float] | None:
    if (chance := odds.chance(holds)) < least:
        return None
    bare = odds.bare_chance(holds)
    return {"chance": chance, "bare_chance": bare} if chance >= bare + _LIFT else None


def _promise(view: SeatView, play: _SeenCard, odds: Odds) -> Reason | None:
    seat, card = play.seat, play.card
    if view.contract.mode is Mode.NOLLSPEL or not play.opens_suit or not _TEN <= card.rank < _ACE:
        return None
    promised = play.neighbour(-1) | (play.neighbour(1) if card.rank == _KING else Hand())
    cards = promised & play.out
    if not cards or promised & view.layouts.holdings[seat].known:
        return None
    if not (chances := _borne_out(Holds(seat, cards), odds)):
        return None
    text = phrase(
        "{seat}'s lead of {card} promises {cards} ({chance} likely).",
        seat=seat,
        card=card,
        cards=any_of(cards),
        chance=likely(chances["chance"]),
    )
    return Reason("promise", text, {"seat": seat, "played": card, "cards": (*cards,), **chances})


def _denial(view: SeatView, play: _SeenCard, odds: Odds) -> Reason | None:
    """Of touching cards one leads the highest and follows with the lowest, but not in nollspel."""
    seat, card, is_nollspel = play.seat, play.card, view.contract.mode is Mode.NOLLSPEL
    if not is_nollspel and (card.rank < _TEN or (play.is_lead and card.rank == _KING)):
        return None
    denied = play.neighbour(1 if is_nollspel or play.is_lead else -1) & play.out
    if not denied or not (chances := _borne_out(Holds(seat, denied, 0, 0), odds, _DENIED)):
        return None
    text = phrase(
        "{seat}'s {card} denies {denied} ({chance} likely).",
        seat=seat,
        card=card,
        denied=any_of(denied),
        chance=likely(chances["chance"]),
    )
    return Reason("denial", text, {"seat": seat, "played": card, "cards": (*denied,), **chances})


def _length(view: SeatView, play: _SeenCard, odds: Odds) -> Reason | None:
    seat, card, suit = play.seat, play.card, play.card.suit
    if view.contract.mode is Mode.NOLLSPEL or view.ending:
        return None
    rounds = sum(trick.is_complete and trick.led is suit for trick in view.tricks)
    # After two rounds of a suit, its first length is old news.
    if not play.opens_suit or card.rank >= _TEN or rounds > 1:
        return None
    if not (chances := _borne_out(Holds(seat, ALL_CARDS.in_suit(suit), _LONG_SUIT), odds)):
        return None
    text = phrase(
        "{seat}'s lead of {card} looks like the fourth best, from four {suit} or more "
        "({chance} likely).",
        seat=seat,
        card=card,
        suit=suit,
        chance=likely(chances["chance"]),
    )
    return Reason("length", text, {"seat": seat, "played": card, "suit": suit, **chances})


def _signal(view: SeatView, play: _SeenCard, odds: Odds) -> Reason | None:
    seat, card = play.seat, play.card
    if not _may_be_signal(view, play):
        return None
    lower = Hand.of(play.beyond(-1))
    was_high = odds.chance(Holds(seat, lower)) if lower else 0
    chance = round(max(was_high, 1 - was_high), 9)
    if chance < _LIKELY:
        return None
    asks = (was_high > 0.5) == (view.signals is Signals.HIGH)
    fields = {"seat": seat, "card": card, "suit": card.suit, "chance": likely(chance)}
    size = (
        phrase("{seat}'s {card} was needlessly high ({chance} likely)", **fields)
        if was_high > 0.5
        else phrase("{seat}'s {card} was their lowest {suit:one} ({chance} likely)", **fields)
    )
    text = (
        phrase("{size}, which by your signals asks for {suit}.", size=size, **fields)
        if asks
        else phrase("{size}, which by your signals does not ask for {suit}.", size=size, **fields)
    )
    return Reason("signal", text, {"seat": seat, "played": card, "asks": asks, "chance": chance})


def _may_be_signal(view: SeatView, play: _SeenCard) -> bool:
    """Partner's small card on our lead of an honour, or in their first discard."""
    if view.signals is Signals.NONE or view.ending or play.seat is not view.seat.partner:
        return False
    return play.card in Hand(public_play_in(view).signal_cards)


def _voids(hidden: Mapping[Seat, frozenset[Suit]], suit: Suit, count: int) -> Iterator[Reason]:
    lacking = [seat for seat, voids in hidden.items() if suit in voids]
    if lacking and len(lacking) == len(hidden) - 1:
        (seat,) = set(hidden) - set(lacking)
        text = counted(
            "{seat} has the only {suit:one} that is out.",
            "{seat} has all {count} {suit} that are out.",
            count,
            seat=seat,
            suit=suit,
        )
        yield Reason("count", text, {"seat": seat, "suit": suit, "count": count})
        return
    for seat in lacking:
        text = phrase("{seat} has shown out of {suit}.", seat=seat, suit=suit)
        yield Reason("void", text, {"seat": seat, "suit": suit})


def holder_reason(view: SeatView, card: Card, odds: Odds) -> Reason | None:
    """Where all the bids and plays together place a card."""
    for seat in Seat if odds.is_weighed else ():
        if seat not in view.seen and (found := _borne_out(Holds(seat, Hand.of([card])), odds)):
            text = phrase(
                "The others' choices so far point to {seat} for {card}: {chance} likely, "
                "where a bare count of the cards gives {bare}.",
                seat=seat,
                card=card,
                chance=likely(found["chance"]),
                bare=likely(found["bare_chance"]),
            )
            return Reason("holder", text, {"seat": seat, "card": card, **found})
    return None
