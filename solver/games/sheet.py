"""The score of a whole game or rubber, hand by hand."""

from __future__ import annotations

from dataclasses import dataclass

from ..deal import Deal
from ..errors import WhistError
from ..seats import Side, Tricks
from .game import Contract, Game
from .score import LOVE_ALL, Score


@dataclass(frozen=True, slots=True)
class Entry:
    """One hand. `total` is the game's score after it, and `game_winner` who won by it."""

    contract: Contract
    tricks: Tricks
    score: Score
    total: Score
    game_winner: Side | None


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    """The hands of one match: a game, or a rubber where the rules have one."""

    game: Game
    entries: tuple[Entry, ...] = ()

    @property
    def standing(self) -> Score:
        """The score from which the next hand starts. No points carry over to a new game."""
        if not self.entries or self.entries[-1].game_winner:
            return LOVE_ALL
        return self.entries[-1].total

    @property
    def games_won(self) -> Score:
        return Score(*(sum(entry.game_winner is side for entry in self.entries) for side in Side))

    @property
    def winner(self) -> Side | None:
        """The side that has won the match, if it is over."""
        won = self.games_won
        return next((side for side in Side if won.of(side) >= self.game.games_to_win), None)

    def add(self, contract: Contract, tricks: Tricks, deal: Deal | None = None) -> ScoreSheet:
        """The sheet with one more hand."""
        if self.winner:
            raise WhistError(f"{self.winner.full_name} have already won. Start a new sheet.")
        if contract.game != self.game:
            raise WhistError("The game or its house rules differ from those of the hands before.")
        score = contract.score(tricks, deal, self.standing)
        total = self.standing.plus(score)
        winner = next((side for side in Side if total.of(side) >= self.game.game_to), None)
        entry = Entry(contract, tricks, score, total, winner)
        return ScoreSheet(self.game, (*self.entries, entry))
