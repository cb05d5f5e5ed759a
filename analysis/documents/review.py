"""A review."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from whistsolver import Seat, Tricks
from whistsolver.analysis.review.lesson import Lesson, player_of
from whistsolver.analysis.review.report import Report
from whistsolver.analysis.review.summary import PlayerSummary, Weakness
from whistsolver.analysis.review.verdict import CallVerdict, LuckVerdict
from whistsolver.games import Contract, Score
from whistsolver.games.game import board_rules
from whistsolver.games.score import LOVE_ALL
from whistsolver.language import ENGLISH, Reader

from .reasons import reasons_json
from .shared import score_json
from .why import why_json

_DIGITS = 4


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
        "bids": _bids_json(report),
    }


def summaries_json(
    summaries: Mapping[Seat | str, Sequence[PlayerSummary]], reader: Reader = ENGLISH
) -> dict[str, object]:
    return {
        str(who): summary_json(most, reader)
        | {"other_games": [summary_json(each, reader) for each in others]}
        for who, (most, *others) in summaries.items()
    }


def summary_json(summary: PlayerSummary, reader: Reader = ENGLISH) -> dict[str, object]:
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


def _weakness_json(weakness: Weakness, reader: Reader) -> dict[str, object]:
    return {
        "theme": str(weakness.topic),
        "name": reader.write(weakness.topic),
        "mistakes": weakness.mistakes,
        "cost": round(weakness.cost, _DIGITS),
        "hand": weakness.place,
        "worst": _lesson_json(weakness.worst, reader),
    }


def _bids_json(report: Report) -> list[dict[str, object]]:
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
            "scores": {call: score._asdict() for call, score in bid.choice.scores.items()},
            "verdict": verdicts.get(bid.choice.seat),
        }
        for bid in report.bids
    ]


def _verdict_json(verdict: CallVerdict | LuckVerdict) -> dict[str, object]:
    return {
        "kind": verdict.kind,
        "advised": str(verdict.advised),
        "cost": verdict.cost,
        "error": verdict.error,
    }


def _lesson_json(lesson: Lesson, reader: Reader) -> dict[str, object]:
    return {
        "kind": "card" if lesson.card else "bid",
        "seat": str(lesson.seat),
        "card": lesson.card and str(lesson.card),
        "play": lesson.place,
        "call": lesson.call,
        "points_lost": lesson.points_lost,
        "cost": lesson.cost,
        "theme": lesson.topic and str(lesson.topic),
        "headline": reader.write(lesson.headline),
        "reasons": list(map(reader.write, lesson.reasons)),
        "text": reader.write(lesson),
    }


def _luck_json(luck: LuckVerdict | None, reader: Reader) -> dict[str, object] | None:
    if luck is None:
        return None
    return _verdict_json(luck) | {"reasons": reasons_json(luck.reasons, reader)}


def _terms_json(contract: Contract | None) -> dict[str, object]:
    if contract is None or contract.name is None:
        return {}
    declarer = contract.bidder and str(contract.bidder)
    return {"contract": contract.name, "declarer": declarer, **board_rules(contract.game)}


def _result_json(tricks: Tricks, score: Score | None) -> dict[str, object]:
    return {"tricks": tricks._asdict(), "score": score_json(score)}
