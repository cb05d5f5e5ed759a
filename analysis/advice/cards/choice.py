"""Picking the card to advise, once every card has its averages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from whistsolver.analysis.advice.method import Method
from whistsolver.analysis.advice.payoffs import GAME, POINTS, TRICKS, WIN, Payoffs
from whistsolver.analysis.advice.tally import Tally, Trial
from whistsolver.analysis.deals.arrays import Floats
from whistsolver.cards import Card, Hand
from whistsolver.search.natural_card import NaturalCard

from .hint import Outlook

# The policy's opinion of the difference between two good cards is off by about this many points.
_POLICY_ERROR = 0.18
# However many layouts there are, real players differ from ours by about this much.
_MODEL_ERROR = 0.07
# In a playout nobody is misled by an odd card, so its oddness counts this many times over.
_ODDNESS = 2
# Playouts may favour a card by this many points through a mere quirk of the policy.
_QUIRK = 0.02
_FEWEST_LAYOUTS_TO_SHOW_A_TIE = 30
_DIGITS = 9


def choose(
    naturals: Sequence[NaturalCard],
    method: Method,
    runs: Mapping[Hand, float],
    payoffs: Payoffs,
    tally: Tally,
    searched: Trial | None,
    is_exact: bool,
) -> tuple[dict[Card, Outlook], tuple[Card, ...]]:
    """Every card's outlook, the advised one first, and the cards that are close to it."""
    # Rounding makes equal sums equal, in whatever order they were added.
    means = tally.means.round(_DIGITS)
    worth = means[:, payoffs.aim]
    oddness = {
        card: (place, abs(card.rank - each.card.rank))
        for place, each in enumerate(naturals)
        for card in each.run
    }
    natural = [min(run, key=oddness.__getitem__) for run in runs]

    top = int(worth.argmax())
    point = _worth_of_a_point(payoffs)
    if method.asks_policy and not is_exact:
        errors = tally.errors(payoffs.aim, less=_favourite(runs))
        top = int(_with_policy(worth / point, errors / point, runs, naturals).argmax())

    # When the game does not hang on the card, points still count.
    equals = worth == worth[top]
    equals &= means[:, POINTS] == means[equals, POINTS].max()
    if searched and len(searched.results) >= _FEWEST_LAYOUTS_TO_SHOW_A_TIE and searched.share < 1:
        top = int(equals.argmax())
        same = (searched.results == searched.results[:, top, None]).all(axis=0)
        same &= means[:, POINTS] >= means[top, POINTS] - _QUIRK
        equals |= same & (worth >= worth[top] - _QUIRK * point)
    best = min(np.flatnonzero(equals).tolist(), key=lambda run: oddness[natural[run]])

    behind = (worth[best] - worth).round(_DIGITS)
    behind_errors = tally.errors(payoffs.aim, less=best).round(_DIGITS)
    behind_errors[best] = 0
    point_errors = tally.errors(POINTS).round(_DIGITS)
    outlooks = {
        card: Outlook(
            tricks=float(means[run, TRICKS]),
            points=float(means[run, POINTS]),
            error=float(point_errors[run]),
            win=float(means[run, WIN]),
            game=float(means[run, GAME]) if payoffs.aim == GAME else None,
            behind=float(behind[run]),
            behind_error=float(behind_errors[run]),
        )
        for run, cards in enumerate(runs)
        for card in cards
    }
    advised = natural[best]
    others = sorted(
        outlooks.keys() - {advised},
        key=lambda card: (outlooks[card].behind, -outlooks[card].points, oddness[card]),
    )
    close = (c for c in others if outlooks[c].is_close)
    return {card: outlooks[card] for card in (advised, *others)}, tuple(close)


def _favourite(runs: Mapping[Hand, float]) -> int:
    return int(np.argmax(list(runs.values())))


def _with_policy(
    worth: Floats, errors: Floats, runs: Mapping[Hand, float], naturals: Sequence[NaturalCard]
) -> Floats:
    """Each card's gain over the policy's favourite, in points, with the policy as a second witness.

    Partner reads a card as the usual one, so another must first make up for its oddness.
    """
    oddness = {each.run: _ODDNESS * each.reluctance for each in naturals}
    measured, scores = worth - [oddness[run] for run in runs], np.array(list(runs.values()))
    measured, scores = measured - measured[_favourite(runs)], scores - scores.max()
    variances = errors**2 + _MODEL_ERROR**2
    gains: Floats = measured + (scores - measured) * variances / (variances + _POLICY_ERROR**2)
    return gains


def _worth_of_a_point(payoffs: Payoffs) -> float:
    """Roughly what a point is in the measure that is maximised."""
    return max(
        float(np.ptp(payoffs.table[:, payoffs.aim]) / np.ptp(payoffs.table[:, POINTS])), 1e-6
    )
