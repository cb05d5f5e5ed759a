"""OpenSpiel's information set Monte Carlo tree search, playing nollspel.

The search and its random rollouts are OpenSpiel's. The rules and the dealing of layouts are ours,
and are kept light so that the bot gets as many simulations as Python allows.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from time import perf_counter

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from whistsolver import Card, Hand, Side
from whistsolver.analysis import SeatView
from whistsolver.analysis.players.players import PolicyPlayer, Thinking, has_choice
from whistsolver.cards import CARD_AT

EXPLORATION = 3.0  # In points, of which a hand gives up to 7.

GAME = pyspiel.Game(
    pyspiel.GameType(
        short_name="nollspel",
        long_name="Nollspel in Swedish whist",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=4,
        min_num_players=4,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=False,
        provides_observation_tensor=False,
        parameter_specification={},
    ),
    pyspiel.GameInfo(
        num_distinct_actions=64,
        max_chance_outcomes=0,
        num_players=4,
        min_utility=-7.0,
        max_utility=7.0,
        utility_sum=0.0,
        max_game_length=52,
    ),
    {},
)


class State:
    """The part of `pyspiel.State` that the bot uses. An action is a `Card.index`."""

    def __init__(self, hands: list[list[int]], played: list[int], seat: int, ns: int) -> None:
        self.hands, self.played, self.seat, self.ns = hands, played, seat, ns

    def get_game(self) -> pyspiel.Game:
        return GAME

    def clone(self) -> State:
        return State([hand[:] for hand in self.hands], self.played[:], self.seat, self.ns)

    def current_player(self) -> int:
        return self.seat

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return len(self.played) == 52

    def information_state_string(self) -> str:
        return f"{self.hands[self.seat]} {self.played}"

    def legal_actions(self, _player: int | None = None) -> list[int]:
        hand, place = self.hands[self.seat], len(self.played) % 4
        led = self.played[-place] >> 4 if place else None
        return [card for card in hand if card >> 4 == led] or hand[:]

    def apply_action(self, card: int) -> None:
        self.hands[self.seat].remove(card)
        self.played.append(card)
        self.seat = (self.seat + 1) % 4
        if len(self.played) % 4 == 0:
            trick = self.played[-4:]
            best = max(card for card in trick if card >> 4 == trick[0] >> 4)
            self.seat = (self.seat + trick.index(best)) % 4
            self.ns += self.seat % 2 == 0

    def returns(self) -> list[float]:
        points = 7 - self.ns if self.ns < 7 else 6 - self.ns
        return [points, -points, points, -points]


class _OutOfTime(Exception):
    pass


class IsmctsPlayer(PolicyPlayer):
    def __init__(self, thinking: Thinking, exploration: float = EXPLORATION) -> None:
        self._thinking, self._exploration = thinking, exploration

    def play(self, view: SeatView) -> Card:
        end = perf_counter() + self._thinking.seconds
        if not has_choice(view):
            return next(iter(view.legal_cards))
        seed = self._thinking.seed_for(view)
        states = _states(view, seed)
        root = next(states)
        # Python's own generator picks from a short list far faster than numpy's.
        rollouts = RandomRolloutEvaluator(random_state=Random(seed))
        generator = np.random.RandomState(seed % 2**32)
        bot = ISMCTSBot(GAME, rollouts, self._exploration, sys.maxsize, random_state=generator)

        def resample(_state: State, _player: int) -> State:
            """The bot has no clock, but asks for a layout before each simulation."""
            if perf_counter() > end and bot.lookup_node(root).total_visits > 0:
                raise _OutOfTime
            return next(states)

        bot.set_resampler(resample)
        with suppress(_OutOfTime):
            bot.run_search(root)
        children = bot.lookup_node(root).child_info
        # A short search leaves many cards equally visited, and their values are the fair tiebreak.
        return CARD_AT[max(children, key=lambda c: (children[c].visits, children[c].value()))]


def _states(view: SeatView, seed: int) -> Iterator[State]:
    """Uniform layouts, without end."""
    bits, layouts, gone = np.random.PCG64(seed), view.layouts, Hand.of(view.played)
    played = [card.index for card in view.played]
    ns = sum(trick.winner.side is Side.NS for trick in view.tricks[:-1])
    while True:
        for row in layouts.numbered(layouts.draw(256, bits)).tolist():
            hands = [_indices(hand & ~gone.bits) for hand in row]
            yield State(hands, played[:], view.seat.value, ns)


def _indices(bits: int) -> list[int]:
    return [index for index in CARD_AT if bits >> index & 1]
