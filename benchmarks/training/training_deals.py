"""The deals that the policy learns from, with their bids, shown cards and players."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from whistsolver import Seat, Side, Tricks
from whistsolver.analysis.deals.arrays import Deals, holdings, shuffled_deals
from whistsolver.analysis.policy.swedish_bidding import gain_of_bidding
from whistsolver.games import Contract, game_named

Settings = NDArray[Any]
# `Setting` in seated.pxi.
SETTING = np.dtype(
    [
        ("deal", "u8", 4),
        ("shown", "u8", 4),
        ("points", "f8", 56),
        ("calls", "u1", 4),
        ("kinds", "u1", 4),
        ("signals", "u8"),
    ]
)
PASSED, BID = 1, 2
HIGH_CARD_POINTS = np.array([sum(k * (h >> 8 + k & 1) for k in range(1, 5)) for h in range(8192)])
# The computer alone, with itself for a partner, and in all four seats.
COMPUTER_SEATS = {(0,): 0.68, (0, 2): 0.14, (0, 1, 2, 3): 0.18}
# How often each kind of people.pxi sits in any other seat. The computer is the first.
KINDS = (0, 0.14, 0.14, 0.24, 0.24, 0.14, 0.06, 0.04)
SIGNALS_NONE_HIGH_LOW = (0.8, 0.1, 0.1)
RANKS, SEATS = np.arange(64) % 16, np.arange(4)
RED = np.isin(np.arange(64) // 16, (1, 2))


def points_by_tricks(contract: Contract) -> list[float]:
    return [float(contract.score(Tricks(ns, 13 - ns)).net(Side.NS)) for ns in range(14)]


def draw_settings(name: str, count: int, generator: np.random.Generator) -> Settings:
    settings = np.zeros(count, SETTING)
    if name == "solo":
        _deal_batak(settings, generator)
        return settings
    if name == "spel-trumps":
        _deal_classic(settings, generator)
    else:
        _deal_swedish(settings, name == "spel", generator)
    is_computer = np.array([np.isin(SEATS, seats) for seats in COMPUTER_SEATS])
    table = generator.choice(len(KINDS), (count, 4), p=KINDS)
    table[generator.choice(is_computer, count, p=list(COMPUTER_SEATS.values()))] = 0
    turned = (generator.integers(4, size=(count, 1)) + SEATS) % 4
    settings["kinds"] = np.take_along_axis(table, turned, axis=1)
    settings["signals"] = generator.choice(3, count, p=SIGNALS_NONE_HIGH_LOW)
    return settings


def _with_trumps_first(deals: Deals, trump: NDArray[np.intp]) -> Deals:
    suits = np.take_along_axis(holdings(deals), trump[:, None, None] ^ SEATS, axis=2)
    turned: Deals = (suits.astype(np.uint64) << (16 * SEATS).astype(np.uint64)).sum(axis=2)
    return turned


def _least(hands: Deals, order: NDArray[np.float64]) -> NDArray[np.intp]:
    """The card of each hand that comes first in its `order` of the 64 places."""
    held = hands[..., None] >> np.arange(64, dtype=np.uint64) & np.uint64(1)
    cards: NDArray[np.intp] = np.where(held, order, np.inf).argmin(axis=-1)
    return cards


def _deal_batak(settings: Settings, generator: np.random.Generator) -> None:
    """Roughly the strongest hand declares in its best suit, and bids about what it is worth."""
    count = len(settings)
    deals = shuffled_deals(count, generator)
    suits = holdings(deals)
    lengths = (suits[..., None] >> np.arange(13) & 1).sum(axis=-1)
    worth = 0.3 * HIGH_CARD_POINTS[suits].sum(axis=2, keepdims=True) + 0.8 * lengths - 2.6
    worth = (worth + generator.normal(0, 0.3, worth.shape)).reshape(count, 16)
    declarer, trump = np.divmod(worth.argmax(axis=1), 4)
    bids = np.clip(np.rint(worth.max(axis=1) + generator.normal(-0.3, 0.7, count)), 4, 13)
    deals = np.take_along_axis(deals, (declarer[:, None] + SEATS) % 4, axis=1)
    contracts = [game_named("batak").contract(contract=f"{n}S", bidder="N") for n in range(4, 14)]
    points = [
        [c.own_points(seat, taken) for seat in Seat for taken in range(14)] for c in contracts
    ]
    settings["deal"] = _with_trumps_first(deals, trump)
    settings["calls"][:, 0] = bids
    settings["points"] = np.array(points)[bids.astype(int) - 4]


def _deal_classic(settings: Settings, generator: np.random.Generator) -> None:
    count = len(settings)
    deals = shuffled_deals(count, generator)
    trump, rank = np.divmod(_least(deals[:, 3], generator.random((count, 64))), 16)
    settings["deal"] = _with_trumps_first(deals, trump)
    settings["shown"][:, 3] = (1 << rank) * (generator.random(count) < 0.8)
    settings["points"][:, :14] = points_by_tricks(game_named("classic").contract(trump="S"))


def _deal_swedish(settings: Settings, spel: bool, generator: np.random.Generator) -> None:
    """The bids are the bidding policy's, with errors of judgement."""
    count, game = len(settings), game_named()
    deals = np.empty((0, 4), np.uint64)
    red = np.empty((0, 4), bool)
    while len(deals) < count:
        more = shuffled_deals(2 * count, generator)
        gains = np.stack([gain_of_bidding(game, seat, more[:, seat]) for seat in range(4)], axis=1)
        bids = gains + generator.logistic(scale=0.2, size=gains.shape) > 0
        wanted = bids.any(axis=1) == spel
        deals = np.concatenate([deals, more[wanted]])[:count]
        red = np.concatenate([red, bids[wanted]])[:count]
    bidder = red.argmax(axis=1)[:, None] if spel else np.full((count, 1), 4)
    calls = PASSED * (bidder > SEATS) + BID * (bidder == SEATS)

    # People show a small or middling card, and a hint is not always told which.
    aim = np.where(red, 0, generator.choice([0, 4.3, 4.3], (count, 4)))[..., None]
    whim = generator.choice([0.5, 5], (count, 4, 1)) * generator.random((count, 4, 64), np.float32)
    cards = _least(deals, abs(RANKS - aim) + whim + 99 * (red[..., None] != RED))
    told = (calls > 0) & (generator.random((count, 1)) < 0.8)
    shown = told.astype(np.uint64) << cards.astype(np.uint64)

    # Some tables let the bidder's left or right lead.
    shift = generator.choice([0, 1, 3], size=(count, 1), p=[0.7, 0.1, 0.2]) * spel
    leader = np.where(shift, bidder + shift, 0)
    for field, values in (("deal", deals), ("calls", calls), ("shown", shown)):
        settings[field] = np.take_along_axis(values, (leader + SEATS) % 4, axis=1)
    if spel:
        by_bidder = np.array([points_by_tricks(game.contract(bidder=seat)) for seat in Seat])
        settings["points"][:, :14] = by_bidder[(bidder - leader)[:, 0] % 4]
    else:
        settings["points"][:, :14] = points_by_tricks(game.contract(mode="nollspel"))
