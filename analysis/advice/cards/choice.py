"""Picking the card to advise, once every card has its averages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whistsolver.analysis.advice.belief import STANDARD_ERRORS
from whistsolver.analysis.advice.payoffs import GAME, POINTS, TRICKS, WIN, Payoffs
from whistsolver.analysis.advice.tally import Tally
from whistsolver.analysis.deals.arrays import Floats
from whistsolver.cards import Card
from whistsolver.search.habits import HabitualCard

from .hint import Outlook


class Trust(NamedTuple):
    """By how many points two witnesses are off about the difference between two cards.

    The policy's error is that at the first trick, and is multiplied by `growth` with each one,
    since it cannot count out a hand. The model's is what is left however many layouts there are.
    """

    policy_error: float
    growth: float
    model_error: float


# `python -m benchmarks.strength.judged.fit_choice` fits these.
TRUST = Trust(policy_error=0.14, growth=1.7, model_error=0.12)
# So that the policy and its maxims, and not noise, choose between cards that are all but equal.
_LEAST_SHARE = 0.04
# No card is advised that is clearly behind another, and by more points than this.
MOST_BEHIND = 0.05
_DIGITS = 9


class Opinion(NamedTuple):
    """The policy's score of each move, after so many tricks."""

    scores: Floats
    tricks_played: int
    trust: Trust = TRUST

    @property
    def favourite(self) -> int:
        return int(self.scores.argmax())

    @property
    def error(self) -> float:
        return self.trust.policy_error * self.trust.growth**self.tricks_played

    def blended(self, points: Floats, errors: Floats) -> Floats:
        """Each move's gain over the favourite, by both witnesses. `errors` are those of `points`
        less the favourite's."""
        measured, expected = points - points[self.favourite], self.scores - self.scores.max()
        variances = errors**2 + self.trust.model_error**2
        share = np.maximum(variances / (variances + self.error**2), _LEAST_SHARE)
        gains: Floats = measured + share * (expected - measured)
        return gains


def choose(
    moves: Sequence[HabitualCard],
    opinion: Opinion | None,
    payoffs: Payoffs,
    tally: Tally,
    eligible: NDArray[np.bool_] | None = None,
) -> tuple[dict[Card, Outlook], tuple[Card, ...]]:
    """Every card's outlook, the advised one first, and the cards that are close to it.

    `moves` are the tally's columns, the most habitual first. With an `opinion`, the policy is a
    second witness. Without, the card advised may be limited to the `eligible`.
    """
    # Rounding makes equal sums equal, in whatever order they were added.
    means = tally.means.round(_DIGITS)
    worth = means[:, payoffs.aim]
    ranks = worth if eligible is None else np.where(eligible, worth, -np.inf)
    best = int(ranks.argmax()) if opinion is None else _with_policy(moves, opinion, payoffs, tally)
    # When the game does not hang on the card, points still count.
    equals = ranks == ranks[best]
    best = int((equals & (means[:, POINTS] == means[equals, POINTS].max())).argmax())

    behind = (worth[best] - worth).round(_DIGITS)
    behind_errors = tally.errors(payoffs.aim, less=best).round(_DIGITS)
    behind_errors[best] = 0
    point_errors = tally.errors(POINTS).round(_DIGITS)
    win_errors = (tally.errors(WIN) * (eligible is None)).round(_DIGITS)
    outlooks, order = {}, {}
    for column, move in enumerate(moves):
        for card in move.run:
            order[card] = (column, abs(card.rank - move.card.rank))
            outlooks[card] = Outlook(
                tricks=float(means[column, TRICKS]),
                points=float(means[column, POINTS]),
                error=float(point_errors[column]),
                win=float(means[column, WIN]),
                win_error=float(win_errors[column]),
                game=float(means[column, GAME]) if payoffs.aim == GAME else None,
                behind=float(behind[column]),
                behind_error=float(behind_errors[column]),
            )
    advised = moves[best].card
    others = sorted(
        outlooks.keys() - {advised},
        key=lambda card: (outlooks[card].behind, -outlooks[card].points, order[card]),
    )
    close = (card for card in others if outlooks[card].is_close)
    return {card: outlooks[card] for card in (advised, *others)}, tuple(close)


def contenders(opinion: Opinion, payoffs: Payoffs, tally: Tally) -> NDArray[np.bool_]:
    """The cards that more layouts may yet show to be the one to advise."""
    point = _worth_of_a_point(payoffs)
    points = tally.means[:, payoffs.aim] / point
    gains = opinion.blended(points, tally.errors(payoffs.aim, opinion.favourite) / point)
    errors = tally.errors(payoffs.aim, best := int(gains.argmax())) / point
    # The policy settles some of the doubt.
    doubts = errors * opinion.error / np.hypot(errors, opinion.error)
    is_in_doubt: NDArray[np.bool_] = gains[best] - gains <= STANDARD_ERRORS * doubts + MOST_BEHIND
    is_in_doubt[points >= points[best]] = True
    return is_in_doubt


def _with_policy(
    moves: Sequence[HabitualCard], opinion: Opinion, payoffs: Payoffs, tally: Tally
) -> int:
    """The policy and the habits decide only among cards that the figures leave in doubt."""
    point = _worth_of_a_point(payoffs)
    points = tally.means[:, payoffs.aim] / point

    def errors(less: int) -> Floats:
        return tally.errors(payoffs.aim, less) / point

    def is_sound(column: int) -> bool:
        margins = np.maximum(STANDARD_ERRORS * errors(column), MOST_BEHIND)
        return bool((points - points[column] <= margins).all())

    ranking = np.argsort(-opinion.blended(points, errors(opinion.favourite)), kind="stable")
    best = next(filter(is_sound, ranking.tolist()))
    if not moves[best].is_habitual:
        for column in ranking.tolist():
            move = moves[column]
            if move.is_habitual and move.card.suit is moves[best].card.suit and is_sound(column):
                return int(column)
    return int(best)


def _worth_of_a_point(payoffs: Payoffs) -> float:
    """Roughly what a point is in the measure that is maximised."""
    return max(
        float(np.ptp(payoffs.table[:, payoffs.aim]) / np.ptp(payoffs.table[:, POINTS])), 1e-6
    )
