"""Contracts and scores in words and as JSON."""

from __future__ import annotations

import re

from whistsolver import Seat, Side, Tricks
from whistsolver.games import Contract, Score

from .render import Terminal

_SEAT_NAME = re.compile("|".join(seat.full_name for seat in Seat))


def with_seat_names(text: object, terminal: Terminal) -> str:
    """The library's words, with the seats in the terminal's language."""
    return _SEAT_NAME.sub(lambda name: terminal.seat(Seat.parse(name[0])), str(text))


def score_text(score: Score, terminal: Terminal) -> str:
    scorers = [f"{terminal.side(side)} score {score.of(side)}" for side in Side if score.of(side)]
    return " and ".join(scorers) or "Neither side scores"


def result_text(contract: Contract, tricks: Tricks, score: Score, terminal: Terminal) -> str:
    """The score, with whatever the table would announce."""
    remarks = with_seat_names("; ".join(contract.remarks(tricks)), terminal)
    return score_text(score, terminal) + (f" ({remarks})" if remarks else "")


def contract_json(contract: Contract) -> dict[str, object]:
    return {
        "mode": str(contract.mode),
        "trump": contract.trump and str(contract.trump),
        "bidder": contract.bidder and str(contract.bidder),
        "leader": str(contract.leader),
    }
