"""A review as text and as JSON."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whistsolver import Role, Seat, Tricks
from whistsolver.analysis.documents.shared import score_json
from whistsolver.analysis.review.exact import BidVerdict, PlayVerdict, Review
from whistsolver.analysis.review.report import Report, player_of
from whistsolver.cli.terminal.screen import Terminal, columns, plural
from whistsolver.cli.text.diagram import compass
from whistsolver.cli.text.points import board_text, score_text, strain_text, with_seat_names
from whistsolver.games import Contract, Score
from whistsolver.games.score import LOVE_ALL

if TYPE_CHECKING:
    pass

_AS_A_TEAM = (
    "A card's cost takes the other three for a team against the declarer, whose points it counts.",
    "At the table, each of the three plays for their own tricks.",
)


def _who(play: PlayVerdict, contract: Contract | None, terminal: Terminal) -> str:
    player = player_of(play, contract)
    from_dummy = "" if player is play.seat else " from dummy"
    return f"{terminal.seat(player)} {terminal.card(play.card)}{from_dummy}"


def report_text(report: Report, terminal: Terminal) -> list[str]:
    review, contract = report.review, report.contract
    if report.is_passed_out:
        return [terminal.bold(f"{contract}. {score_text(LOVE_ALL, terminal)}.")]
    if review is None:
        return ["The play has not been judged."]
    end = review.position
    lines = [terminal.bold(_headline(report, review, terminal))]
    for part in (
        compass(end.start.hand, terminal),
        _tricks(review, contract, terminal),
        _results(report, review, terminal),
        _outcome(report, review, terminal),
        _losses(review, contract, terminal),
        _bids(report.bids, terminal),
    ):
        if part:
            lines += ["", *part]
    which = "The verdicts above assume" if report.luck else "Every verdict assumes"
    lines += ["", f"{which} that all four hands are seen."]
    if Role.DECLARER in end.rules.sides:
        lines += _AS_A_TEAM
    return [*lines, "", *_luck(report, review, terminal)] if report.luck else lines


def _headline(report: Report, review: Review, terminal: Terminal) -> str:
    end = review.position
    if contract := report.contract:
        title = with_seat_names(contract, terminal) + board_text(contract.game, terminal)
    else:
        title = f"{str(end.mode).capitalize()} with {strain_text(end.trump)}"
    mistakes = sum(play.lost > 0 for play in review.plays)
    verdict = f"{plural(mistakes, 'card')} cost tricks" if mistakes else "No card cost a trick"
    if not end.played:
        verdict = "The record has no play"
    return f"{title}, {terminal.seat(end.leader)} to lead. {verdict}."


def _tricks(review: Review, contract: Contract | None, terminal: Terminal) -> list[str]:
    end = review.position
    rows = [["Trick", "Lead", "Cards", "Won by", ""]]
    for number, trick in enumerate([*end.finished_tricks, end.trick], 1):
        plays = review.plays[4 * number - 4 : 4 * number]
        if not plays:
            break
        cards = " ".join(terminal.card(play.card) + ("?" if play.lost else " ") for play in plays)
        winner = terminal.seat(trick.winner) if trick.is_complete else ""
        first, *more = [_mistake(play, contract, terminal) for play in plays if play.lost] or [""]
        rows.append([str(number), terminal.seat(trick.leader), cards, winner, first])
        rows += [["", "", "", "", remark] for remark in more]
    return columns(rows, "><<<<") if review.plays else []


def _mistake(play: PlayVerdict, contract: Contract | None, terminal: Terminal) -> str:
    cost = plural(play.lost, "trick")
    if play.points_lost:
        cost += f", {plural(play.points_lost, 'point')}"
    return f"{_who(play, contract, terminal)} cost {cost}. Better: {terminal.cards(play.better)}"


def _luck(report: Report, review: Review, terminal: Terminal) -> list[str]:
    luck = report.luck
    rows = [["Trick", "Card", "Verdict", "Advised", "Expected cost", "Std error"]]
    for place, play in enumerate(review.plays):
        if verdict := luck.get(play.card):
            figures = [f"{round(verdict.cost, 2) + 0.0:.2f}", f"{verdict.error:.2f}"]
            rows.append(
                [
                    str(place // 4 + 1),
                    _who(play, report.contract, terminal),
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


def _results(report: Report, review: Review, terminal: Terminal) -> list[str]:
    end = review.position

    def row(label: str, tricks: Tricks, score: Score | None) -> list[str]:
        points = (score_json(score) or {}).values()
        scores = [f", scores {each}" if each else "" for each in points] + ["", ""]
        return [
            label,
            *(plural(n, "trick") + text for n, text in zip(tricks, scores, strict=False)),
        ]

    rows = [["", *map(terminal.heading, end.rules.sides)]]
    if report.claim:
        is_claim = review.plays and not end.is_over
        rows.append(
            row("As claimed" if is_claim else "As recorded", report.claim, report.claim_score)
        )
    if review.plays:
        played = "As played" if end.is_over else "With best play from here"
        rows.append(row(played, review.tricks, review.score))
    return columns([*rows, row("With best play", review.best_tricks, review.best_score)], "<<<")


def _outcome(report: Report, review: Review, terminal: Terminal) -> list[str]:
    """How a claim compares with best play from where it was made, and each seat's own score."""
    end, lines = review.position, []
    declarer = report.contract and report.contract.bidder
    if report.claim and declarer and review.plays and not end.is_over:
        side = end.rules.side_of(declarer)
        if more := report.claim.of(side) - review.tricks.of(side):
            gap = f"{plural(abs(more), 'trick')} {'more' if more > 0 else 'fewer'}"
            lines.append(f"The claim gives the declarer {gap} than best play would.")
        else:
            lines.append("The claim agrees with best play.")
    if scores := report.seat_scores:
        lines.append(f"{score_text(scores, terminal)}.")
    return lines


def _losses(review: Review, contract: Contract | None, terminal: Terminal) -> list[str]:
    if not any(play.lost for play in review.plays):
        return []
    players = [seat for seat in Seat if not contract or seat is not contract.dummy]
    own = [[play for play in review.plays if player_of(play, contract) is seat] for seat in players]
    rows = [
        ["Lost by", *map(terminal.seat, players)],
        ["Tricks", *(str(sum(play.lost for play in plays)) for plays in own)],
    ]
    if review.score is not None:
        rows.append(["Points", *(str(sum(p.points_lost or 0 for p in plays)) for plays in own)])
    return columns(rows, "<" + ">" * len(players))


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
