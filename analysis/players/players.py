"""Computer players. Each is given a view, so none can see a hidden card."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from hashlib import sha256
from importlib import import_module
from typing import Protocol

from whistsolver.analysis.advice.cards.adviser import DEFAULT_SECONDS, Adviser, check_request
from whistsolver.analysis.advice.method import OURS, PLAIN, Method
from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.bid_policies import policy_bid
from whistsolver.analysis.policy.card_play import policy_card, public_play_in
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.cards import Card, Hand
from whistsolver.errors import WhistError, quoted
from whistsolver.language import joined, phrase
from whistsolver.search.limits import DEFAULT_MEMORY_MB, thread_count

from .club import ClubPlayer

# A textbook player that cannot finish one layout in its time would be no opponent.
FAIR_PLAIN = replace(PLAIN, estimates=True)
# The arena's yardstick that is given the deal.
ALL_SEEING = "all-seeing"
# Raise this when a built-in player's bids or cards change, so that a match file can tell.
EDITION = 4


class Player(Protocol):
    """Anything that can bid and play from what one seat knows."""

    def bid(self, view: BidView) -> Card | str:
        """The card of `view.hand` to show, or in an auction one of `view.legal_bids`."""

    def play(self, view: SeatView) -> Card:
        """One of `view.legal_cards`."""


class PlayerError(WhistError):
    """A player that cannot be loaded, that breaks the rules, or that fails."""


@dataclass(frozen=True, slots=True)
class Thinking:
    """What a player may spend on a move, and the seed of its random choices.

    `on_progress` is as in `advise_card`: what it raises ends the thinking.
    """

    seconds: float | None = None
    samples: int | None = None
    seed: int = 0
    threads: int = 1
    memory_mb: int = DEFAULT_MEMORY_MB
    on_progress: Callable[[float], object] | None = None
    model: PlayerModel = OUR_MODEL

    def __post_init__(self) -> None:
        check_request(self.seconds, self.samples, self.seed)

    def seed_for(self, view: BidView | SeatView) -> int:
        """A seed for one move, so that the move does not depend on those asked for before it."""
        known = [self.seed, view.seat, view.hand.bits]
        if isinstance(view, SeatView):
            known += [view.contract.bids_text, *view.played]
        else:
            known += view.bids
        return int.from_bytes(sha256(" ".join(map(str, known)).encode()).digest()[:7], "big")


@dataclass(frozen=True, slots=True)
class RandomPlayer:
    thinking: Thinking

    def bid(self, view: BidView) -> Card | str:
        if view.game.bids_are_cards:
            return self._any_of(view.hand, view)
        return view.legal_bids[self.thinking.seed_for(view) % len(view.legal_bids)]

    def play(self, view: SeatView) -> Card:
        return self._any_of(view.legal_cards, view)

    def _any_of(self, cards: Hand, view: BidView | SeatView) -> Card:
        return list(cards)[self.thinking.seed_for(view) % len(cards)]


@dataclass(frozen=True)
class PolicyPlayer:
    """The learned policies, with no search."""

    model: PlayerModel = OUR_MODEL

    def bid(self, view: BidView) -> Card | str:
        return policy_bid(view)

    def play(self, view: SeatView) -> Card:
        return policy_card(view, public_play_in(view, self.model))


@dataclass(frozen=True, slots=True)
class SearchPlayer:
    """Plays the card that a hint by `method` advises."""

    thinking: Thinking
    method: Method = OURS

    def bid(self, view: BidView) -> Card | str:
        return policy_bid(view)

    def play(self, view: SeatView) -> Card:
        thinking = self.thinking
        if not has_choice(view):
            return PolicyPlayer(thinking.model).play(view)
        limits = (thinking.threads, thinking.memory_mb, thinking.on_progress)
        adviser = Adviser(view, self.method, *limits, thinking.model)
        return adviser.best_card(thinking.seconds, thinking.samples, thinking.seed_for(view))


def has_choice(view: SeatView) -> bool:
    """Whether the legal cards are more than one run of touching cards."""
    trick = view.trick
    legal = list(view.legal_cards)
    high, low = legal[0], legal[-1]
    if high.suit is not low.suit:
        return True
    # A card on the table still parts two of ours, since only one of them beats it.
    live = (view.cards_out | Hand.of(trick.cards)).in_suit(high.suit)
    return any(low.rank < card.rank < high.rank for card in live)


BUILT_IN: dict[str, Callable[[Thinking], Player]] = {
    "random": RandomPlayer,
    "rule-of-thumb": lambda _: ClubPlayer(),
    "policy": lambda thinking: PolicyPlayer(thinking.model),
    "plain": lambda thinking: SearchPlayer(thinking, FAIR_PLAIN),
    "ours": SearchPlayer,
    "club": lambda _: ClubPlayer(),
}


def player_named(
    name: str,
    *,
    seconds: float | None = None,
    samples: int | None = None,
    seed: int = 0,
    threads: int | None = 1,
    model: PlayerModel = OUR_MODEL,
) -> Player:
    """A new player: "random", "rule-of-thumb", "club", "policy", "plain", "ours", or your own.

    "plain" and "ours" think for `seconds` a move (2 by default) or about a number of `samples`.
    Except with `seconds`, a built-in player's card depends only on `seed` and the view.

    Your own is "module:attribute": a class or a function, which is called with no arguments. The
    module is imported, and so run, from Python's path or else from the current directory.
    """
    if seconds is None and samples is None:
        seconds = DEFAULT_SECONDS
    thinking = Thinking(seconds, samples, seed, thread_count(threads), model=model)
    if make := BUILT_IN.get(name.strip().lower()):
        return make(thinking)
    if name.strip().lower() == ALL_SEEING:
        raise PlayerError(
            phrase(
                "{name} cheats by looking at all four hands, so it plays only in the arena.",
                name=ALL_SEEING,
            )
        )
    return _users_player(name)


def _users_player(name: str) -> Player:
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise PlayerError(
            phrase(
                "{text} is not a player. Use one of: {names}; or your own, as module:attribute.",
                text=quoted(name),
                names=joined(BUILT_IN),
            )
        )
    cannot = phrase("Cannot load the player {name}", name=quoted(name, 200))
    if module.endswith(".py") or "/" in module or "\\" in module:
        raise PlayerError(
            phrase("{cannot}. Name a module, not a file: bots/my.py is bots.my.", cannot=cannot)
        )
    # Last on the path, so that a stray file there cannot replace a module that we import later.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        make: object = reduce(getattr, attribute.split("."), import_module(module))
        player: Player | None = make() if callable(make) else None
    except (Exception, SystemExit) as error:
        raise PlayerError(joined([cannot, describe(error)], ": ")) from error
    if player is None:
        raise PlayerError(
            phrase("{cannot}. Name a class, or a function that returns a player.", cannot=cannot)
        )
    for method in ("bid", "play"):
        if not callable(getattr(player, method, None)):
            raise PlayerError(
                phrase("{cannot}: it has no method {method}(view).", cannot=cannot, method=method)
            )
    return player


def describe(error: BaseException) -> str:
    text = " ".join(str(error).split())
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
