"""A review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whistsolver import Tricks
from whistsolver.analysis.review.lesson import Lesson
from whistsolver.analysis.review.report import Report, player_of
from whistsolver.games import Contract, Score
from whistsolver.games.game import board_rules
from whistsolver.games.score import LOVE_ALL
from whistsolver.language import ENGLISH, Reader

from .reasons import reasons_json
from .shared import score_json
from .why import why_json

if TYPE_CHECKING:
    from whistsolver.analysis.review.luck import LuckVerdict


def report_json(report: Report, reader: Reader = ENGLISH) -> dict[str, object]:
    review, terms = report.review, _terms_json(report.contract)
    if report.is_passed_out:
        nothing = LOVE_ALL._asdict()
        empty: dict[str, object] = {"lessons": [], "plays": []}
        return terms | {"complete": True, **empty, "tricks": nothing, "score": nothing}
    if review is None:
        return {"lessons": [], "plays": [], "tricks": None, "score": None}
    from_here = _result_json(review.tricks, review.score)
    score = report.seat_scores or report.claim_score or review.score
    return {
        **terms,
        "complete": review.position.is_over,
        "lessons": [_lesson_json(lesson, reader) for lesson in report.lessons],
        "plays": [
            {
                "seat": str(play.seat),
                "player": str(player_of(play, report.contract)),
                "card": str(play.card),
                "lost": play.lost,
                "points_lost": play.points_lost,
                "better": list(map(str, play.better)),
                "verdict": _luck_json(report.luck.get(play.card), reader),
                "why": why_json(why, reader) if (why := report.whys.get(play.card)) else None,
            }
            for play in review.plays
        ],
        "tricks": (report.claim or review.tricks)._asdict(),
        "score": score_json(score),
        "claim": {"best_play": from_here} if report.claim else None,
        "best_play": _result_json(review.best_tricks, review.best_score),
        "bids": [
            {
                "seat": str(bid.choice.seat),
                "call": bid.call,
                "points_lost": bid.points_lost,
                "scores": {call: score._asdict() for call, score in bid.choice.scores.items()},
            }
            for bid in report.bids
        ],
    }


def _lesson_json(lesson: Lesson, reader: Reader) -> dict[str, object]:
    return {
        "kind": "card" if lesson.card else "bid",
        "seat": str(lesson.seat),
        "card": lesson.card and str(lesson.card),
        "play": lesson.place,
        "call": lesson.call,
        "points_lost": lesson.points_lost,
        "headline": reader.write(lesson.headline),
        "reasons": list(map(reader.write, lesson.reasons)),
        "text": reader.write(lesson),
    }


def _luck_json(luck: LuckVerdict | None, reader: Reader) -> dict[str, object] | None:
    if luck is None:
        return None
    return {
        "kind": luck.kind,
        "advised": str(luck.advised),
        "cost": luck.cost,
        "error": luck.error,
        "reasons": reasons_json(luck.reasons, reader),
    }


def _terms_json(contract: Contract | None) -> dict[str, object]:
    if contract is None or contract.name is None:
        return {}
    declarer = contract.bidder and str(contract.bidder)
    return {"contract": contract.name, "declarer": declarer, **board_rules(contract.game)}


def _result_json(tricks: Tricks, score: Score | None) -> dict[str, object]:
    return {"tricks": tricks._asdict(), "score": score_json(score)}
