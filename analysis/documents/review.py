"""A review."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from whistsolver import Seat, Tricks
from whistsolver.analysis.review.exact import PlayVerdict
from whistsolver.analysis.review.lesson import Lesson, player_of
from whistsolver.analysis.review.report import Report
from whistsolver.analysis.review.summary import PlayerSummary, Weakness
from whistsolver.analysis.review.verdict import CallVerdict, LuckVerdict, VerdictKind
from whistsolver.games import Contract, Score
from whistsolver.games.game import board_rules
from whistsolver.games.score import LOVE_ALL
from whistsolver.language import ENGLISH, Reader

from .reasons import ReasonJson, reasons_json
from .shared import Pair, ScoreJson, TricksJson, pair_json, score_json, sides_json
from .why import WhyJson, why_json

_DIGITS = 4


class EstimateJson(TypedDict):
    """A choice beside the one advised from its player's own view. `cost` is an estimate."""

    kind: VerdictKind
    advised: str
    cost: float
    error: float


class LuckJson(EstimateJson):
    reasons: list[ReasonJson]


class PlayVerdictJson(TypedDict):
    """A card of `seat`'s, which `player` chose."""

    seat: str
    player: str
    card: str
    lost: int
    points_lost: int | None
    better: list[str]
    verdict: LuckJson | None
    why: WhyJson | None


class LessonJson(TypedDict):
    """A card, with its index in `plays`, or a call. `text` is the headline and the reasons."""

    kind: Literal["card", "bid"]
    seat: str
    card: str | None
    play: int | None
    call: str | None
    points_lost: int | None
    cost: float | None
    theme: str | None
    headline: str
    reasons: list[str]
    text: str


class BidVerdictJson(TypedDict):
    seat: str
    call: str
    points_lost: int | None
    scores: dict[str, Pair]
    verdict: EstimateJson | None


class WeaknessJson(TypedDict):
    """The mistakes of one theme. The `worst` is in that `hand` of `by_hand`."""

    theme: str
    name: str
    mistakes: int
    cost: float
    hand: int
    worst: LessonJson


class HandCostJson(TypedDict):
    file: str | None
    board: str | None
    cost: float
    luck: float
    mistakes: int


class SummaryJson(TypedDict):
    """`cost`, its `error` and `luck` are points a hand."""

    game: str
    hands: int
    decisions: int
    mistakes: int
    cost: float
    error: float
    luck: float
    level: str
    level_name: str
    themes: dict[str, int]
    weaknesses: list[WeaknessJson]
    by_hand: list[HandCostJson]


class ResultJson(TypedDict):
    tricks: TricksJson
    score: ScoreJson | None


class ClaimJson(TypedDict):
    """The result of best play from where the record stops."""

    best_play: ResultJson


class ReviewJson(ResultJson):
    """With a `claim`, `tricks` and `score` are those that were claimed."""

    complete: bool
    lessons: list[LessonJson]
    claim: ClaimJson | None
    best_play: ResultJson
    bids: list[BidVerdictJson]


def report_json(report: Report, reader: Reader = ENGLISH) -> dict[str, object]:
    review, terms = report.review, _terms_json(report.contract)
    if report.is_passed_out:
        nothing = LOVE_ALL._asdict()
        empty: dict[str, object] = {"lessons": [], "plays": []}
        return terms | {"complete": True, **empty, "tricks": nothing, "score": nothing}
    if review is None:
        return {"lessons": [], "plays": [], "tricks": None, "score": None}
    plays = [play_json(play, report, reader) for play in review.plays]
    return {**terms, **review_json(report, reader), "plays": plays}


def review_json(report: Report, reader: Reader) -> ReviewJson:
    """All but the plays, of a hand that was played."""
    review = report.review
    assert review is not None
    from_here = _result_json(review.tricks, review.score)
    return {
        "complete": review.position.is_over,
        "lessons": [_lesson_json(lesson, reader) for lesson in report.lessons],
        "tricks": sides_json(report.claim or review.tricks),
        "score": score_json(report.seat_scores or report.claim_score or review.score),
        "claim": {"best_play": from_here} if report.claim else None,
        "best_play": _result_json(review.best_tricks, review.best_score),
        "bids": _bids_json(report),
    }


def play_json(play: PlayVerdict, report: Report, reader: Reader) -> PlayVerdictJson:
    return {
        "seat": str(play.seat),
        "player": str(player_of(play, report.contract)),
        "card": str(play.card),
        "lost": play.lost,
        "points_lost": play.points_lost,
        "better": list(map(str, play.better)),
        "verdict": _luck_json(report.luck.get(play.card), reader),
        "why": why_json(why, reader) if (why := report.whys.get(play.card)) else None,
    }


def summaries_json(
    summaries: Mapping[Seat | str, Sequence[PlayerSummary]], reader: Reader = ENGLISH
) -> dict[str, object]:
    return {
        str(who): {
            **summary_json(most, reader),
            "other_games": [summary_json(each, reader) for each in others],
        }
        for who, (most, *others) in summaries.items()
    }


def summary_json(summary: PlayerSummary, reader: Reader = ENGLISH) -> SummaryJson:
    weaknesses = summary.weaknesses
    return {
        "game": summary.game.name,
        "hands": len(summary.hands),
        "decisions": summary.decisions,
        "mistakes": summary.mistakes,
        "cost": round(summary.cost, _DIGITS),
        "error": round(summary.error, _DIGITS),
        "luck": round(summary.luck, _DIGITS),
        "level": str(summary.level),
        "level_name": reader.write(summary.level),
        "themes": {str(each.topic): each.mistakes for each in weaknesses},
        "weaknesses": [_weakness_json(each, reader) for each in weaknesses],
        "by_hand": [
            {
                "file": hand.file,
                "board": hand.board,
                "cost": round(hand.cost, _DIGITS),
                "luck": round(hand.luck, _DIGITS),
                "mistakes": len(hand.mistakes),
            }
            for hand in summary.hands
        ],
    }


def _weakness_json(weakness: Weakness, reader: Reader) -> WeaknessJson:
    return {
        "theme": str(weakness.topic),
        "name": reader.write(weakness.topic),
        "mistakes": weakness.mistakes,
        "cost": round(weakness.cost, _DIGITS),
        "hand": weakness.place,
        "worst": _lesson_json(weakness.worst, reader),
    }


def _bids_json(report: Report) -> list[BidVerdictJson]:
    """The calls of an open auction have no exact values, and are listed once they are judged."""
    if not report.bids:
        return [
            {
                "seat": str(call.seat),
                "call": call.call,
                "points_lost": None,
                "scores": {},
                "verdict": _verdict_json(call),
            }
            for call in report.calls
        ]
    verdicts = {call.seat: _verdict_json(call) for call in report.calls}
    return [
        {
            "seat": str(bid.choice.seat),
            "call": bid.call,
            "points_lost": bid.points_lost,
            "scores": {call: pair_json(score) for call, score in bid.choice.scores.items()},
            "verdict": verdicts.get(bid.choice.seat),
        }
        for bid in report.bids
    ]


def _verdict_json(verdict: CallVerdict | LuckVerdict) -> EstimateJson:
    return {
        "kind": verdict.kind,
        "advised": str(verdict.advised),
        "cost": verdict.cost,
        "error": verdict.error,
    }


def _lesson_json(lesson: Lesson, reader: Reader) -> LessonJson:
    return {
        "kind": "card" if lesson.card else "bid",
        "seat": str(lesson.seat),
        "card": str(lesson.card) if lesson.card else None,
        "play": lesson.place,
        "call": lesson.call,
        "points_lost": lesson.points_lost,
        "cost": lesson.cost,
        "theme": lesson.topic and str(lesson.topic),
        "headline": reader.write(lesson.headline),
        "reasons": list(map(reader.write, lesson.reasons)),
        "text": reader.write(lesson),
    }


def _luck_json(luck: LuckVerdict | None, reader: Reader) -> LuckJson | None:
    if luck is None:
        return None
    return {**_verdict_json(luck), "reasons": reasons_json(luck.reasons, reader)}


def _terms_json(contract: Contract | None) -> dict[str, object]:
    if contract is None or contract.name is None:
        return {}
    declarer = contract.bidder and str(contract.bidder)
    return {"contract": contract.name, "declarer": declarer, **board_rules(contract.game)}


def _result_json(tricks: Tricks, score: Score | None) -> ResultJson:
    return {"tricks": sides_json(tricks), "score": score_json(score)}
