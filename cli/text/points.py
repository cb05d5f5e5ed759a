"""Contracts and scores in words."""

from __future__ import annotations

from whistsolver import BySeat, Role, Seat, Side, Suit, Tricks
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.games import Contract, Game
from whistsolver.games.game import board_rules
from whistsolver.games.score import Points
from whistsolver.language import all_of, joined, phrase

ALONE = phrase("That is the declarer against the other three playing together.")


def board_text(game: Game, terminal: Terminal) -> str:
    """The board's own rules as a clause to append: ", North-South vulnerable"."""
    clauses = {"none": phrase("nobody vulnerable"), "both": phrase("both sides vulnerable")}
    clauses |= {side.name.lower(): phrase("{side} vulnerable", side=side) for side in Side}
    who = board_rules(game).get("vulnerable")
    return f", {terminal.write(clauses[who])}" if who else ""


def strain_text(trump: Suit | None, terminal: Terminal) -> str:
    return terminal.say("{suit} as trumps", suit=trump) if trump else terminal.say("no trumps")


def score_text(score: Points, terminal: Terminal, declarer: Seat | None = None) -> str:
    """Who scores what. One who plays alone is called by the seat of `declarer`, if given."""
    if isinstance(score, BySeat):
        first, *rest = Seat
        others = ", ".join(f"{terminal.seat(seat)} {score.of(seat)}" for seat in rest)
        scores = terminal.say("{who!c} scores {points}", who=first, points=score.of(first))
        return f"{scores}, {others}"
    if Role.DECLARER in score.sides:
        who, points = declarer or Role.DECLARER, score.of(Role.DECLARER)
        return terminal.say("{who!c} scores {points}", who=who, points=points)
    scorers = all_of(
        phrase("{side} score {points}", side=side, points=score.of(side))
        for side in Side
        if score.of(side)
    )
    return terminal.write(scorers) or terminal.say("Neither side scores")


def with_remarks(text: str, contract: Contract, tricks: Tricks, terminal: Terminal) -> str:
    """`text`, and in brackets whatever the table would announce."""
    remarks = terminal.write(joined(contract.remarks(tricks), "; "))
    return f"{text} ({remarks})" if remarks else text


def result_text(contract: Contract, tricks: Tricks, score: Points, terminal: Terminal) -> str:
    return with_remarks(score_text(score, terminal, contract.bidder), contract, tricks, terminal)
