"""What the cards shown and played reveal of the hidden hands."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NoReturn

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
_UNKNOWN = Holding(Hand())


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
        start = self._at_start(self.ending) if self.ending else self._after_bids()

        def after(count: int) -> Layouts:
            return Layouts(self._after_plays(start, count), self._cards)

        layouts = after(52)
        if not layouts.count:
            # Each play only rules layouts out, so there is a first one that leaves none.
            fatal = bisect_left(range(53), True, key=lambda count: not after(count).count)
            if not fatal:
                raise DealError(
                    phrase(
                        "No deal fits: the unseen cards cannot be shared out, "
                        "given the voids and any cards shown."
                    )
                )
            raise self._play(fatal - 1).refused(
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

    def _play(self, at: int) -> _Play:
        """The card that has `at` cards before it."""
        whole, place = divmod(at, 4)
        trick = self.tricks[whole]
        before = _before(trick, place)
        gone = Hand.of(card for each in (*self.tricks[:whole], before) for card in each.cards)
        number = whole + 1 + (sum(self.ending.won) if self.ending else 0)
        return _Play(number, before, before.to_play, trick.cards[place], gone)

    def _after_bids(self) -> _Holdings:
        own = self.seen[self.seat]
        holdings = dict.fromkeys(Seat, _UNKNOWN)
        holdings.update((seat, Holding(hand)) for seat, hand in self.seen.items())
        for bid in self.shown:
            if bid.seat is self.seat:
                if not own & bid.candidates:
                    raise BiddingError(
                        phrase("{claim} but was dealt no such card.", claim=bid.claim)
                    )
            elif bid.card in own:
                raise BiddingError(
                    phrase("{claim}, but {seat} holds that card.", claim=bid.claim, seat=self.seat)
                )
            else:
                shown = Hand(1 << bid.card.index if bid.card else 0)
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

    def _after_plays(self, start: _Holdings, count: int) -> _Holdings:
        """After the first `count` cards. It works on bits, since each move has a new view."""
        known = [holding.known.bits for holding in start.values()]
        lacks = [holding.lacks.bits for holding in start.values()]
        barred = [~self.seen.get(seat, self._cards).bits for seat in start]
        placed, gone, size = sum(known), 0, len(self.seen[self.seat])
        rules = self.tricks[0].rules
        has_duties = bool(rules.duties)
        for first, trick in zip(range(0, count, 4), self.tricks, strict=False):
            leader, led = trick.leader.value, trick.led
            for place, card in enumerate(trick.cards[: count - first]):
                at, bit = first + place, 1 << card.index
                seat = (leader + place * rules.direction) % 4
                if bit & (gone | barred[seat] | lacks[seat] | placed & ~known[seat]):
                    self._refuse_unheld(self._play(at), known)
                if has_duties or card.suit is not led:
                    before = _before(trick, place)
                    for _, cards in before.duties_shirked(card):
                        if (held := known[seat] & ~gone) & cards.bits:
                            raise self._play(at).refused(before.fault_message(card, Hand(held)))
                        lacks[seat] |= cards.bits
                known[seat] |= bit
                if not placed & bit and known[seat].bit_count() >= size:
                    self._check_last_card(self._play(at), Hand(known[seat]), start)
                placed |= bit
                gone |= bit
        return {
            seat: Holding(Hand(has), Hand(has_not), holding.colour)
            for (seat, holding), has, has_not in zip(start.items(), known, lacks, strict=True)
        }

    def _check_last_card(self, play: _Play, known: Hand, start: _Holdings) -> None:
        """When a play leaves no card of its seat unknown."""
        if len(known) > len(self.seen[self.seat]):
            (shown,) = known - play.gone - Hand.of([play.card])
            raise play.refused(
                phrase("but their last card is the {card} that they showed", card=shown), ", "
            )
        holding = replace(start[play.seat], known=known)
        if len(known) == 13 and holding.missing_colour:
            raise play.refused(
                phrase("but showed {colour} and has no such card", colour=holding.colour), ", "
            )

    def _refuse_unheld(self, play: _Play, known: list[int]) -> NoReturn:
        """Say why the seat cannot hold the card that it plays."""
        if play.card in play.gone:
            raise play.refused(phrase("which has already been played"), ", ")
        for seat, bits in zip(Seat, known, strict=True):
            if seat is not play.seat and play.card in Hand(bits):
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
        earlier, duty = next(
            (earlier, duty)
            for earlier in map(self._play, range(len(play.gone)))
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


def _before(trick: Trick, place: int) -> Trick:
    return Trick(trick.leader, trick.cards[:place], trick.trump, trick.rules, trick.trumps_broken)
