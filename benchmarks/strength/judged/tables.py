"""Tables of known players, with one seat left for whoever is to be measured."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any
from zlib import crc32

import numpy as np

from benchmarks.training.compiling import compile_trainer, networks_in
from benchmarks.training.train_policy import COMPILER_FLAGS, RULES
from benchmarks.training.training_deals import BID, PASSED
from whistsolver import Card, Deal, Mode, Seat, Suit
from whistsolver.analysis.deals.arrays import Floats, deal_of, shuffled_deals, suit_sizes
from whistsolver.analysis.policy.model import WEIGHTS, Kinds
from whistsolver.analysis.policy.swedish_bidding import gain_of_bidding
from whistsolver.cards import CARD_AT
from whistsolver.games import Contract, game_named

HERE = Path(__file__).parent
MODES = ("spel", "nollspel", "spel-trumps")
# Nothing is trained or tuned on these.
STRANGERS = ("kitchen", "veteran")
# The kinds of player at each of the other tables. `people` are a fresh draw of the made-up ones.
TABLES = {
    "policy": Kinds(computer=1),
    "club": Kinds(club=1),
    "people": Kinds(skilled=0.2, taught=0.35, self_taught=0.35, careless=0.1),
    "one-rule": Kinds(one_rule=1),
}
_COMPUTER, _CLUB = range(2)
_NO_STRANGER = (0, 0)

Question = dict[str, Any]
"""Keywords of `SeatView.from_text`, and maybe `earlier` hands as dealer, bids and cards."""


@cache
def _compiled(name: str) -> ModuleType:
    sources = HERE / "strangers" if name in STRANGERS else HERE
    return compile_trainer(name, *COMPILER_FLAGS[1:], sources=sources)


_networks = cache(lambda mode: networks_in(WEIGHTS / f"{mode}.bin"))


@cache
def _bidding_gains(place: int | None) -> Floats:
    """What each holding adds to a bid: by the policy, or with no `place` by a count of honours."""
    holdings, game = np.arange(1 << 13, dtype=np.uint64), game_named()
    if place is not None:
        gains = gain_of_bidding(game, place, holdings)
        return gains - 3 / 4 * gains[0]
    honours = sum(worth * (holdings >> np.uint64(9 + worth) & np.uint64(1)) for worth in (1, 2, 3))
    return (honours + np.maximum(suit_sizes(), 4) - 4 - 8.5 / 4) / 3


@dataclass
class Hand:
    """A deal whose bids are made. `judge` plays the other three."""

    deal: Deal
    contract: Contract
    asker: Seat
    judge: Any
    start: tuple[Any, ...]

    def play(self, choose: Callable[[Question], Card | None]) -> Iterator[Card]:
        """Play from the start. Where `choose` gives no card, the policy plays for the asker."""
        self.judge.start(*self.start)
        played: list[Card] = []
        while len(played) < 52:
            is_asked = self.judge.to_play == self.asker.value and self.judge.has_choice
            card = choose(self.question(played)) if is_asked else None
            played.append(CARD_AT[self.judge.play(card.index if card else -1)])
            yield played[-1]

    def question(self, played: list[Card]) -> Question:
        return {
            "seat": str(self.asker),
            "hand": str(self.deal[self.asker]),
            "game": self.contract.game.name,
            "dealer": str(self.contract.dealer),
            "bids": self.contract.bids_text,
            "played": " ".join(map(str, played)),
        }

    def points(self, north_souths_tricks: int) -> int:
        tricks = self.contract.rules.tricks(north_souths_tricks, 13 - north_souths_tricks)
        return self.contract.score(tricks).net(self.asker.side)


class Sitting:
    """Three players and an asker. All that happens depends on the table, `seed` and `number`."""

    def __init__(self, table: str, seed: int, number: int) -> None:
        self.luck = np.random.default_rng([crc32(table.encode()), seed, number])
        self.asker = Seat(number % 4)
        kinds = np.array(TABLES.get(table, TABLES["people"]))
        self._kinds = self.luck.choice(len(kinds), 4, p=kinds / kinds.sum()).tolist()
        self._kinds[self.asker.value] = _COMPUTER
        self._numbers = self.luck.integers(2**32, size=4).tolist()
        self._stranger = _compiled(table).addresses() if table in STRANGERS else _NO_STRANGER

    def deal(self, *modes: str) -> Hand:
        """The next hand that is played in one of the `modes`."""
        while True:
            (row,) = shuffled_deals(1, self.luck)
            hands, dealer = row.tolist(), Seat(int(self.luck.integers(4)))
            order, calls, shown = [dealer.after(turns) for turns in (1, 2, 3, 4)], [0] * 4, [0] * 4
            players = [self._player(seat, order.index(seat)) for seat in Seat]
            if modes == MODES[2:]:
                card = list(deal_of(row)[dealer])[self.luck.integers(13)]
                contract = game_named("classic").contract(dealer, [card])
                shown[dealer.value], mode = 1 << card.index, modes[0] * (card.suit is Suit.SPADES)
            else:
                bidding, bids = _compiled("judge").Hand(0, *_networks("spel"), players), []
                while seat := game_named().to_bid(dealer, bids):
                    index = bidding.bid(seat.value, len(bids), hands[seat.value], self._seed())
                    bids.append(CARD_AT[index])
                    calls[seat.value], shown[seat.value] = PASSED, 1 << index
                contract = game_named().contract(dealer, bids)
                mode = contract.mode.value
                if contract.mode is Mode.SPEL:
                    calls[order[len(bids) - 1].value] = BID
            if mode in modes:
                judge = _compiled("judge").Hand(RULES[mode], *_networks(mode), players)
                start = (hands, order[0].value, calls, shown, self._seed())
                return Hand(deal_of(row), contract, self.asker, judge, start)

    def _seed(self) -> int:
        return int(self.luck.integers(2**63))

    def _player(self, seat: Seat, place: int) -> tuple[Any, ...]:
        """The computer and `club` bid without fail, and other people by either's count, roughly."""
        kind, number = self._kinds[seat.value], self._numbers[seat.value]
        by_policy = kind == _COMPUTER or (kind != _CLUB and number % 2)
        stranger = _NO_STRANGER if seat is self.asker else self._stranger
        spread = 1e-4 if kind <= _CLUB else 0.3
        return kind, number, stranger, _bidding_gains(place if by_policy else None), spread
