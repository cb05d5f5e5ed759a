"""One trick: who may play what, and who wins it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from .cards import ALL_CARDS, Card, Hand, Suit
from .language import Message, phrase
from .play_rules import PARTNERSHIPS, Duty, PlayRules
from .seats import BySeat, Seat

_DUTIES = tuple(Duty)


@dataclass(frozen=True, slots=True)
class Trick:
    """The cards played to one trick so far, in order from its leader.

    `trumps_broken` says whether a trump was played before it, in games where that matters.
    """

    leader: Seat
    cards: tuple[Card, ...] = ()
    trump: Suit | None = None
    rules: PlayRules = PARTNERSHIPS
    trumps_broken: bool = False

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == 4

    @property
    def to_play(self) -> Seat:
        """Who plays next: to this trick, or to the next one once this is complete."""
        return self.winner if self.is_complete else self.rules.after(self.leader, len(self.cards))

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        after = self.rules.after
        return tuple((after(self.leader, place), card) for place, card in enumerate(self.cards))

    @property
    def winner(self) -> Seat:
        """Who is winning: the highest trump, else the highest card of the suit led."""
        return self.rules.after(self.leader, self._winning_place)

    def legal_cards(self, hand: Hand) -> Hand:
        """The cards of `hand` that may be played next."""
        for _, cards in self._duties():
            if able := hand & cards:
                return able
        return hand

    def binding_duty(self, hand: Hand) -> Duty | None:
        """The plainest duty that says which cards of `hand` are legal. None for a free choice."""
        legal = self.legal_cards(hand)
        fitting = (duty for duty, cards in self._duties() if legal and hand & cards == legal)
        duty = min(fitting, key=_DUTIES.index, default=None)
        return duty if duty is Duty.FOLLOW or legal != hand else None

    def surely_legal(self, known: Hand) -> Hand:
        """Those of a player's `known` cards that may be played, whatever the rest of their 13."""
        if len(known) == 13:
            return self.legal_cards(known)
        return Hand.of(card for card in known if not self.duties_shirked(card))

    def duties_shirked(self, card: Card) -> list[tuple[Duty, Hand]]:
        """Each duty that `card` leaves undone, with the cards that its player then cannot hold.

        Of two that concern one suit, the plainer comes first.
        """
        shirked: list[tuple[Duty, Hand]] = []
        for duty, cards in self._duties():
            if card in cards:
                break
            shirked.append((duty, cards))
        return sorted(shirked, key=lambda pair: _DUTIES.index(pair[0]))

    def fault(self, card: Card, hand: Hand) -> str | None:
        """What is wrong with playing `card` from `hand`, to follow the words "North plays S4"."""
        message = self.fault_message(card, hand)
        return str(message) if message else None

    def fault_message(self, card: Card, hand: Hand) -> Message | None:
        """The same as `fault`, for a reader of any language."""
        for duty, cards in self.duties_shirked(card):
            if able := hand & cards:
                *_, lowest = able
                return self._excuse_refused(duty, lowest)
        return None

    def add(self, card: Card) -> Trick:
        return Trick(self.leader, (*self.cards, card), self.trump, self.rules, self.trumps_broken)

    def following(self) -> Trick:
        """The empty trick that comes after this complete one."""
        return Trick(self.winner, (), self.trump, self.rules, self._leaves_trumps_broken)

    @property
    def _leaves_trumps_broken(self) -> bool:
        return self.trumps_broken or (
            Duty.SPARE_TRUMPS in self.rules.duties
            and any(card.suit is self.trump for card in self.cards)
        )

    @property
    def _winning_place(self) -> int:
        cards, best = self.cards, 0
        for place in range(1, len(cards)):
            card, rival = cards[place], cards[best]
            if card.rank > rival.rank if card.suit is rival.suit else card.suit is self.trump:
                best = place
        return best

    def _duties(self) -> list[tuple[Duty, Hand]]:
        """The cards that fulfil each duty. The first duty that a hand can fulfil binds it."""
        extra, led = self.rules.duties, self.led
        if not extra:
            return [(Duty.FOLLOW, ALL_CARDS.in_suit(led))] if led else []
        trumps = ALL_CARDS.in_suit(self.trump) if self.trump else Hand()
        if led is None:
            barred = Duty.SPARE_TRUMPS in extra and not self.trumps_broken
            return [(Duty.SPARE_TRUMPS, ALL_CARDS - trumps)] if barred else []
        best = self.cards[self._winning_place]
        higher = Hand(ALL_CARDS.in_suit(best.suit).bits & -2 << best.index)
        duties = [
            (Duty.HEAD, higher.in_suit(led)),
            (Duty.FOLLOW, ALL_CARDS.in_suit(led)),
            (Duty.OVERTRUMP, higher & trumps),
            (Duty.TRUMP, trumps),
        ]
        return [pair for pair in duties if pair[1] and (pair[0] is Duty.FOLLOW or pair[0] in extra)]

    def _excuse_refused(self, duty: Duty, held: Card) -> Message:
        if duty is Duty.FOLLOW:
            return phrase(
                "but still holds a {suit:one} ({card}), and {suit} were led",
                suit=held.suit,
                card=held,
            )
        if duty is Duty.SPARE_TRUMPS:
            cause = phrase("before any trump has been played, and still holds {card}", card=held)
        elif duty is Duty.TRUMP:
            cause = phrase("but cannot follow suit, and still holds a trump ({card})", card=held)
        else:
            best = self.cards[self._winning_place]
            cause = phrase("but can beat {best} with {card}", best=best, card=held)
        return phrase("{cause} (the rule: {rule})", cause=cause, rule=duty)


def split_into_tricks(
    leader: Seat, played: Iterable[Card], trump: Suit | None, rules: PlayRules = PARTNERSHIPS
) -> list[Trick]:
    """The complete tricks of a whole deal, and last the trick in progress, which may be empty."""
    cards, tricks = tuple(played), list[Trick]()
    trumps_broken = False
    for first in range(0, len(cards) + 1, 4):
        tricks.append(trick := Trick(leader, cards[first : first + 4], trump, rules, trumps_broken))
        if trick.is_complete:
            leader, trumps_broken = trick.winner, trick._leaves_trumps_broken
    return tricks


def tricks_by_seat(tricks: Iterable[Trick]) -> BySeat:
    won = Counter(trick.winner for trick in tricks if trick.is_complete)
    return BySeat(*(won[seat] for seat in Seat))
