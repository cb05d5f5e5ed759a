"""A review."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from whistsolver.analysis.review.lesson import player_of
from whistsolver.analysis.review.report import Report
from whistsolver.analysis.review.verdict import VerdictKind
from whistsolver.games import Contract
from whistsolver.games.score import LOVE_ALL
from whistsolver.language import ENGLISH, Reader

from .document import Document, Words, always, at, if_any, itself, spread
from .reasons import ReasonJson
from .shared import BoardRulesJson, Pair, ScoreJson, TricksJson
from .why import WhyJson

_Points = Annotated[float, partial(round, ndigits=4)]


class EstimateJson(Document):
    """A choice beside the one advised from its player's own view. `cost` is an estimate."""

    kind: VerdictKind
    advised: str
    cost: float
    error: float


class LuckJson(EstimateJson):
    reasons: list[ReasonJson]


class PlayVerdictJson(Document):
    """A card of `seat`'s, which `player` chose."""

    seat: str
    player: str
    card: str
    lost: int
    points_lost: int | None
    better: list[str]
    verdict: LuckJson | None
    why: WhyJson | None

    @classmethod
    def each_in(cls, report: Report, reader: Reader) -> Iterator[PlayVerdictJson]:
        for play in report.review.plays if report.review else ():
            luck, why = report.luck.get(play.card), report.whys.get(play.card)
            yield cls(play, reader, player=player_of(play, report.contract), verdict=luck, why=why)


class LessonJson(Document):
    """A card, with its index in `plays`, or a call. `text` is the headline and the reasons."""

    kind: Literal["card", "bid"] = at(lambda lesson: "card" if lesson.card else "bid")
    seat: str
    card: str | None
    play: int | None = at("place")
    call: str | None
    points_lost: int | None
    cost: float | None
    theme: str | None = at("topic")
    headline: Words
    reasons: list[Words]
    text: Words = at(itself)


class BidVerdictJson(Document):
    seat: str = at("choice.seat")
    call: str
    points_lost: int | None
    scores: dict[str, Pair] = at("choice.scores")
    verdict: EstimateJson | None


def _bids(report: Report) -> list[BidVerdictJson]:
    """The calls of an open auction have no exact values, and are listed once they are judged."""
    if not report.bids:
        return [BidVerdictJson((each.seat, each.call, None, {}, each)) for each in report.calls]
    verdicts = {call.seat: call for call in report.calls}
    return [BidVerdictJson(bid, verdict=verdicts.get(bid.choice.seat)) for bid in report.bids]


class WeaknessJson(Document):
    """The mistakes of one theme. The `worst` is in that `hand` of `by_hand`."""

    theme: str = at("topic")
    name: Words = at("topic")
    mistakes: int
    cost: _Points
    hand: int = at("place")
    worst: LessonJson


class HandCostJson(Document):
    file: str | None
    board: str | None
    cost: _Points
    luck: _Points
    mistakes: Annotated[int, len]


class SummaryJson(Document):
    """`cost`, its `error` and `luck` are points a hand."""

    game: str = at("game.name")
    hands: Annotated[int, len]
    decisions: int
    mistakes: int
    cost: _Points
    error: _Points
    luck: _Points
    level: str
    level_name: Words = at("level")
    themes: dict[str, int] = at(lambda s: {each.topic: each.mistakes for each in s.weaknesses})
    weaknesses: list[WeaknessJson]
    by_hand: list[HandCostJson] = at("hands")


class PlayerJson(Document):
    """The summary of the game that a player has played most."""

    most: SummaryJson = spread(lambda games: games[0])
    other_games: list[SummaryJson] = at(lambda games: games[1:])


class CoachJson(Document):
    summary: dict[str, PlayerJson] = at("summaries")


class ResultJson(Document):
    tricks: TricksJson
    score: ScoreJson | None


class ClaimJson(Document):
    """The result of best play from where the record stops."""

    best_play: ResultJson = at(itself)


class ReviewJson(Document):
    """Of a hand that was played. With a `claim`, `tricks` and `score` are those claimed."""

    complete: bool = at("review.position.is_over")
    lessons: list[LessonJson]
    tricks: TricksJson = at(lambda report: report.claim or report.review.tricks)
    score: ScoreJson | None = at(lambda r: r.seat_scores or r.claim_score or r.review.score)
    claim: ClaimJson | None = at(lambda report: report.claim and report.review)
    best_play: ResultJson = at(lambda r: (r.review.best_tricks, r.review.best_score))
    bids: list[BidVerdictJson] = at(_bids)


class TermsJson(Document):
    contract: str = at("name")
    declarer: str | None = at("bidder")
    rules: BoardRulesJson = spread("game")


def _named_contract(report: Report) -> Contract | None:
    return report.contract if report.contract and report.contract.name else None


class ReportJson(Document):
    terms: TermsJson = spread(_named_contract)
    review: ReviewJson = spread(itself)
    plays: list[PlayVerdictJson]


class UnplayedJson(Document):
    """A deal that was passed out, or a review that was stopped before it had anything to say."""

    terms: TermsJson = spread(lambda report: report.is_passed_out and _named_contract(report))
    complete: bool = if_any("is_passed_out")
    lessons: list[LessonJson] = always([])
    plays: list[PlayVerdictJson] = always([])
    tricks: Pair | None = at(lambda report: LOVE_ALL if report.is_passed_out else None)
    score: Pair | None = at(lambda report: LOVE_ALL if report.is_passed_out else None)


def report_json(report: Report, reader: Reader = ENGLISH) -> Document:
    if report.is_passed_out or report.review is None:
        return UnplayedJson(report)
    return ReportJson(report, reader, plays=PlayVerdictJson.each_in(report, reader))
