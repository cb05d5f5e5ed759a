"""Advice on a bid as text."""

from __future__ import annotations

from whistsolver.analysis import BidAdvice, BidView
from whistsolver.cards import ALL_CARDS
from whistsolver.cli.terminal.screen import Terminal, plural
from whistsolver.cli.text.figures import (
    advice_table,
    aim_text,
    difference,
    outlook_cells,
    percent,
    signed,
)


def bid_text(view: BidView, advice: BidAdvice, terminal: Terminal) -> list[str]:
    passing, _ = view.game.legal_bids(ALL_CARDS)
    side = view.seat.side
    meaning = "passes" if advice.call == passing else "bids spel"
    lines = [
        f"{terminal.seat(view.seat)} to bid. {terminal.bold(f'Show {advice.call}')}: "
        f"{terminal.card(advice.show)}, which {meaning}.",
        _comparison(advice),
        "",
        *_table(advice, passing, terminal),
        "",
    ]
    if advice.calls[passing].show:
        lines += [_nollspel(view, advice), ""]
    given = "" if view.seat is view.dealer.left else ", given that everyone before you passes"
    return [
        *lines,
        *aim_text(view.score, side, terminal),
        f"Chances are for {terminal.side(side)}. "
        f"Points are their score minus that of {terminal.side(side.other)}.",
        f"The figures are estimates, from {plural(advice.samples, 'layout')} played out{given}.",
    ]


def _comparison(advice: BidAdvice) -> str:
    (other,) = advice.calls.keys() - {advice.call}
    if advice.is_forced:
        return f"The hand has no {other} card, so there is no choice of colour."
    of_game = advice.calls[other].game is not None
    gap = difference(advice.margin, advice.margin_error, of_game=of_game)
    if advice.is_close:
        return f"It is too close to tell: the colours differ by {gap}."
    measure = "In the chance of game" if of_game else "On average"
    return f"{measure} {advice.call} beats {other} by {gap}."


def _table(advice: BidAdvice, passing: str, terminal: Terminal) -> list[str]:
    rows = []
    for call in sorted(advice.calls, key=lambda call: call != advice.call):
        outlook = advice.calls[call]
        row = {
            "Colour": f"{call} ({'pass' if call == passing else 'spel'})",
            "Card": terminal.card(outlook.show) if outlook.show else "none",
        }
        remark = terminal.good("advised") if call == advice.call else ""
        rows.append(row | outlook_cells(outlook) | {"": remark})
    return advice_table(rows)


def _nollspel(view: BidView, advice: BidAdvice) -> str:
    outcome = f"where this hand averages {signed(advice.nollspel_points)} points."
    if view.seat is view.dealer:
        return f"You bid last, so a pass makes it nollspel, {outcome}"
    return f"After a pass there is a {percent(advice.nollspel)} chance of nollspel, {outcome}"
