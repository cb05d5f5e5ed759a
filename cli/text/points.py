"""Contracts and scores in words and as JSON."""

from __future__ import annotations

import re

from whistsolver import BySeat, Role, Seat, Side, Suit, Tricks
from whistsolver.cli.terminal.screen import Terminal, sentence_case
from whistsolver.games import Contract, Game
from whistsolver.games.game import board_rules
from whistsolver.games.score import Points

ALONE = "That is the declarer against the other three playing together."
_SEAT_NAME = re.compile("|".join(seat.full_name for seat in Seat))


def with_seat_names(text: object, terminal: Terminal) -> str:
    """The library's words, with the seats in the terminal's language."""
    return _SEAT_NAME.sub(lambda name: terminal.seat(Seat.parse(name[0])), str(text))


def board_text(game: Game, terminal: Terminal) -> str:
    """Those rules as a clause to append: ", North-South vulnerable"."""
    names = {"none": "nobody", "both": "both sides"}
    names |= {str(side).lower(): terminal.side(side) for side in Side}
    return "".join(f", {names[word]} {rule}" for rule, word in board_rules(game).items())


def strain_text(trump: Suit | None) -> str:
    return f"{trump.full_name} as trumps" if trump else "no trumps"


def score_text(score: Points, terminal: Terminal, declarer: Seat | None = None) -> str:
    """Who scores what. One who plays alone is called by the seat of `declarer`, if given."""
    if isinstance(score, BySeat):
        first, *rest = Seat
        others = ", ".join(f"{terminal.seat(seat)} {score.of(seat)}" for seat in rest)
        return f"{terminal.seat(first)} scores {score.of(first)}, {others}"
    if Role.DECLARER in score.sides:
        name = sentence_case(terminal.side(declarer or Role.DECLARER))
        return f"{name} scores {score.of(Role.DECLARER)}"
    scorers = [f"{terminal.side(side)} score {score.of(side)}" for side in Side if score.of(side)]
    return " and ".join(scorers) or "Neither side scores"


def result_text(contract: Contract, tricks: Tricks, score: Points, terminal: Terminal) -> str:
    """The score, with whatever the table would announce."""
    remarks = with_seat_names("; ".join(contract.remarks(tricks)), terminal)
    return score_text(score, terminal, contract.bidder) + (f" ({remarks})" if remarks else "")
