"""The moves of a sitting, with the computer in three seats. It chooses from views alone."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from whistsolver.analysis.advice.bids import batak as call, swedish as bid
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
from whistsolver.search.limits import DEFAULT_MEMORY_MB
from whistsolver.seats import Seat

from .computer_game import HUMAN, Level, Phase, Sitting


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


def human_move(sitting: Sitting, move: Card | str) -> Sitting:
    """Make one of the human's `legal_calls`, or play or pick one of the `legal_cards`.

    A card picked as a bid settles all the bids.
    """
    sitting.check_turn()
    if sitting.legal_calls:
        return sitting.call(str(move))
    card = Card.parse(move)
    if sitting.phase is Phase.PLAY:
        return sitting.play(card)
    others = (seat for seat in Seat if seat is not HUMAN)
    picks = {seat: _player(sitting, seat).bid(sitting.bid_view(seat)) for seat in others}
    return sitting.bid({seat: Card.parse(pick) for seat, pick in picks.items()} | {HUMAN: card})


def needs_search(sitting: Sitting) -> bool:
    """Whether `advance` will take time to think."""
    seat = sitting.to_act
    if seat is None or seat is HUMAN or sitting.phase is Phase.BID:
        return False
    return isinstance(_player(sitting, seat), SearchPlayer) and has_choice(sitting.seat_view(seat))


def advance(
    sitting: Sitting,
    threads: int | None = 1,
    memory_mb: int = DEFAULT_MEMORY_MB,
    on_progress: Callable[[float], object] | None = None,
) -> Sitting:
    """Make one of the computer's calls, play one of its cards, or deal the next hand.

    The other arguments are as in `advise_card`.
    """
    seat = sitting.to_act
    if seat is None:
        return sitting.next_hand()
    if seat is HUMAN:
        raise WhistError(f"It is {HUMAN.full_name}'s turn.")
    player = _player(sitting, seat)
    if sitting.phase is Phase.BID:
        return sitting.call(str(player.bid(sitting.bid_view(seat))))
    view = sitting.seat_view(seat)
    if not (isinstance(player, SearchPlayer) and has_choice(view)):
        return sitting.play(player.play(view))
    # What the player itself would do, but within the caller's limits.
    hint = advise_card(
        view,
        seconds=player.thinking.seconds,
        samples=player.thinking.samples,
        seed=player.thinking.seed_for(view),
        threads=threads,
        memory_mb=memory_mb,
        on_progress=on_progress,
    )
    return sitting.play(hint.best)


def bid_advice(
    sitting: Sitting, threads: int | None = 1, on_progress: Callable[[], object] | None = None
) -> bid.BidAdvice | call.CallAdvice:
    """Which card the human should pick or, in an open auction, what to call."""
    view, samples = sitting.bid_view(HUMAN), STRENGTHS["hint"].samples
    if sitting.game.bids_are_cards:
        samples = samples or bid.DEFAULT_SAMPLES
        return bid.advise_bid(view, samples=samples, threads=threads, on_progress=on_progress)
    samples = samples or call.DEFAULT_SAMPLES
    return call.advise_call(view, samples=samples, threads=threads, on_progress=on_progress)


def card_advice(
    sitting: Sitting,
    threads: int | None = 1,
    memory_mb: int = DEFAULT_MEMORY_MB,
    on_progress: Callable[[float], object] | None = None,
) -> Hint:
    """Which card the human should play."""
    _, seconds, samples = STRENGTHS["hint"]
    return advise_card(
        sitting.seat_view(HUMAN),
        seconds=seconds,
        samples=samples,
        threads=threads,
        memory_mb=memory_mb,
        on_progress=on_progress,
    )


def _player(sitting: Sitting, seat: Seat) -> Player:
    name, seconds, samples = STRENGTHS["partner" if seat is sitting.partner else sitting.level]
    return BUILT_IN[name](Thinking(seconds, samples, sitting.seed))
