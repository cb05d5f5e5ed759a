"""The moves of a sitting, with the computer in three seats. It chooses from views alone."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from whistsolver.analysis.advice.bids.batak import CallAdvice
from whistsolver.analysis.advice.bids.by_game import advise_bidding
from whistsolver.analysis.advice.bids.swedish import BidAdvice
from whistsolver.analysis.advice.cards.adviser import DEFAULT_SECONDS, advise_card
from whistsolver.analysis.advice.cards.hint import Hint
from whistsolver.analysis.players.players import (
    BUILT_IN,
    Player,
    SearchPlayer,
    Thinking,
    has_choice,
)
from whistsolver.cards import Card
from whistsolver.errors import WhistError
from whistsolver.language import phrase
from whistsolver.search.limits import DEFAULT_MEMORY_MB, thread_count
from whistsolver.seats import Seat

from .computer_game import HUMAN, ComputerGame, Level, Phase


class Strength(NamedTuple):
    """A built-in player, and what it may spend on a move."""

    player: str
    seconds: float | None = None
    samples: int | None = None


# The one place that says how long the computer thinks.
STRENGTHS: dict[str, Strength] = {
    "partner": Strength("ours", 0.25),
    "hint": Strength("ours", DEFAULT_SECONDS),
    Level.EASY: Strength("rule-of-thumb"),
    Level.MEDIUM: Strength("policy"),
    Level.HARD: Strength("ours", 0.4),
}


def human_move(computer_game: ComputerGame, move: Card | str) -> ComputerGame:
    """Make one of the human's `legal_calls`, or play or pick one of the `legal_cards`.

    A card picked as a bid settles all the bids.
    """
    computer_game.check_turn()
    if computer_game.legal_calls:
        return computer_game.call(str(move))
    card = Card.parse(move)
    if computer_game.phase is Phase.PLAY:
        return computer_game.play(card)
    others = (seat for seat in Seat if seat is not HUMAN)
    picks = {
        seat: _player(computer_game, seat).bid(computer_game.bid_view(seat)) for seat in others
    }
    return computer_game.bid(
        {seat: Card.parse(pick) for seat, pick in picks.items()} | {HUMAN: card}
    )


def needs_search(computer_game: ComputerGame) -> bool:
    """Whether `advance` will take time to think."""
    seat = computer_game.to_act
    if seat is None or seat is HUMAN or computer_game.phase is Phase.BID:
        return False
    return isinstance(_player(computer_game, seat), SearchPlayer) and has_choice(
        computer_game.seat_view(seat)
    )


def advance(
    computer_game: ComputerGame,
    threads: int | None = 1,
    memory_mb: int = DEFAULT_MEMORY_MB,
    on_progress: Callable[[float], object] | None = None,
) -> ComputerGame:
    """Make one of the computer's calls, play one of its cards, or deal the next hand.

    The other arguments are as in `advise_card`.
    """
    seat = computer_game.to_act
    if seat is None:
        return computer_game.next_hand()
    if seat is HUMAN:
        raise WhistError(phrase("It is {seat}'s turn.", seat=HUMAN))
    player = _player(computer_game, seat, threads, memory_mb, on_progress)
    if computer_game.phase is Phase.BID:
        return computer_game.call(str(player.bid(computer_game.bid_view(seat))))
    return computer_game.play(player.play(computer_game.seat_view(seat)))


def bid_advice(
    computer_game: ComputerGame,
    threads: int | None = 1,
    on_progress: Callable[[], object] | None = None,
) -> BidAdvice | CallAdvice:
    """Which card the human should pick or, in an open auction, what to call."""
    view, samples = computer_game.bid_view(HUMAN), STRENGTHS["hint"].samples
    return advise_bidding(view, samples, reasons=True, threads=threads, on_progress=on_progress)


def card_advice(
    computer_game: ComputerGame,
    threads: int | None = 1,
    memory_mb: int = DEFAULT_MEMORY_MB,
    on_progress: Callable[[float], object] | None = None,
) -> Hint:
    """Which card the human should play."""
    _, seconds, samples = STRENGTHS["hint"]
    return advise_card(
        computer_game.seat_view(HUMAN),
        seconds=seconds,
        samples=samples,
        reasons=True,
        threads=threads,
        memory_mb=memory_mb,
        on_progress=on_progress,
    )


def _player(
    computer_game: ComputerGame,
    seat: Seat,
    threads: int | None = 1,
    memory_mb: int = DEFAULT_MEMORY_MB,
    on_progress: Callable[[float], object] | None = None,
) -> Player:
    name, seconds, samples = STRENGTHS[
        "partner" if seat is computer_game.partner else computer_game.level
    ]
    seed = computer_game.seed
    return BUILT_IN[name](
        Thinking(seconds, samples, seed, thread_count(threads), memory_mb, on_progress)
    )
