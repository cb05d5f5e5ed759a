"""A hand of whist with real cards, as one player enters it: with x's, slips and corrections."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from whistsolver.analysis.knowledge.ending import contract_at_table
from whistsolver.analysis.knowledge.possible import Showing, next_to_show, possible_plays
from whistsolver.analysis.knowledge.score import check_score
from whistsolver.analysis.knowledge.small_cards import with_small_cards
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.solving.setup import Setup
from whistsolver.cards import ALL_CARDS, Card, Hand, Remembered
from whistsolver.errors import NotationError, WhistError
from whistsolver.games import Score
from whistsolver.games.shown import Shown
from whistsolver.seats import Seat


class Fitted(NamedTuple):
    """What is left of the entries, and why the next of them could not be kept."""

    table: RealTable
    misfit: WhistError | None = None


@dataclass(frozen=True)
class RealTable:
    """What `seat` has entered, which need not fit together. `more` is for `SeatView.from_text`."""

    setup: Setup
    dealer: Seat
    seat: Seat
    hand: Remembered
    played: tuple[Card, ...] = ()
    score: Score | None = None
    more: Mapping[str, Any] = field(default_factory=dict)

    @property
    def is_ending(self) -> bool:
        return bool(self.more.get("unseen"))

    @cached_property
    def view(self) -> SeatView:
        contract = contract_at_table(self.setup, self.dealer, self.is_ending)
        seen = {"seat": self.seat, "hand": self.hand, "played": self.played, **self.more}
        return SeatView.from_text(contract=contract, score=self.score, **seen)

    @cached_property
    def showing(self) -> Showing | None:
        """The next bid or the turn-up. None once the play can start."""
        setup, game = self.setup, self.setup.game()
        if self.played or self.is_ending or replace(setup, bids=()).has_contract:
            return None
        check_score(game, self.score)
        return next_to_show(game, self.dealer, setup.bids, self.seat, self._while_bidding[0])

    @property
    def held(self) -> Hand:
        """The cards that are left to this seat, with some chosen for its x's."""
        return self._while_bidding[0] if self.showing else self.view.hand - Hand.of(self.played)

    @property
    def small_cards(self) -> Hand:
        """The cards that still stand in for x's. One that is shown or played is itself."""
        chosen = self._while_bidding[1] if self.showing else self.view.small_cards
        shown = Hand.of(bid.card for bid in self._shown() if bid.card)
        return Hand.of(chosen) - Hand.of(self.played) - shown

    @property
    def possible(self) -> Hand:
        """The cards that can be shown or played next."""
        if not self.small_cards:
            return self.showing.possible if self.showing else possible_plays(self.view)
        # Any small card may turn out to be an x, and one that was chosen to be another's.
        return Hand.of(card for card in ALL_CARDS if not self._with_next(card)._fault())

    def fitted(self) -> Fitted:
        """The bids and cards up to the first that cannot be, after a correction before it.

        Bids after the last that counts are dropped. Where another seat now leads, the same four
        cards go round the table from there.
        """
        if not self._fault():
            return Fitted(self)
        table = replace(self, setup=replace(self.setup, bids=()), played=())
        if fault := table._fault():
            raise fault
        for bid in self.setup.bids:
            if table.showing:
                if fault := (longer := table._with_next(bid))._fault():
                    return Fitted(table, fault)
                table = longer
        if table.showing:
            return Fitted(table)
        for first in range(0, len(self.played), 4):
            cards = self.played[first : first + 4]
            orders = (cards[at:] + cards[:at] for at in range(4 if len(cards) == 4 else 1))
            tries = (replace(table, played=table.played + order) for order in orders)
            if whole := next((each for each in tries if not each._fault()), None):
                table = whole
                continue
            for card in cards:
                if fault := (longer := table._with_next(card))._fault():
                    return Fitted(table, fault)
                table = longer
        return Fitted(table)

    def _with_next(self, entry: Card | str) -> RealTable:
        if self.showing:
            return replace(self, setup=replace(self.setup, bids=(*self.setup.bids, entry)))
        return replace(self, played=(*self.played, Card.parse(entry)))

    def _fault(self) -> WhistError | None:
        try:
            _ = self.showing or self.view
        except WhistError as error:
            return error
        return None

    @cached_property
    def _while_bidding(self) -> tuple[Hand, tuple[Card, ...]]:
        (hand,), small = with_small_cards([({self.seat}, self.hand)], shown=self._shown())
        return hand, small

    def _shown(self) -> Iterator[Shown]:
        game, bids = self.setup.game(), self.setup.bids
        for place, bid in enumerate(bids):
            with suppress(NotationError):
                seat = game.to_bid(self.dealer, bids[:place]) or self.dealer
                yield Shown.of(seat, Card.parse(bid))
