"""A solution as text and as JSON."""

from __future__ import annotations

from collections import Counter, defaultdict

from whistsolver import Bounds, Card, Position, Side
from whistsolver.games import Score

from .diagram import compass
from .points import result_text, score_text, with_seat_names
from .ranges import bounds_json, count_text, outcome_text, tricks_json
from .render import Terminal, columns
from .solution import Solution


def solution_json(solution: Solution) -> dict[str, object]:
    position, contract = solution.position, solution.contract
    document: dict[str, object] = {
        "mode": str(position.mode),
        "trump": position.trump and str(position.trump),
        "bidder": contract and contract.bidder and str(contract.bidder),
        "leader": str(position.leader),
        "to_play": None if position.is_over else str(position.to_play),
        "tricks": tricks_json(solution.tricks),
        "cards": {str(card): tricks_json(bounds) for card, bounds in solution.cards.items()},
        "score": _score_json(solution.score(solution.tricks)),
        "scores": {str(c): _score_json(solution.score(b)) for c, b in solution.cards.items()},
        "best": list(map(str, solution.best)),
        "line": list(map(str, solution.line)),
    }
    if solution.stop is not None:
        document["bounds"] = {
            "tricks": bounds_json(solution.tricks),
            "cards": {str(card): bounds_json(bounds) for card, bounds in solution.cards.items()},
        }
    return document


def _score_json(score: Score | None) -> dict[str, int] | None:
    return None if score is None else score._asdict()


def solution_text(solution: Solution, terminal: Terminal) -> list[str]:
    position = solution.position
    lines = [terminal.bold(_sentence(solution, terminal)), *_points(solution, terminal)]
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


def _sentence(solution: Solution, terminal: Terminal) -> str:
    position = solution.position
    game = str(position.mode).capitalize()
    if solution.contract:
        game = with_seat_names(solution.contract, terminal)
    elif position.trump:
        game += f" with {position.trump.full_name} as trumps"
    outcome = outcome_text(solution.tricks, terminal)
    if position.is_over:
        return f"{game}, and the play is over. {outcome}."
    turn = f"{terminal.seat(position.to_play)} to {'play' if position.trick.cards else 'lead'}"
    return f"{game}, {turn}. With best play {outcome}."


def _points(solution: Solution, terminal: Terminal) -> list[str]:
    scores, tricks = solution.scores(solution.tricks), solution.tricks.at_least
    if scores and solution.contract:
        text = result_text(solution.contract, tricks, scores[solution.contract], terminal)
        return [terminal.bold(f"{text}.")]
    by_side = {contract.bidder.side: s for contract, s in scores.items() if contract.bidder}
    return [
        f"If {terminal.side(side)} bid it, {score_text(by_side[side], terminal)}."
        for side in Side
        if side in by_side
    ]


def _so_far(position: Position, terminal: Terminal) -> list[str]:
    lines = []
    if position.finished_tricks:
        ns, ew = (f"{terminal.side(side)} {position.tricks_won.of(side)}" for side in Side)
        lines.append(f"  Tricks so far, counted in every total: {ns}, {ew}")
    if position.trick.cards:
        plays = (
            f"{terminal.seat(seat)} {terminal.card(card)}" for seat, card in position.trick.plays
        )
        lines.append(f"  On the table: {', '.join(plays)}")
    return lines


def _card_values(solution: Solution, terminal: Terminal) -> list[str]:
    position = solution.position
    equals: defaultdict[Bounds, list[Card]] = defaultdict(list)
    for card in sorted(solution.cards, key=solution.cost):
        equals[solution.cards[card]].append(card)
    mover = position.to_play
    chooser = f"{terminal.seat(mover)}'s {'card' if position.trick.cards else 'lead'}"
    scores = {bounds: solution.score(bounds) for bounds in equals}
    points = [f"Points for {terminal.side(mover.side)}"] if any(scores.values()) else []
    rows = [[chooser, *map(terminal.side, Side), *points, ""]]
    for bounds, cards in equals.items():
        cells = [count_text(bounds, side).rjust(2) for side in Side]
        if points:
            score = scores[bounds]
            cells.append("" if score is None else f"{score.net(mover.side):+3}")
        rows.append([terminal.cards(cards), *cells, _verdict(*solution.cost(cards[0]), terminal)])
    return columns(rows, "<^^" + "^" * len(points) + "<")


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
            leader, winner = terminal.seat(trick.leader), terminal.seat(trick.winner)
            play = [leader, terminal.cards(trick.cards), winner]
            rows.append([str(number), *play, *(str(won[side]) for side in Side)])
    return columns(rows, "><<<>>")
