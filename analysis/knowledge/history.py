"""What the cards shown and played reveal of the hidden hands."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from whistsolver.cards import ALL_CARDS, Card, Hand
from whistsolver.errors import DealError, IllegalPlayError
from whistsolver.games import BiddingError
from whistsolver.games.shown import Shown
from whistsolver.language import Message, Reader, joined, phrase
from whistsolver.play_rules import Duty
from whistsolver.seats import Seat
from whistsolver.trick import Trick

from .ending import Ending
from .layouts import Holding, Layouts

_Holdings = dict[Seat, Holding]


@dataclass(frozen=True, slots=True)
class _Play:
    """One card of the history, with the trick and the cards `gone` as they were before it."""

    number: int
    trick: Trick
    seat: Seat
    card: Card
    gone: Hand

    def in_words(self, reader: Reader, form: str = "") -> str:
        fields = {"number": self.number, "seat": self.seat, "card": self.card}
        return reader.say("trick {number}: {seat} plays {card}", **fields)

    def refused(self, fault: Message | None, separator: str = " ") -> IllegalPlayError:
        return IllegalPlayError(joined([joined([self, fault], separator), "."], ""))


@dataclass(frozen=True, slots=True)
class History:
    """A hand so far, as `seat` saw it. `seen` has the hands that it can see, as dealt.

    With an `ending`, `seen` and `tricks` start there.
    """

    seat: Seat
    seen: Mapping[Seat, Hand]
    shown: tuple[Shown, ...]
    tricks: tuple[Trick, ...]
    ending: Ending | None = None

    def layouts(self) -> Layouts:
        """Those that fit, or else an error that names the first bid or card at fault."""
        plays = list(self._plays())
        history = [self._at_start(self.ending) if self.ending else self._after_bids()]
        for play in plays:
            history.append(self._after_play(history[-1], play))
        layouts = Layouts(history[-1], self._cards)
        if not layouts.count:
            # Each play only rules layouts out, so there is a first one that leaves none.
            fatal = bisect_left(history, True, key=lambda at: not Layouts(at, self._cards).count)
            if not fatal:
                raise DealError(
                    phrase(
                        "No deal fits: the unseen cards cannot be shared out, "
                        "given the voids and any cards shown."
                    )
                )
            raise plays[fatal - 1].refused(
                phrase(
                    "but then no deal fits: the unseen cards cannot be shared out, "
                    "given the cards shown and what the play has revealed"
                ),
                ", ",
            )
        return layouts

    @property
    def _cards(self) -> Hand:
        return self.ending.cards(self.seen) if self.ending else ALL_CARDS

    def _plays(self) -> Iterator[_Play]:
        gone = Hand()
        for number, trick in enumerate(
            self.tricks, 1 + (sum(self.ending.won) if self.ending else 0)
        ):
            before = replace(trick, cards=())
            for seat, card in trick.plays:
                yield _Play(number, before, seat, card, gone)
                before = before.add(card)
                gone = Hand(gone.bits | 1 << card.index)

    def _after_bids(self) -> _Holdings:
        holdings = {seat: Holding(self.seen.get(seat, Hand())) for seat in Seat}
        for bid in self.shown:
            shown = Hand.of([bid.card] if bid.card else [])
            if bid.seat is self.seat:
                if not self.seen[self.seat] & bid.candidates:
                    raise BiddingError(
                        phrase("{claim} but was dealt no such card.", claim=bid.claim)
                    )
            elif self.seen[self.seat] & shown:
                raise BiddingError(
                    phrase("{claim}, but {seat} holds that card.", claim=bid.claim, seat=self.seat)
                )
            else:
                holdings[bid.seat] = Holding(shown, colour=bid.colour)
        return holdings

    def _at_start(self, ending: Ending) -> _Holdings:
        """A card that was shown may since have been played, so a colour says nothing."""
        known = {seat: self.seen.get(seat, Hand()) for seat in Seat}
        for bid in self.shown:
            if bid.card and bid.card in self._cards - known[bid.seat]:
                if bid.seat in self.seen:
                    fault = phrase("{claim}, but that card is among the unseen.", claim=bid.claim)
                elif bid.card not in ending.unseen:
                    fault = phrase(
                        "{claim}, but {seat} holds that card.", claim=bid.claim, seat=self.seat
                    )
                else:
                    known[bid.seat] |= Hand.of([bid.card])
                    continue
                raise BiddingError(fault)
        for seat in Seat:
            for card in known[seat] & ending.lacks(seat):
                raise DealError(
                    phrase(
                        "{seat} is said to have no {suit}, but holds {card}.",
                        seat=seat,
                        suit=card.suit,
                        card=card,
                    )
                )
        return {seat: Holding(known[seat], ending.lacks(seat)) for seat in Seat}

    def _after_play(self, holdings: _Holdings, play: _Play) -> _Holdings:
        self._check_holds(holdings, play)
        holding = holdings[play.seat]
        lacks = holding.lacks
        for _, cards in play.trick.duties_shirked(play.card):
            if (holding.known & cards) - play.gone:
                raise play.refused(play.trick.fault_message(play.card, holding.known - play.gone))
            lacks |= cards
        known = Hand(holding.known.bits | 1 << play.card.index)
        holding = Holding(known, lacks, holding.colour)
        if len(known) > len(self.seen[self.seat]):
            (shown,) = known - play.gone - Hand.of([play.card])
            raise play.refused(
                phrase("but their last card is the {card} that they showed", card=shown), ", "
            )
        if len(known) == 13 and holding.missing_colour:
            raise play.refused(
                phrase("but showed {colour} and has no such card", colour=holding.colour), ", "
            )
        return holdings | {play.seat: holding}

    def _check_holds(self, holdings: _Holdings, play: _Play) -> None:
        if play.card in play.gone:
            raise play.refused(phrase("which has already been played"), ", ")
        for seat, holding in holdings.items():
            if seat is not play.seat and play.card in holding.known:
                if seat in self.seen:
                    raise play.refused(phrase("but {seat} holds that card", seat=seat), ", ")
                raise play.refused(phrase("but {seat} showed that card", seat=seat), ", ")
        if self.ending:
            if play.card not in self._cards:
                raise play.refused(phrase("which is not among the cards left"), ", ")
            if play.card not in self.seen.get(play.seat, ALL_CARDS):
                raise play.refused(phrase("which is among the unseen cards"), ", ")
            if play.card in self.ending.lacks(play.seat):
                fault = phrase("but is said to have no {suit}", suit=play.card.suit)
                raise play.refused(fault, ", ")
        if play.card not in self.seen.get(play.seat, ALL_CARDS):
            raise play.refused(phrase("but was not dealt that card"))
        if play.card in holdings[play.seat].lacks:
            earlier, duty = next(
                (earlier, duty)
                for earlier in self._plays()
                if earlier.seat is play.seat
                for duty, cards in earlier.trick.duties_shirked(earlier.card)
                if play.card in cards
            )
            fields = {"suit": play.card.suit, "card": earlier.card, "number": earlier.number}
            if duty is Duty.FOLLOW:
                raise play.refused(phrase("but did not follow {suit} in trick {number}", **fields))
            raise play.refused(
                phrase(
                    "but could not then have played {card} in trick {number} (the rule: {duty})",
                    duty=duty,
                    **fields,
                )
            )
