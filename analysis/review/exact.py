"""Where the tricks and points of a played hand went, with all four hands seen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from whistsolver.analysis.printing import printed
from whistsolver.cards import Card, Suit
from whistsolver.deal import Deal, is_whole
from whistsolver.games import BidChoice, Contract, Score
from whistsolver.games.score import LOVE_ALL
from whistsolver.position import Mode, Position
from whistsolver.search.deadline import Deadline, Timeout
from whistsolver.search.solver import Solver
from whistsolver.seats import Seat, Tricks


@dataclass(frozen=True, slots=True)
class PlayVerdict:
    """What one card cost its own side, double dummy.

    `points_lost` is None where the hand has no score. `better` lists the cards that would have
    cost nothing, if this one cost something. `tricks` is the result of best play after it.
    """

    seat: Seat
    card: Card
    lost: int
    points_lost: int | None
    better: tuple[Card, ...]
    tricks: Tricks


@dataclass(frozen=True, slots=True)
class BidVerdict:
    """A call that was made, beside what each call open to that seat was worth."""

    call: str
    choice: BidChoice

    @property
    def points_lost(self) -> int:
        return self.choice.cost(self.call)


@dataclass(frozen=True, slots=True)
class Review:
    """A verdict on each card. Where the play is cut short, `tricks` assumes best play after it."""

    position: Position
    plays: tuple[PlayVerdict, ...]
    tricks: Tricks
    best_tricks: Tricks
    score: Score | None
    best_score: Score | None

    def __repr__(self) -> str:
        """Only the cards that cost tricks."""
        rows = (
            [place // 4 + 1, play.seat, play.card, play.lost, " ".join(map(str, play.better))]
            for place, play in enumerate(self.plays)
            if play.lost
        )
        headline = f"Review: {self.tricks}, where best play gives {self.best_tricks}"
        return printed(headline, ["trick", "seat", "card", "lost", "better"], rows)


def review_play(
    end: Position,
    contract: Contract | None = None,
    *,
    solver: Solver | None = None,
    timeout: Timeout = None,
    on_play: Callable[[PlayVerdict], object] | None = None,
    standing: Score = LOVE_ALL,
) -> Review:
    """Judge every card played in `end`. With a contract, count points as well as tricks.

    `standing` is the game's score before the hand, on which honours depend.
    """
    solver, deadline = solver or Solver(), Deadline(timeout)
    position = end.start

    def score(tricks: Tricks) -> Score | None:
        if contract and contract.has_score and is_whole(end.deal):
            return contract.score(tricks, end.deal, standing)
        return None

    best = before = solver.tricks(position, timeout=deadline)
    plays = []
    for card in end.played:
        seat, following = position.to_play, position.play(card)
        forced = len(position.legal_cards) == 1
        after = before if forced else solver.tricks(following, timeout=deadline)
        # The other cards matter only where this one erred.
        others = {} if after == before else solver.card_values(position, timeout=deadline)
        was, now, side = score(before), score(after), end.rules.side_of(seat)
        plays.append(
            PlayVerdict(
                seat,
                card,
                lost=abs(before[0] - after[0]),
                points_lost=was.net(side) - now.net(side) if was and now else None,
                better=tuple(other for other, value in others.items() if value == before),
                tricks=after,
            )
        )
        if on_play:
            on_play(plays[-1])
        position, before = following, after
    return Review(end, tuple(plays), before, best, score(before), score(best))


def review_bids(
    deal: Deal,
    contract: Contract,
    *,
    solver: Solver | None = None,
    timeout: Timeout = None,
) -> tuple[BidVerdict, ...]:
    """Judge each call that led to `contract`, supposing best bids and best play after it."""
    if not contract.calls or not is_whole(deal):
        return ()
    searcher, deadline = solver or Solver(), Deadline(timeout)

    @cache
    def tricks_of(mode: Mode, trump: Suit | None, leader: Seat) -> Tricks:
        return searcher.tricks(Position(deal, leader, mode, trump), timeout=deadline)

    choices = {c.seat: c for c in contract.game.bid_values(deal, contract.dealer, tricks_of)}
    return tuple(BidVerdict(call, choices[seat]) for seat, call in contract.calls if choices)
