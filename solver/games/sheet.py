"""The score of a whole game or rubber, hand by hand."""

from __future__ import annotations

from dataclasses import dataclass

from whistsolver.deal import Deal
from whistsolver.errors import WhistError
from whistsolver.language import phrase
from whistsolver.seats import BySeat, Seat, Side, Tricks

from .game import Contract, Game
from .score import Points


@dataclass(frozen=True, slots=True)
class Entry:
    """One hand. `total` is the game's score after it, and `game_winner` who won by it.

    `tricks`, `score` and `total` have a number for each of the game's `scorers`.
    """

    contract: Contract
    tricks: Tricks | BySeat
    score: Points
    total: Points
    game_winner: Side | Seat | None


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    """The hands of one match: a game, a rubber, or in bridge a running total that nobody wins."""

    game: Game
    entries: tuple[Entry, ...] = ()

    @property
    def standing(self) -> Points:
        """The score from which the next hand starts. No points carry over to a new game."""
        if not self.entries or self.entries[-1].game_winner:
            return self.game.love_all
        return self.entries[-1].total

    @property
    def games_won(self) -> Points:
        winners = [entry.game_winner for entry in self.entries]
        return self.game.love_all.plus(tuple(map(winners.count, self.game.scorers)))

    @property
    def winner(self) -> Side | Seat | None:
        """Who has won the match, if it is over."""
        return self._alone_ahead(self.games_won, self.game.games_to_win)

    def add(
        self, contract: Contract, tricks: Tricks | BySeat, deal: Deal | None = None
    ) -> ScoreSheet:
        """The sheet with one more hand. Tricks by seat will do in every game."""
        game, standing = self.game, self.standing
        if self.winner:
            raise WhistError(
                phrase("The match is over: {winner} won. Start a new sheet.", winner=self.winner)
            )
        if (contract.game.name, contract.game.rules_text) != (game.name, game.rules_text):
            raise WhistError(
                phrase("The game or its house rules differ from those of the hands before.")
            )
        if isinstance(tricks, BySeat):
            score = contract.settle(tricks, deal, standing)
            tricks = tricks if isinstance(score, BySeat) else contract.rules.by_side(tricks)
        elif isinstance(standing, BySeat):
            raise WhistError(phrase("The score of {game} needs each seat's own tricks.", game=game))
        else:
            score = contract.score(tricks, deal, standing)
        total = standing.plus(score)
        entry = Entry(contract, tricks, score, total, self._alone_ahead(total, game.game_to))
        return ScoreSheet(game, (*self.entries, entry))

    def _alone_ahead(self, points: Points, target: int) -> Side | Seat | None:
        best = max(points)
        if not self.game.games_to_win or best < target or points.count(best) > 1:
            return None
        return self.game.scorers[points.index(best)]
