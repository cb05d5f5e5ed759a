"""A simulation's result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from whistsolver.analysis.advice.payoffs import POINTS, TRICKS
from whistsolver.analysis.simulation.distribution import Averages, Distribution
from whistsolver.analysis.simulation.study import Study

from .advice import small_cards_json


def study_json(study: Study, distributions: Sequence[Distribution]) -> dict[str, Any]:
    hidden = {
        str(each.contract.mode): {"estimate": True, **_distribution_json(each.hidden)}
        for each in distributions
        if each.hidden
    }
    return {
        "game": study.contracts[0].game.name,
        "seat": str(study.seat),
        "holds": {str(seat): str(hand) for seat, hand in study.known.items()},
        "shows": {str(seat): str(ranges) for seat, ranges in study.ranges.items()},
        "seed": study.seed,
        "deals": distributions[0].deals,
        "results": {
            str(distribution.contract.mode): _distribution_json(distribution)
            for distribution in distributions
        },
        **({"hidden": hidden} if hidden else {}),
        **small_cards_json(study.small_cards),
    }


def _distribution_json(distribution: Distribution) -> dict[str, Any]:
    contract = distribution.contract
    document = {
        "contract": contract.name,
        "bidder": contract.bidder and str(contract.bidder),
        "trump": contract.trump and str(contract.trump),
        "leader": str(distribution.leader),
        **_averages_json(distribution.averages),
        "histogram": {
            "tricks": distribution.histogram(TRICKS),
            "points": distribution.histogram(POINTS),
        },
    }
    if distribution.leads:
        document["leads"] = {
            str(card): _averages_json(averages) | {"behind": behind._asdict()}
            for card, (averages, behind) in distribution.by_lead().items()
        }
    return document


def _averages_json(averages: Averages) -> dict[str, Any]:
    return {name: estimate._asdict() for name, estimate in averages._asdict().items()}
