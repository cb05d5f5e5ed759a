"""A hint as text."""

from __future__ import annotations

from whistsolver import Card, Seat
from whistsolver.analysis import Hint, SeatView
from whistsolver.analysis.advice.cards.explanation import Explanation, explain
from whistsolver.cli.terminal.screen import Terminal, columns, plural
from whistsolver.cli.text.figures import advice_table, aim_text, difference, outlook_cells, percent
from whistsolver.cli.text.points import board_text, with_seat_names


def hint_text(view: SeatView, hint: Hint, terminal: Terminal) -> list[str]:
    facts, side = explain(view, hint), view.seat.side
    lines = [_headline(view, hint, terminal), *_ties(hint, facts, terminal)]
    for part in (
        _table(view, hint, facts, terminal),
        [*_comparison(hint, facts, terminal), *_voids(facts, terminal)],
        _key_cards(view, hint, facts, terminal),
        [
            *aim_text(view.score, side, terminal),
            *_legend(view, hint, terminal),
            *_shown(view, terminal),
            *_basis(view, hint),
        ],
    ):
        if part:
            lines += ["", *part]
    return lines


def _headline(view: SeatView, hint: Hint, terminal: Terminal) -> str:
    contract, in_turn = view.contract, view.trick.to_play
    title = with_seat_names(contract, terminal) + board_text(contract.game, terminal)
    verb = "Play" if view.trick.cards else "Lead"
    return (
        f"{title}, trick {len(view.tricks)}, {terminal.seat(in_turn)} to {verb.lower()}. "
        f"{terminal.bold(verb)} {terminal.card(hint.best)}"
        f"{' from dummy' if in_turn is contract.dummy else ''}."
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


def _table(view: SeatView, hint: Hint, facts: Explanation, terminal: Terminal) -> list[str]:
    def verdict(card: Card) -> str:
        if card == hint.best:
            return terminal.good("advised")
        if card in facts.equals:
            return "equal"
        return "close" if _is_close(card, hint) else ""

    rows, win = [], _win_title(view, hint)
    for cards in facts.groups:
        outlook = hint.cards[cards[0]]
        row = {"Card": terminal.cards(cards), "Tricks": f"{outlook.tricks:.2f}"}
        rows.append(row | outlook_cells(outlook, win) | {"": verdict(cards[0])})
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
    others = (view.contract.rules.after(view.seat, turns) for turns in (1, 2, 3))
    seats = [seat for seat in others if seat not in view.seen]
    rows = [["Likely holder", *map(terminal.seat, seats)]]
    for card in facts.key_cards:
        rows.append([terminal.card(card), *(percent(hint.whereabouts[card][s]) for s in seats)])
    return columns(rows, "<" + ">" * len(seats)) if facts.key_cards else []


def _is_for_oneself(view: SeatView, hint: Hint) -> bool:
    """A search takes the three against a lone declarer for a team. Playouts keep them apart."""
    return view.contract.game.is_solo and not hint.samples


def _win_title(view: SeatView, hint: Hint) -> str | None:
    contract = view.contract
    if contract.game.table_by != "declarer":
        return "Win hand"
    if _is_for_oneself(view, hint):
        return "Ahead"
    if not contract.has_score or contract.bidder is None:
        return None
    side_of = contract.rules.side_of
    return "Make it" if side_of(view.seat) is side_of(contract.bidder) else "Beat it"


def _legend(view: SeatView, hint: Hint, terminal: Terminal) -> list[str]:
    contract, you = view.contract, terminal.seat(view.seat)
    unscored = [] if contract.has_score else ["The bid is not given, so each trick is one point."]
    if _is_for_oneself(view, hint):
        return [
            f"Tricks are {you}'s own. Points are {you}'s score minus the mean of the other three.",
            "Ahead is the chance of scoring more than that mean.",
            *unscored,
        ]
    side = contract.rules.side_of(view.seat)
    if contract.game.is_solo:
        points = "the declarer's score" + ("" if view.seat is contract.bidder else ", negated")
        return [
            f"Tricks and chances are for {terminal.side(side)}. Points are {points}.",
            "The declarer is taken to be against the other three playing together.",
            *unscored,
        ]
    score = "duplicate score" if contract.dummy else "score"
    return [
        f"Tricks and chances are for {terminal.side(side)}. "
        f"Points are their {score} minus that of {terminal.side(side.other)}."
    ]


def _shown(view: SeatView, terminal: Terminal) -> list[str]:
    """Repeats the ranges as they were read, so that a slip is noticed."""
    if not view.contract.dummy:
        return []
    return [
        f"{terminal.seat(seat)} is taken to have been dealt {ranges}."
        for seat in Seat
        if (ranges := str(view.ranges.get(seat, "")))
    ] or ["Nothing is read into the auction. Say what it showed with --shows."]


def _basis(view: SeatView, hint: Hint) -> list[str]:
    if _is_for_oneself(view, hint):
        return [
            f"The figures are estimates, from {plural(hint.playouts, 'playout')}: layouts of the "
            "unseen cards, played to the end",
            "by computer players who see only their own hands. None was solved exactly.",
        ]
    if not hint.exact:
        summary = "The figures are estimates, from a sample of the layouts of the unseen cards."
        if hint.samples == hint.layouts:
            summary = "The figures are estimates, as not every layout was solved exactly."
    elif hint.layouts == 1:
        summary = "Only one layout fits, and it was solved double dummy."
    else:
        summary = f"The figures average all {hint.layouts:,} layouts that fit, solved double dummy."
    if view.contract.game.table_by == "declarer":
        return [
            summary,
            f"{plural(hint.samples - hint.estimated, 'layout')} solved exactly and "
            f"{hint.estimated:,} by the estimator, each as if everyone saw every card.",
        ]
    effective = f"{hint.effective:,.1f}".removesuffix(".0")
    return [
        summary,
        f"{plural(hint.samples - hint.estimated, 'layout')} solved exactly and "
        f"{hint.estimated:,} by the estimator (effective number {effective}); "
        f"{hint.playouts:,} played out.",
    ]
