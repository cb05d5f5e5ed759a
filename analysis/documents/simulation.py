"""A simulation's result."""

from __future__ import annotations

from collections.abc import Sequence

from whistsolver.analysis.advice.payoffs import POINTS, TRICKS
from whistsolver.analysis.simulation.distribution import Distribution
from whistsolver.analysis.simulation.study import Study

from .document import Document, always, at, if_any, itself, spread


class MeanJson(Document):
    mean: float
    interval: tuple[float, float] | None


class AveragesJson(Document):
    tricks: MeanJson
    points: MeanJson
    win: MeanJson


class LeadJson(Document):
    averages: AveragesJson = spread()
    behind: MeanJson


class HistogramJson(Document):
    tricks: dict[int, int] = at(lambda distribution: distribution.histogram(TRICKS))
    points: dict[int, int] = at(lambda distribution: distribution.histogram(POINTS))


class DistributionJson(Document):
    contract: str | None = at("contract.name")
    bidder: str | None = at("contract.bidder")
    trump: str | None = at("contract.trump")
    leader: str
    averages: AveragesJson = spread()
    histogram: HistogramJson = at(itself)
    leads: dict[str, LeadJson] = at(Distribution.by_lead, when="leads")


class HiddenJson(Document):
    estimate: bool = always(True)
    hidden: DistributionJson = spread()


class StudyJson(Document):
    game: str = at(lambda study: study.contracts[0].game.name)
    seat: str
    holds: dict[str, str] = at("known")
    shows: dict[str, str] = at("ranges")
    seed: int
    deals: int
    results: dict[str, DistributionJson]
    hidden: dict[str, HiddenJson] = if_any()
    small_cards: list[str] = if_any()


def study_json(study: Study, distributions: Sequence[Distribution]) -> StudyJson:
    results = {each.contract.mode: each for each in distributions}
    hidden = {mode: each for mode, each in results.items() if each.hidden}
    return StudyJson(study, deals=distributions[0].deals, results=results, hidden=hidden)
