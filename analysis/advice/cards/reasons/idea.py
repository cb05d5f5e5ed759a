"""The idea behind the advised card, under the name that it has with all hands seen.

Each sentence says what the card does or aims at, as far as its player can see. How often that
pays is for the other reasons.
"""

from __future__ import annotations

from collections.abc import Iterator

from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.why.finding import Theme, facts_of, titled
from whistsolver.cards import Card, Hand, Suit
from whistsolver.language import Message, all_of, any_of, phrase
from whistsolver.position import Mode

Ideas = Iterator[tuple[Theme, Message]]

_TEN, _JACK, _QUEEN = 10, 11, 12
_LONG = 4
_MOST_STOPPERS = 2


def idea_reason(view: SeatView, card: Card, than: Card | None) -> Reason | None:
    """`than` is the card that it is compared with. With a dummy, the plan is the idea."""
    if view.contract.dummy:
        return None
    sight = _Sight(view, card, than)
    if view.contract.mode is Mode.NOLLSPEL:
        ideas = sight.following_in_nollspel() if view.trick.cards else sight.leading_in_nollspel()
    elif not view.trick.cards:
        ideas = sight.leading()
    else:
        ideas = sight.following() if card.suit is view.trick.led else sight.not_following()
    for theme, text in ideas:
        return Reason("idea", titled(theme, text), {"theme": theme, **facts_of(text)})
    return None


class _Sight:
    """`held` and `out` are the cards of the advised suit, from the top."""

    def __init__(self, view: SeatView, card: Card, than: Card | None) -> None:
        self.view, self.card, self.suit, self.trick = view, card, card.suit, view.trick
        self.than = than if than and than.suit is not card.suit else None
        self.held, self.out = self.own(card.suit), list(view.cards_out.in_suit(card.suit))
        self.trump = view.contract.trump
        self.has_partner = not view.contract.game.is_solo
        self.may_be_ruffed = bool(
            self.trump and self.trump is not card.suit and view.cards_out.in_suit(self.trump)
        )

    def own(self, suit: Suit) -> list[Card]:
        return list(self.view.hand_in_turn.in_suit(suit) - Hand.of(self.view.played))

    def above(self, card: Card) -> list[Card]:
        return [each for each in self.view.cards_out.in_suit(card.suit) if each.rank > card.rank]

    def heads_trick(self, card: Card) -> bool:
        return self.trick.add(card).winner is self.trick.to_play

    def leading(self) -> Ideas:
        card, suit, above = self.card, self.suit, self.above(self.card)
        fields = {"card": card, "suit": suit}
        equals = [each for each in self.held if each != card and self.above(each) == above]
        is_long = len(self.held) >= _LONG and bool(self.above(self.held[-1]))
        if suit is self.trump and self.out and (not above or is_long):
            yield Theme.DRAW_TRUMPS, phrase("{card} pulls the others' trumps.", card=card)
        if not self.out and not self.may_be_ruffed:
            yield Theme.CASH, phrase("Nobody else has {suit} left, so {card} wins.", **fields)
        if not above and not self.may_be_ruffed and not is_long:
            yield Theme.CASH, phrase("No missing {suit:one} can beat {card}.", **fields)
        if equals and 0 < len(above) <= _MOST_STOPPERS and len(equals) >= len(above):
            text = phrase(
                "{card} is led to force out {stoppers}, and so to set up {cards}.",
                card=card,
                stoppers=all_of(above),
                cards=all_of(equals[len(above) - 1 :]),
            )
            yield Theme.DRIVE_OUT, text
        if self.has_partner and suit is self._partners_suit():
            yield Theme.RIGHT_SUIT, phrase("{card} goes back to partner's {suit}.", **fields)
        if is_long and not self.trump:
            text = phrase(
                "{card} works on your {count} {suit}, so that the small ones may win once the "
                "others have run out.",
                count=len(self.held),
                **fields,
            )
            yield Theme.LONG_SUIT, text
        if self.than and self._is_unsupported(top := self.own(self.than.suit)[0], self.than):
            text = phrase(
                "{card} lets others open the suit of your {honour}.", card=card, honour=top
            )
            if self.held[0].rank < _QUEEN:
                yield Theme.LEAD_AWAY, text

    def following(self) -> Ideas:
        card, top, trick = self.card, self.held[0], self.trick
        place, best = len(trick.cards), dict(trick.plays)[trick.winner]
        is_ours = self.has_partner and trick.winner is trick.to_play.partner
        saves_top = self.above(top) != self.above(card) or not self.heads_trick(card)
        if self.heads_trick(top) and not self.heads_trick(card) and not is_ours:
            is_theirs = place == 3 or (place == 1 and best.rank >= _QUEEN)
            if is_theirs and not (self.trump or self.above(top)) and len(self.out) >= _LONG - 1:
                text = phrase(
                    "{card} keeps {top} back, to win a later round, when one opponent may have "
                    "no {suit:one} left to lead to the other.",
                    card=card,
                    top=top,
                    suit=self.suit,
                )
                yield Theme.HOLD_UP, text
        is_small = card == self.held[-1] and card.rank < _TEN
        if place == 1 and is_small and saves_top and top.rank > max(best.rank, _TEN):
            text = phrase("Second hand low. {card} keeps {top} for later.", card=card, top=top)
            yield Theme.PLAY_LOW, text
        if not self.heads_trick(card) or place == 3:
            return
        above = self.above(card)
        if place == 1 and best.rank >= _TEN and above and not self.heads_trick(self.held[-1]):
            text = phrase(
                "{card} covers {led}, to make the opponents spend two high cards on one trick.",
                card=card,
                led=best,
            )
            yield Theme.PLAY_HIGH, text
        is_third = place == 2 and self.has_partner
        is_tenace = saves_top and not self.above(top) and len(above) <= _MOST_STOPPERS
        if is_third and is_tenace and trick.cards[1].suit is self.suit and card.rank >= _TEN - 1:
            text = phrase(
                "{card} plays for {seat} not to hold {honours}, and keeps {top}.",
                card=card,
                seat=trick.to_play.left,
                honours=any_of(above),
                top=top,
            )
            yield Theme.FINESSE, text
        if not above and not self.may_be_ruffed and not is_ours:
            yield Theme.PLAY_HIGH, phrase("{card} makes sure of this trick.", card=card)
        if is_third and above and not saves_top and self.above(self.held[-1]) != above:
            text = phrase("Third hand high. {card} wins, or forces out a higher card.", card=card)
            if not self.may_be_ruffed:
                yield Theme.PLAY_HIGH, text

    def not_following(self) -> Ideas:
        card, than = self.card, self.than
        if card.suit is self.trump:
            if self.heads_trick(card):
                yield (
                    Theme.RUFF,
                    phrase("{card} trumps the {suit}.", card=card, suit=self.trick.led),
                )
            return
        if than is None or than.suit is self.trump:
            return
        kept = self.own(than.suit)
        if not self.above(than) and self.above(card):
            text = phrase(
                "{card} can be spared, and no missing card beats {top}.", card=card, top=than
            )
            yield Theme.KEEP_WINNER, text
        if kept[0].rank >= _TEN and len(kept) == len(self.above(kept[0])) + 1 > 1:
            text = phrase(
                "{card} can be spared. Your {top} needs all the cards beside it, to outlast "
                "{honours}.",
                card=card,
                top=kept[0],
                honours=all_of(self.above(kept[0])),
            )
            yield Theme.GUARD, text

    def leading_in_nollspel(self) -> Ideas:
        card, above, low = self.card, self.above(self.card), self.held[-1]
        fields = {"card": card, "suit": self.suit}
        if self.out and above == self.out:
            text = phrase("Every missing {suit:one} is higher than {card}.", **fields)
            yield Theme.EXIT, text
        if not above and (way_out := self._best_exit()):
            text = phrase(
                "{card} is high, and goes now, while you still have {exit} to get off lead with.",
                card=card,
                exit=way_out,
            )
            yield Theme.SAFE_TRICK, text
        if self.out and len(self.held) == 1:
            text = phrase(
                "{card} is your last {suit:one}, so you can discard when the suit is led again.",
                **fields,
            )
            yield Theme.SHED, text
        if self.above(low) != above:
            yield Theme.LOW_CARD, self._keeps(low)
        if 2 * len(above) > len(self.out):
            text = phrase(
                "Of the {total} missing {suit}, {higher} are higher than {card}.",
                total=len(self.out),
                higher=len(above),
                **fields,
            )
            yield Theme.EXIT, text

    def following_in_nollspel(self) -> Ideas:
        """What a card that stays under does is the trick's own reason."""
        low = self.held[-1]
        must_win = len(self.trick.cards) == 3 and self.heads_trick(low)
        is_higher = self.above(low) != self.above(self.card)
        if self.heads_trick(self.card) and is_higher and not must_win and self.above(low):
            yield Theme.LOW_CARD, self._keeps(low)

    def _keeps(self, low: Card) -> Message:
        return phrase(
            "{card} gets rid of a higher card now, and keeps {low} to lose a later trick with.",
            card=self.card,
            low=low,
        )

    def _best_exit(self) -> Card | None:
        """A card that most of its missing suit beats."""
        lowest = (own[-1] for suit in Suit if (own := self.own(suit)))
        out = self.view.cards_out
        exits = [card for card in lowest if 2 * len(self.above(card)) > len(out.in_suit(card.suit))]
        return min(exits, key=lambda card: card.rank, default=None)

    def _partners_suit(self) -> Suit | None:
        """The first that partner opened."""
        opened: dict[Suit | None, object] = {}
        for trick in self.view.tricks:
            opened.setdefault(trick.led, trick.leader)
        partner = self.trick.to_play.partner
        return next((suit for suit, seat in opened.items() if seat is partner), None)

    def _is_unsupported(self, honour: Card, lead: Card) -> bool:
        """Whether `lead` would go from under an honour that a missing card beats."""
        above = self.above(honour)
        return honour.rank >= _QUEEN and bool(above) and above != self.above(lead)
