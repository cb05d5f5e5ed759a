"""A hint as text."""

from __future__ import annotations

from whistsolver import Card
from whistsolver.analysis import Hint, SeatView
from whistsolver.analysis.explanation import Explanation, explain

from .figures import advice_table, aim_text, difference, outlook_cells, percent
from .points import with_seat_names
from .render import Terminal, columns, plural


def hint_text(view: SeatView, hint: Hint, terminal: Terminal) -> list[str]:
    facts, side = explain(view, hint), view.seat.side
    lines = [_headline(view, hint, terminal), *_ties(hint, facts, terminal)]
    legend = (
        f"Tricks and chances are for {terminal.side(side)}. "
        f"Points are their score minus that of {terminal.side(side.other)}."
    )
    for part in (
        _table(hint, facts, terminal),
        [*_comparison(hint, facts, terminal), *_voids(facts, terminal)],
        _key_cards(view, hint, facts, terminal),
        [*aim_text(view.score, side, terminal), legend, *_basis(hint)],
    ):
        if part:
            lines += ["", *part]
    return lines


def _headline(view: SeatView, hint: Hint, terminal: Terminal) -> str:
    contract = with_seat_names(view.contract, terminal)
    verb = "Play" if view.trick.cards else "Lead"
    return (
        f"{contract}, trick {len(view.tricks)}, {terminal.seat(view.seat)} to {verb.lower()}. "
        f"{terminal.bold(verb)} {terminal.card(hint.best)}."
    )


def _ties(hint: Hint, facts: Explanation, terminal: Terminal) -> list[str]:
    if len(hint.cards) == 1:
        return ["It is the only legal card."]
    lines = []
    if facts.equals:
        cards = terminal.cards(facts.equals) if facts.rival else "Every other card"
        where = "on average" if hint.exact else "in every layout tried"
        lines.append(f"{cards} did just as well {where}.")
    if close := [card for card in hint.cards if _is_close(card, hint)]:
        lines.append(f"It cannot be told apart from {terminal.cards(close)}.")
    return lines


def _is_close(card: Card, hint: Hint) -> bool:
    """Not so a card that gives the very same chance of game, and just scores less."""
    outlook = hint.cards[card]
    return card in hint.close and bool(outlook.behind or outlook.behind_error)


def _table(hint: Hint, facts: Explanation, terminal: Terminal) -> list[str]:
    def verdict(card: Card) -> str:
        if card == hint.best:
            return terminal.good("advised")
        if card in facts.equals:
            return "equal"
        return "close" if _is_close(card, hint) else ""

    rows = []
    for cards in facts.groups:
        outlook = hint.cards[cards[0]]
        row = {"Card": terminal.cards(cards), "Tricks": f"{outlook.tricks:.2f}"}
        rows.append(row | outlook_cells(outlook) | {"": verdict(cards[0])})
    return advice_table(rows)


def _comparison(hint: Hint, facts: Explanation, terminal: Terminal) -> list[str]:
    if facts.rival is None:
        return []
    ours, next_best = hint.cards[hint.best], hint.cards[facts.rival]
    best, rival = terminal.card(hint.best), terminal.card(facts.rival)
    if not next_best.behind and not next_best.behind_error:
        gap = difference(ours.points - next_best.points, None)
        order = "more" if ours.points > next_best.points else "less"
        return [f"{best} gives the same chance of game as {rival}, and averages {gap} {order}."]
    of_game = ours.game is not None
    error = None if hint.exact else next_best.behind_error
    gap = difference(next_best.behind, error, of_game=of_game)
    measure = "In the chance of game" if of_game else "On average"
    if next_best.behind > 0:
        return [f"{measure} {best} beats {rival} by {gap}."]
    if next_best.behind == 0:
        return [f"{measure} {best} and {rival} are level."]
    return [
        f"{measure} {rival} is ahead by {gap}.",
        f"That is too little to go by, and {best} is the more natural card.",
    ]


def _voids(facts: Explanation, terminal: Terminal) -> list[str]:
    known = [
        f"{terminal.seat(seat)} has no {' or '.join(suit.full_name for suit in suits)}."
        for seat, suits in facts.voids.items()
    ]
    return [" ".join(known)] if known else []


def _key_cards(view: SeatView, hint: Hint, facts: Explanation, terminal: Terminal) -> list[str]:
    seats = [view.seat.left, view.seat.partner, view.seat.right]
    rows = [["Likely holder", *map(terminal.seat, seats)]]
    for card in facts.key_cards:
        rows.append([terminal.card(card), *(percent(hint.whereabouts[card][s]) for s in seats)])
    return columns(rows, "<>>>") if facts.key_cards else []


def _basis(hint: Hint) -> list[str]:
    if not hint.exact:
        summary = "The figures are estimates, from a sample of the layouts of the unseen cards."
        if hint.samples == hint.layouts:
            summary = "The figures are estimates, as not every layout was solved exactly."
    elif hint.layouts == 1:
        summary = "Only one layout fits, and it was solved double dummy."
    else:
        summary = f"The figures average all {hint.layouts:,} layouts that fit, solved double dummy."
    effective = f"{hint.effective:,.1f}".removesuffix(".0")
    return [
        summary,
        f"{plural(hint.samples - hint.estimated, 'layout')} solved exactly and "
        f"{hint.estimated:,} by the estimator (effective number {effective}); "
        f"{hint.playouts:,} played out.",
    ]
