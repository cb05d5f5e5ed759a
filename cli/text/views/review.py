"""A review as text."""

from __future__ import annotations

from whistsolver import Mode, Role, Tricks
from whistsolver.analysis.review.exact import BidVerdict, PlayVerdict, Review
from whistsolver.analysis.review.lesson import call_in_words, cost_of, played_by, player_of
from whistsolver.analysis.review.report import Report
from whistsolver.analysis.review.verdict import CallVerdict, LuckVerdict
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.cli.text.diagram import compass
from whistsolver.cli.text.points import board_text, score_text, strain_text
from whistsolver.cli.text.tricks import trick_cells, trick_headings, tricks_text
from whistsolver.games import Contract, Score
from whistsolver.games.bids import spoken
from whistsolver.games.score import LOVE_ALL
from whistsolver.language import counted, joined, phrase

from .why import paragraphs, reasons_and_lines

_AS_A_TEAM = (
    phrase(
        "A card's cost takes the other three for a team against the declarer, whose points it "
        "counts."
    ),
    phrase("At the table, each of the three plays for their own tricks."),
)
_REASONS_FOR_A_VERDICT = 2
# So that a review fits a screen.
_MOST_LISTED = 3
_KINDS = {
    "mistake": phrase("mistake"),
    "unclear": phrase("unclear"),
    "bad luck": phrase("bad luck"),
}


def brief_text(report: Report, terminal: Terminal) -> list[str]:
    """The lesson, the next mistakes and the result. An exact review has no such short form."""
    review, mistakes = report.review, report.mistakes
    if review is None or not report.is_judged:
        return report_text(report, terminal)
    lines = [terminal.bold(_headline(report, review, terminal))]
    for first in mistakes[:1]:
        lines += [
            terminal.bold(terminal.write(first.headline)),
            *paragraphs(first.reasons, terminal),
        ]
    lines += (terminal.write(each.headline) for each in mistakes[1 : 1 + _MOST_LISTED])
    unlucky = [
        phrase("{play} in trick {number}", play=played_by(play, report.contract), number=n // 4 + 1)
        for n, play in enumerate(review.plays)
        if play.card in report.luck and report.luck[play.card].kind == "bad luck"
    ]
    if unlucky:
        lines.append(terminal.say("Only bad luck: {cards}.", cards=joined(unlucky[:_MOST_LISTED])))
    return [*lines, "", *_results(report, review, terminal), *_outcome(report, terminal)]


def report_text(report: Report, terminal: Terminal) -> list[str]:
    review, contract = report.review, report.contract
    if report.is_passed_out:
        return [terminal.bold(f"{terminal.write(contract)}. {score_text(LOVE_ALL, terminal)}.")]
    if review is None:
        return [terminal.say("The play has not been judged.")]
    end = review.position
    lines = [terminal.bold(_headline(report, review, terminal)), *_lessons(report, terminal)]
    for part in (
        terminal.picture(end.start) or compass(end.start.hand, terminal),
        _tricks(review, contract, terminal),
        _results(report, review, terminal),
        _outcome(report, terminal),
        _losses(report, review, terminal),
        _bids(report.bids, terminal),
        _whys(report, review, terminal)[1:],
    ):
        if part:
            lines += ["", *part]
    if report.is_judged:
        lines += ["", terminal.say("The verdicts above assume that all four hands are seen.")]
    else:
        lines += ["", terminal.say("Every verdict assumes that all four hands are seen.")]
    if Role.DECLARER in end.rules.sides:
        lines += map(terminal.write, _AS_A_TEAM)
    return [*lines, "", *_luck(report, review, terminal)] if report.is_judged else lines


def _headline(report: Report, review: Review, terminal: Terminal) -> str:
    end = review.position
    if contract := report.contract:
        title = terminal.write(contract) + board_text(contract.game, terminal)
    else:
        strain = strain_text(end.trump, terminal)
        title = terminal.say("{mode!c} with {strain}", mode=end.mode, strain=strain)
    mistakes = sum(play.lost > 0 for play in review.plays)
    if report.mistakes:
        verdict = counted("{count} mistake.", "{count} mistakes.", len(report.mistakes))
    elif not end.played:
        verdict = phrase("The record has no play.")
    elif report.is_judged:
        verdict = phrase("No clear mistake.")
    elif end.mode is Mode.NOLLSPEL and mistakes:
        verdict = counted(
            "{count} card took extra tricks.", "{count} cards took extra tricks.", mistakes
        )
    elif end.mode is Mode.NOLLSPEL:
        verdict = phrase("No card took an extra trick.")
    elif mistakes:
        verdict = counted("{count} card cost tricks.", "{count} cards cost tricks.", mistakes)
    else:
        verdict = phrase("No card cost a trick.")
    turn = terminal.say("{title}, {seat} to lead.", title=title, seat=end.leader)
    return f"{turn} {terminal.write(verdict)}"


def _tricks(review: Review, contract: Contract | None, terminal: Terminal) -> list[str]:
    end = review.position
    rows = [[*trick_headings(terminal.say("Cards"), terminal), ""]]
    for number, trick in enumerate([*end.finished_tricks, end.trick], 1):
        plays = review.plays[4 * number - 4 : 4 * number]
        if not plays:
            break
        costly = {
            play.card: _mistake(play, end.mode, contract, terminal) for play in plays if play.lost
        }
        first, *more = costly.values() or [""]
        rows.append([*trick_cells(number, trick, terminal, costly), first])
        rows += [["", "", "", "", remark] for remark in more]
    return terminal.table(rows, "><<<<") if review.plays else []


def _mistake(play: PlayVerdict, mode: Mode, contract: Contract | None, terminal: Terminal) -> str:
    cost = cost_of(play, mode, contract)
    return terminal.say("{cost}. Better: {cards}", cost=cost, cards=terminal.cards(play.better))


def _lessons(report: Report, terminal: Terminal) -> list[str]:
    lines = []
    for lesson in report.lessons:
        headline = terminal.bold(terminal.write(lesson.headline))
        lines += ["", headline, *paragraphs(lesson.reasons, terminal)]
    return lines


def _whys(report: Report, review: Review, terminal: Terminal) -> list[str]:
    lines = []
    for place, play in enumerate(review.plays):
        if why := report.whys.get(play.card):
            title = terminal.say(
                "Trick {number}, {seat}: {verdict}",
                number=place // 4 + 1,
                seat=play.seat,
                verdict=why.verdict,
            )
            values = {line.card: line.result for line in why.lines}
            values |= dict.fromkeys(play.better, values[why.better])
            picture = terminal.picture(why.line.position, values)
            lines += ["", terminal.bold(title), *picture, *reasons_and_lines(why, terminal)]
    return lines


def _luck(report: Report, review: Review, terminal: Terminal) -> list[str]:
    luck = report.luck
    say = terminal.say
    about = [say("Trick"), say("Card"), say("Verdict"), say("Advised")]
    rows = [[*about, say("Expected cost"), say("Std error")]]
    reasons = []

    def figures(verdict: CallVerdict | LuckVerdict, is_advised: bool) -> list[str]:
        both = (terminal.write(round(n, 2) + 0.0, ".2f") for n in (verdict.cost, verdict.error))
        return ["", ""] if is_advised else [*both]

    for call in report.calls:
        if call.kind != "good":
            made, advised = (terminal.write(call_in_words(c)) for c in (call.call, call.advised))
            about = ["", f"{terminal.seat(call.seat)} {made}", terminal.write(_KINDS[call.kind])]
            rows.append([*about, advised, *figures(call, made == advised)])
    for place, play in enumerate(review.plays):
        if (verdict := luck.get(play.card)) and verdict.kind != "good":
            rows.append(
                [
                    str(place // 4 + 1),
                    terminal.write(played_by(play, report.contract)),
                    terminal.write(_KINDS[verdict.kind]),
                    terminal.card(verdict.advised),
                    *figures(verdict, verdict.advised == play.card),
                ]
            )
            if first := verdict.reasons_for(play.card)[:_REASONS_FOR_A_VERDICT]:
                reasons.append(
                    phrase(
                        "Trick {number}, as {seat} saw it: {reasons}",
                        number=place // 4 + 1,
                        seat=player_of(play, report.contract),
                        reasons=joined(first, " "),
                    )
                )
    kinds = [verdict.kind for verdict in luck.values()] + [call.kind for call in report.calls]
    counts = [
        counted("{count} mistake", "{count} mistakes", kinds.count("mistake")),
        counted("{count} case of bad luck", "{count} cases of bad luck", kinds.count("bad luck")),
    ]
    if unclear := kinds.count("unclear"):
        counts.append(counted("{count} unclear", "{count} unclear", unclear))
    return [
        terminal.bold(say("On what each player could know: {counts}.", counts=joined(counts))),
        "",
        *([*terminal.table(rows, "><<<>>"), ""] if len(rows) > 1 else []),
        *([*paragraphs(reasons, terminal), ""] if reasons else []),
        say("These are estimates, in points. A mistake is clearly worse than what was advised."),
    ]


def _results(report: Report, review: Review, terminal: Terminal) -> list[str]:
    end, say = review.position, terminal.say

    def row(label: str, tricks: Tricks, score: Score | None) -> list[str]:
        cells = [label]
        for side in tricks.sides:
            taken = tricks_text(tricks.of(side), terminal)
            # The three who play against a lone declarer have no score in common.
            points = score.of(side) if score and side is not Role.DEFENCE else 0
            scored = say("{tricks}, scores {points}", tricks=taken, points=points)
            cells.append(scored if points else taken)
        return cells

    rows = [["", *map(terminal.heading, end.rules.sides)]]
    if report.claim:
        label = say("As claimed") if report.claim_ends_play else say("As recorded")
        rows.append(row(label, report.claim, report.claim_score))
    if review.plays:
        played = say("As played") if end.is_over else say("With best play from here")
        rows.append(row(played, review.tricks, review.score))
    is_cut = review.plays and not end.is_over
    best = say("With best play throughout") if is_cut else say("With best play")
    rows.append(row(best, review.best_tricks, review.best_score))
    return terminal.table(rows, "<<<")


def _outcome(report: Report, terminal: Terminal) -> list[str]:
    """How a claim compares with best play from where it was made, and each seat's own score."""
    lines = []
    if (more := report.overclaimed) is not None:
        gap = tricks_text(abs(more), terminal)
        if more > 0:
            verdict = phrase(
                "The claim gives the declarer {gap} more than best play would.", gap=gap
            )
        elif more:
            verdict = phrase(
                "The claim gives the declarer {gap} fewer than best play would.", gap=gap
            )
        else:
            verdict = phrase("The claim agrees with best play.")
        lines.append(terminal.write(verdict))
    if scores := report.seat_scores:
        lines.append(f"{score_text(scores, terminal)}.")
    return lines


def _losses(report: Report, review: Review, terminal: Terminal) -> list[str]:
    players = report.losses
    tricks, points = zip(*players.values(), strict=True)
    if not any(tricks):
        return []
    if review.position.mode is Mode.NOLLSPEL:
        title, counted_as = "", terminal.say("Extra tricks")
        points_as = terminal.say("Points lost")
    else:
        title, counted_as = terminal.say("Lost by"), terminal.say("Tricks")
        points_as = terminal.say("Points")
    rows = [[title, *map(terminal.seat, players)], [counted_as, *map(str, tricks)]]
    if review.score is not None:
        rows.append([points_as, *map(str, points)])
    return terminal.table(rows, "<" + ">" * len(players))


def _bids(bids: tuple[BidVerdict, ...], terminal: Terminal) -> list[str]:
    say = terminal.say
    rows = [[say("Bid"), say("Shown"), say("Points for that side"), ""]]
    for bid in bids:
        choice = bid.choice
        calls = {call: terminal.write(spoken(call)) for call in (*choice.scores, bid.call)}
        worth = (f"{calls[call]} {s.net(choice.seat.side):+}" for call, s in choice.scores.items())
        if choice.is_forced:
            verdict = say("forced")
        elif bid.points_lost:
            verdict = say("cost {cost}", cost=bid.points_lost)
        else:
            verdict = terminal.good(say("best"))
        rows.append([terminal.seat(choice.seat), calls[bid.call], ", ".join(worth), verdict])
    return terminal.table(rows, "<<<<") if bids else []
