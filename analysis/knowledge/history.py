"""What the cards shown and played reveal of the hidden hands."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from whistsolver.cards import ALL_CARDS, Card, Hand
from whistsolver.errors import IllegalPlayError
from whistsolver.games import BiddingError
from whistsolver.games.shown import Shown
from whistsolver.play_rules import Duty
from whistsolver.seats import Seat
from whistsolver.trick import Trick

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

    def __str__(self) -> str:
        return f"trick {self.number}: {self.seat.full_name} plays {self.card}"


@dataclass(frozen=True, slots=True)
class History:
    """A hand so far, as `seat` saw it. `seen` has the hands that it can see, as dealt."""

    seat: Seat
    seen: Mapping[Seat, Hand]
    shown: tuple[Shown, ...]
    tricks: tuple[Trick, ...]

    def layouts(self) -> Layouts:
        """Those that fit, or else an error that names the first bid or card at fault."""
        plays = list(self._plays())
        history = [self._after_bids()]
        for play in plays:
            history.append(self._after_play(history[-1], play))
        layouts = Layouts(history[-1])
        if not layouts.count:
            # Each play only rules layouts out, so there is a first one that leaves none.
            fatal = bisect_left(history, True, key=lambda holdings: not Layouts(holdings).count)
            raise IllegalPlayError(
                f"{plays[fatal - 1]}, but then no deal fits: the unseen cards cannot be shared "
                "out, given the cards shown and what the play has revealed."
            )
        return layouts

    def _plays(self) -> Iterator[_Play]:
        gone = Hand()
        for number, trick in enumerate(self.tricks, 1):
            before = replace(trick, cards=())
            for seat, card in trick.plays:
                yield _Play(number, before, seat, card, gone)
                before = before.add(card)
                gone = Hand(gone.bits | 1 << card.index)

    def _after_bids(self) -> _Holdings:
        holdings = {seat: Holding(self.seen.get(seat, Hand())) for seat in Seat}
        for bid in self.shown:
            shows = f"{bid.seat.full_name} shows {bid}"
            shown = Hand.of([bid.card] if bid.card else [])
            if bid.seat is self.seat:
                if not self.seen[self.seat] & bid.candidates:
                    raise BiddingError(f"{shows} but was dealt no such card.")
            elif self.seen[self.seat] & shown:
                raise BiddingError(f"{shows}, but {self.seat.full_name} holds that card.")
            else:
                holdings[bid.seat] = Holding(shown, colour=bid.colour)
        return holdings

    def _after_play(self, holdings: _Holdings, play: _Play) -> _Holdings:
        self._check_holds(holdings, play)
        holding = holdings[play.seat]
        lacks = holding.lacks
        for _, cards in play.trick.duties_shirked(play.card):
            if (holding.known & cards) - play.gone:
                fault = play.trick.fault(play.card, holding.known - play.gone)
                raise IllegalPlayError(f"{play} {fault}.")
            lacks |= cards
        known = Hand(holding.known.bits | 1 << play.card.index)
        holding = Holding(known, lacks, holding.colour)
        if len(known) > 13:
            (shown,) = known - play.gone - Hand.of([play.card])
            raise IllegalPlayError(f"{play}, but their last card is the {shown} that they showed.")
        if len(known) == 13 and holding.missing_colour:
            raise IllegalPlayError(f"{play}, but showed {holding.colour} and has no such card.")
        return holdings | {play.seat: holding}

    def _check_holds(self, holdings: _Holdings, play: _Play) -> None:
        if play.card in play.gone:
            raise IllegalPlayError(f"{play}, which has already been played.")
        for seat, holding in holdings.items():
            if seat is not play.seat and play.card in holding.known:
                verb = "holds" if seat in self.seen else "showed"
                raise IllegalPlayError(f"{play}, but {seat.full_name} {verb} that card.")
        if play.card not in self.seen.get(play.seat, ALL_CARDS):
            raise IllegalPlayError(f"{play} but was not dealt that card.")
        if play.card in holdings[play.seat].lacks:
            earlier, duty = next(
                (earlier, duty)
                for earlier in self._plays()
                if earlier.seat is play.seat
                for duty, cards in earlier.trick.duties_shirked(earlier.card)
                if play.card in cards
            )
            when = f"in trick {earlier.number}"
            if duty is Duty.FOLLOW:
                fault = f"did not follow {play.card.suit.full_name} {when}"
            else:
                fault = f"could not then have played {earlier.card} {when} (the rule: {duty.value})"
            raise IllegalPlayError(f"{play} but {fault}.")
