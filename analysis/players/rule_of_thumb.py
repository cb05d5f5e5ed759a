"""A player of a few maxims. It remembers every card and void, but never looks ahead."""

from __future__ import annotations

from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.bid_policies import bidding_of
from whistsolver.analysis.policy.card_play import natural_cards_of, public_play_in
from whistsolver.cards import Card, Suit
from whistsolver.play_rules import SoloRules
from whistsolver.position import Mode
from whistsolver.search.natural_card import Habit
from whistsolver.seats import Seat

from .rule_of_thumb_solo import SoloHabits
from .table_memory import Memory

TEN, JACK = 10, 11
_SIGNALS = (Habit.ASK_FOR_SUIT, Habit.DECLINE_SUIT)


class RuleOfThumbPlayer:
    def bid(self, view: BidView) -> Card | str:
        return bidding_of(view.game).by_rule_of_thumb(view)

    def play(self, view: SeatView) -> Card:
        if isinstance(view.contract.rules, SoloRules):
            return SoloHabits(view).card()
        maxims = _Nollspel(view) if view.contract.mode is Mode.NOLLSPEL else _Spel(view)
        led = maxims.trick.led
        if led is None:
            card = maxims.lead()
        else:
            card = maxims.follow(maxims.suits[led]) if led in maxims.suits else maxims.discard()
        return _by_the_habits(view, card)


def _by_the_habits(view: SeatView, card: Card) -> Card:
    """The usual one of the cards that touch it, or a signal in place of a suit's lowest."""
    naturals = natural_cards_of(view, public_play_in(view))
    if card == min(view.legal_cards.in_suit(card.suit), key=_rank):
        for natural in naturals:
            if natural.habit in _SIGNALS and natural.card.suit is card.suit:
                return natural.card
    return next(natural.card for natural in naturals if card in natural.run)


class _Spel(Memory):
    def lead(self) -> Card:
        trumps = self.suits.get(self.trump, []) if self.trump else []
        if self._should_draw(trumps):
            return self._card_to_lead(trumps)
        plain = [suit for suit in self.suits if suit is not self.trump]
        safe = [s for s in plain if not any(self.ruffs(seat, s) for seat in self.opponents)]
        for suit in safe:
            if self._is_established(suit):
                return self.suits[suit][0]
        for suit in safe:
            if self.ruffs(self.seat.partner, suit):
                return self.suits[suit][-1]
        for suit in self._opened_by(self.seat.partner):
            if suit in safe and self.may_hold(self.seat.partner, suit):
                cards = self.suits[suit]
                return cards[0] if len(cards) <= 2 else self._card_to_lead(cards)
        suit = max(safe or plain or self.suits, key=self._promise)
        return self._card_to_lead(self.suits[suit])

    def follow(self, cards: list[Card]) -> Card:
        winners, lowest = self.beating(cards), cards[-1]
        if not winners:
            return lowest
        if self.is_last or not self.may_hold(self.seat.left, lowest.suit):
            return lowest if self.partner_is_winning else winners[-1]
        high = min((c for c in winners if self.above(c) == self.above(cards[0])), key=_rank)
        if len(self.trick.cards) == 2:
            # Third hand high, unless partner's card is as good, or an honour worth running.
            gain = self.above(self.winning_card) - self.above(high)
            runs = gain == 0 or (gain == 1 and self.winning_card.rank >= JACK)
            return lowest if self.partner_is_winning and runs else high
        # Second hand low, but cover an honour, and take a trick that may not come again.
        second_round = any(trick.led is lowest.suit for trick in self.earlier)
        if not self.above(high) and (self.trump or second_round or high != cards[0]):
            return high
        return winners[-1] if self.winning_card.rank >= JACK else lowest

    def discard(self) -> Card:
        ruffs = self.beating(self.suits.get(self.trump, [])) if self.trump else []
        ours = self.partner_is_winning and (self.is_last or not self.above(self.winning_card))
        if ruffs and not ours:
            return ruffs[-1]
        return min((cards[-1] for cards in self.suits.values()), key=self._use_of_keeping)

    def _should_draw(self, trumps: list[Card]) -> bool:
        if not trumps or not any(self.may_hold(seat, self.trump) for seat in self.opponents):
            return False
        has_length = 2 * len(trumps) > len(self.out.in_suit(trumps[0].suit)) and len(trumps) > 2
        return has_length or self.trump in self._opened_by(self.seat.partner)

    def _is_established(self, suit: Suit) -> bool:
        """Whether the top cards will probably draw all that the others hold, or are all we have."""
        masters = sum(not self.above(card) for card in self.suits[suit])
        if masters and not any(self.may_hold(seat, suit) for seat in self.opponents):
            return True
        return masters > 0 and 2 * masters >= len(self.out.in_suit(suit))

    def _opened_by(self, seat: Seat) -> list[Suit]:
        openers = {trick.cards[0].suit: trick.leader for trick in reversed(self.earlier)}
        led = dict.fromkeys(trick.cards[0].suit for trick in self.earlier)
        return [suit for suit in led if openers[suit] is seat]

    def _promise(self, suit: Suit) -> tuple[int, int]:
        """Long suits first: go on with our own, and leave the opponents' alone."""
        cards = self.suits[suit]
        ours = suit in self._opened_by(self.seat)
        theirs = any(suit in self._opened_by(seat) for seat in self.opponents)
        return len(cards) + 2 * ours - 2 * theirs, sum(card.rank for card in cards)

    def _card_to_lead(self, cards: list[Card]) -> Card:
        """The top of a sequence, or a winner that should not wait. Otherwise fourth best."""
        top = cards[0]
        sequence = len(cards) > 1 and self.above(cards[1]) == self.above(top) and top.rank >= TEN
        second_round = any(trick.led is top.suit for trick in self.earlier)
        if sequence or (not self.above(top) and (self.trump or second_round)):
            return top
        return cards[:4][-1]

    def _use_of_keeping(self, card: Card) -> tuple[bool, bool, bool, int]:
        cards = self.suits[card.suit]
        guards = len(cards) == self.above(cards[0]) + 1 and cards[0].rank >= TEN
        return card.suit is self.trump, not self.above(card), guards, card.rank


class _Nollspel(Memory):
    def lead(self) -> Card:
        """A low card that an opponent must beat, from a short suit to make room for discards."""

        def risk(cards: list[Card]) -> tuple[bool, float]:
            low = cards[-1]
            followers = sum(self.may_hold(seat, low.suit) for seat in self.opponents)
            must_win = not followers or not self.above(low)
            share_below = self.below(low) / max(len(self.out.in_suit(low.suit)), 1)
            return must_win, 6 * share_below + len(cards) - 3 * followers

        cards = min(self.suits.values(), key=risk)
        return next(card for card in cards if self.below(card) == self.below(cards[-1]))

    def follow(self, cards: list[Card]) -> Card:
        """Duck with the highest card that can. If the trick is ours anyway, shed the highest."""
        winners = self.beating(cards)
        ducks = cards[len(winners) :]
        if ducks and not self.partner_is_winning:
            return ducks[0]
        ours = self.winning_card if ducks else cards[-1]
        may_escape = not self.is_last and self.may_hold(self.seat.left, ours.suit)
        if may_escape and self.above(ours) > self.below(ours):
            return ducks[0] if ducks else cards[-1]
        return cards[0]

    def discard(self) -> Card:
        """The top card of the suit with the fewest low cards to hide behind."""

        def danger(cards: list[Card]) -> tuple[float, int]:
            exposed = [self.below(card) - 2 * place for place, card in enumerate(reversed(cards))]
            return max(exposed) if self.below(cards[0]) else -13, cards[0].rank

        return max(self.suits.values(), key=danger)[0]


def _rank(card: Card) -> int:
    return card.rank
