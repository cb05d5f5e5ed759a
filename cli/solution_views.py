"""A solution as text and as JSON."""

from __future__ import annotations

from collections import Counter, defaultdict

from whistsolver import Bounds, Card, Position, Side

from .diagram import compass
from .ranges import bounds_json, count_text, outcome_text, tricks_json
from .render import Terminal, columns
from .solution import Solution


def solution_json(solution: Solution) -> dict[str, object]:
    position = solution.position
    document: dict[str, object] = {
        "mode": str(position.mode),
        "trump": position.trump and str(position.trump),
        "leader": str(position.leader),
        "to_play": None if position.is_over else str(position.to_play),
        "tricks": tricks_json(solution.tricks),
        "cards": {str(card): tricks_json(bounds) for card, bounds in solution.cards.items()},
        "best": list(map(str, solution.best)),
        "line": list(map(str, solution.line)),
    }
    if solution.stop is not None:
        document["bounds"] = {
            "tricks": bounds_json(solution.tricks),
            "cards": {str(card): bounds_json(bounds) for card, bounds in solution.cards.items()},
        }
    return document


def solution_text(solution: Solution, terminal: Terminal) -> list[str]:
    position = solution.position
    lines = [terminal.bold(_sentence(solution))]
    if position.is_over:
        return lines
    for part in (
        compass(position.hand, terminal),
        _so_far(position, terminal),
        _card_values(solution, terminal),
        _best_line(solution, terminal),
    ):
        if part:
            lines += ["", *part]
    return lines


def _sentence(solution: Solution) -> str:
    position = solution.position
    game = str(position.mode).capitalize()
    if position.trump:
        game += f" with {position.trump.full_name} as trumps"
    if position.is_over:
        return f"{game}, and the play is over. {outcome_text(solution.tricks)}."
    turn = f"{position.to_play.full_name} to {'play' if position.trick.cards else 'lead'}"
    return f"{game}, {turn}. With best play {outcome_text(solution.tricks)}."


def _so_far(position: Position, terminal: Terminal) -> list[str]:
    lines = []
    if position.finished_tricks:
        ns, ew = position.tricks_won
        lines.append(f"  Tricks so far, counted in every total: North-South {ns}, East-West {ew}")
    if position.trick.cards:
        plays = (f"{seat.full_name} {terminal.card(card)}" for seat, card in position.trick.plays)
        lines.append(f"  On the table: {', '.join(plays)}")
    return lines


def _card_values(solution: Solution, terminal: Terminal) -> list[str]:
    position = solution.position
    equals: defaultdict[Bounds, list[Card]] = defaultdict(list)
    for card in sorted(solution.cards, key=solution.cost):
        equals[solution.cards[card]].append(card)
    chooser = f"{position.to_play.full_name}'s {'card' if position.trick.cards else 'lead'}"
    rows = [[chooser, *(side.full_name for side in Side), ""]]
    for bounds, cards in equals.items():
        counts = (count_text(bounds, side).rjust(2) for side in Side)
        rows.append([terminal.cards(cards), *counts, _verdict(*solution.cost(cards[0]), terminal)])
    return columns(rows, "<^^<")


def _verdict(least: int, most: int, terminal: Terminal) -> str:
    if most == 0:
        return terminal.good("best")
    if least == most:
        return f"costs {least}"
    return f"costs {least} or more" if least else ""


def _best_line(solution: Solution, terminal: Terminal) -> list[str]:
    if not solution.line:
        return []
    end = solution.position
    for card in solution.line:
        end = end.play(card)
    rows = [["Trick", "Lead", "Best line", "Won by", "N-S", "E-W"]]
    won: Counter[Side] = Counter()
    for number, trick in enumerate(end.finished_tricks, 1):
        won[trick.winner.side] += 1
        if number > len(solution.position.finished_tricks):
            play = [trick.leader.full_name, terminal.cards(trick.cards), trick.winner.full_name]
            rows.append([str(number), *play, *(str(won[side]) for side in Side)])
    return columns(rows, "><<<>>")
