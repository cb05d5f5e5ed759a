"""What the play of a bridge board depends on: its trumps and its declarer."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from whistsolver import NotationError, Seat, Side, Suit
from whistsolver.errors import quoted

PASS = "Pass"
_CALLS = {"P": PASS, "PASS": PASS, "D": "X", "X": "X", "DBL": "X"}
_CALLS |= {"R": "XX", "XX": "XX", "RDBL": "XX"}
_BID = re.compile(r"([1-7])(NT?|[SHDC])")
# An ending has a strain and no level. Some writers add the declarer or the result.
_CONTRACT = re.compile(r"[1-7]?(NT?|[SHDC♠♥♦♣])[XDR*]{0,2}[NESW]?[XDR*]{0,2}(?:=|[+-]\d+)?")
_PASSED_OUT = ("P", "PASS", "AP", "ALLPASS", "PASSED", "PASSEDOUT")


class Outcome(NamedTuple):
    """How an auction ended, as PBN's Contract and Declarer tags say it."""

    contract: str
    declarer: Seat | None = None


def parse_call(text: str) -> str:
    """A call as PBN writes it."""
    word = text.upper()
    if bid := _BID.fullmatch(word):
        return bid[1] + ("NT" if bid[2][0] == "N" else bid[2])
    if word not in _CALLS:
        raise NotationError(f"{quoted(text)} is not a call. Write one such as 1S, 3NT, X or Pass.")
    return _CALLS[word]


def outcome_of(dealer: Seat, calls: Iterable[str]) -> Outcome | None:
    """The last bid and its declarer. Records often leave out the closing passes."""
    first_to_name: dict[tuple[Side, str], Seat] = {}
    bid, doubling, declarer, passes = "", "", None, 0
    for place, call in enumerate(calls):
        seat = dealer.after(place)
        if call == PASS:
            passes += 1
        elif call in ("X", "XX"):
            doubling = call
        else:
            bid, doubling = call, ""
            declarer = first_to_name.setdefault((seat.side, call[1:]), seat)
    if bid:
        return Outcome(bid + doubling, declarer)
    return Outcome(PASS) if passes >= 4 else None


def trump_of(contract: str) -> Suit | None:
    word = "".join(contract.upper().split())
    if word in _PASSED_OUT:
        return None
    if not (found := _CONTRACT.fullmatch(word)):
        raise NotationError(f"{quoted(contract)} is not a contract. Write one such as 4H or 3NTX.")
    return None if found[1][0] == "N" else Suit.parse(found[1])
