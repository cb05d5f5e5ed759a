"""A review as text and as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from whistsolver import Card, Position, Seat, Side, Tricks
from whistsolver.analysis.review import BidVerdict, PlayVerdict, Review
from whistsolver.games import Contract, Score

from .diagram import compass
from .render import Terminal, columns, plural

if TYPE_CHECKING:
    from whistsolver.analysis import LuckVerdict


@dataclass(frozen=True, slots=True)
class Report:
    """What `whist review` found. A `stop` may have come before the review, bids or luck."""

    contract: Contract | None
    review: Review | None = None
    bids: tuple[BidVerdict, ...] = ()
    luck: Mapping[Card, LuckVerdict] = field(default_factory=dict)
    stop: BaseException | None = None


def report_json(report: Report) -> dict[str, object]:
    review = report.review
    if review is None:
        return {"plays": [], "tricks": None, "score": None}
    return {
        "complete": review.position.is_over,
        "plays": [
            {
                "seat": str(play.seat),
                "card": str(play.card),
                "lost": play.lost,
                "points_lost": play.points_lost,
                "better": list(map(str, play.better)),
                "verdict": _luck_json(report.luck.get(play.card)),
            }
            for play in review.plays
        ],
        "tricks": _sides(review.tricks),
        "score": _sides(review.score),
        "best_play": {"tricks": _sides(review.best_tricks), "score": _sides(review.best_score)},
        "bids": [
            {
                "seat": str(bid.choice.seat),
                "call": bid.call,
                "points_lost": bid.points_lost,
                "scores": {call: _sides(score) for call, score in bid.choice.scores.items()},
            }
            for bid in report.bids
        ],
    }


def _luck_json(luck: LuckVerdict | None) -> dict[str, object] | None:
    if luck is None:
        return None
    return {
        "kind": luck.kind,
        "advised": str(luck.advised),
        "cost": luck.cost,
        "error": luck.error,
    }


def _sides(counts: Tricks | Score | None) -> dict[str, int] | None:
    return None if counts is None else {"ns": counts.ns, "ew": counts.ew}


def report_text(report: Report, terminal: Terminal) -> list[str]:
    review = report.review
    if review is None:
        return ["The play has not been judged."]
    end = review.position
    lines = [terminal.bold(_headline(report, review, terminal))]
    for part in (
        compass(Position(end.deal, end.leader).hand, terminal),
        _tricks(review, terminal),
        _results(review, terminal),
        _losses(review, terminal),
        _bids(report.bids, terminal),
    ):
        if part:
            lines += ["", *part]
    if not report.luck:
        return [*lines, "", "Every verdict assumes that all four hands are seen."]
    lines += ["", "The verdicts above assume that all four hands are seen.", ""]
    return [*lines, *_luck(review, report.luck, terminal)]


def _headline(report: Report, review: Review, terminal: Terminal) -> str:
    end = review.position
    trumps = f"{end.trump.full_name} as trumps" if end.trump else "no trumps"
    title = report.contract or f"{str(end.mode).capitalize()} with {trumps}"
    mistakes = sum(play.lost > 0 for play in review.plays)
    verdict = f"{plural(mistakes, 'card')} cost tricks" if mistakes else "No card cost a trick"
    if not end.played:
        verdict = "The record has no play"
    return f"{title}, {terminal.seat(end.leader)} to lead. {verdict}."


def _tricks(review: Review, terminal: Terminal) -> list[str]:
    end = review.position
    rows = [["Trick", "Lead", "Cards", "Won by", ""]]
    for number, trick in enumerate([*end.finished_tricks, end.trick], 1):
        plays = review.plays[4 * number - 4 : 4 * number]
        if not plays:
            break
        cards = " ".join(terminal.card(play.card) + ("?" if play.lost else " ") for play in plays)
        winner = terminal.seat(trick.winner) if trick.is_complete else ""
        first, *more = [_mistake(play, terminal) for play in plays if play.lost] or [""]
        rows.append([str(number), terminal.seat(trick.leader), cards, winner, first])
        rows += [["", "", "", "", remark] for remark in more]
    return columns(rows, "><<<<") if review.plays else []


def _mistake(play: PlayVerdict, terminal: Terminal) -> str:
    cost = plural(play.lost, "trick")
    if play.points_lost:
        cost += f", {plural(play.points_lost, 'point')}"
    who = f"{terminal.seat(play.seat)} {terminal.card(play.card)}"
    return f"{who} cost {cost}. Better: {terminal.cards(play.better)}"


def _luck(review: Review, luck: Mapping[Card, LuckVerdict], terminal: Terminal) -> list[str]:
    rows = [["Trick", "Card", "Verdict", "Advised", "Expected cost", "Std error"]]
    for place, play in enumerate(review.plays):
        if verdict := luck.get(play.card):
            figures = [f"{round(verdict.cost, 2) + 0.0:.2f}", f"{verdict.error:.2f}"]
            rows.append(
                [
                    str(place // 4 + 1),
                    f"{terminal.seat(play.seat)} {terminal.card(play.card)}",
                    verdict.kind,
                    terminal.card(verdict.advised),
                    *(["", ""] if verdict.advised == play.card else figures),
                ]
            )
    kinds = [verdict.kind for verdict in luck.values()]
    summary = (
        f"On what each player could know: {plural(kinds.count('mistake'), 'mistake')}, "
        f"{plural(kinds.count('bad luck'), 'case')} of bad luck"
        + (f", {kinds.count('unclear')} unclear." if "unclear" in kinds else ".")
    )
    return [
        terminal.bold(summary),
        "",
        *columns(rows, "><<<>>"),
        "",
        "These are estimates, in points. A mistake is a card clearly worse than the one advised.",
    ]


def _results(review: Review, terminal: Terminal) -> list[str]:
    def row(label: str, tricks: Tricks, score: Score | None) -> list[str]:
        points = {side: score.of(side) if score else 0 for side in Side}
        return [label] + [
            plural(tricks.of(side), "trick") + (f", scores {points[side]}" if points[side] else "")
            for side in Side
        ]

    played = "As played" if review.position.is_over else "With best play from here"
    rows = [["", *map(terminal.side, Side)]]
    if review.plays:
        rows.append(row(played, review.tricks, review.score))
    return columns([*rows, row("With best play", review.best_tricks, review.best_score)], "<<<")


def _losses(review: Review, terminal: Terminal) -> list[str]:
    if not any(play.lost for play in review.plays):
        return []
    tricks, points = zip(*map(review.losses, Seat), strict=True)
    rows = [["Lost by", *map(terminal.seat, Seat)], ["Tricks", *map(str, tricks)]]
    if review.score is not None:
        rows.append(["Points", *map(str, points)])
    return columns(rows, "<>>>>")


def _bids(bids: tuple[BidVerdict, ...], terminal: Terminal) -> list[str]:
    rows = [["Bid", "Shown", "Points for that side", ""]]
    for bid in bids:
        choice = bid.choice
        worth = (f"{call} {score.net(choice.seat.side):+}" for call, score in choice.scores.items())
        if choice.is_forced:
            verdict = "forced"
        else:
            verdict = f"cost {bid.points_lost}" if bid.points_lost else terminal.good("best")
        rows.append([terminal.seat(choice.seat), bid.call, ", ".join(worth), verdict])
    return columns(rows, "<<<<") if bids else []
