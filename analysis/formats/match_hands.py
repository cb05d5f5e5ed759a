"""The hands of an arena's match file. Each deal is a board that was played at two tables."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from whistsolver import Deal, Seat, Side, WhistError
from whistsolver.games import game_named
from whistsolver.language import phrase

from .board import Board, FormatError
from .lines import Line
from .tags import SIGNALS_TAG

MATCH_FORMAT, MATCH_VERSION = "whist-arena", 1
MATCH_HEADER = re.compile(rf'\s*\{{\s*"format":\s*"{MATCH_FORMAT}"')
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


def read_match(lines: Iterable[Line]) -> Iterator[Board]:
    """The boards are numbered from 1, in the order of the file."""
    rows = (line for line in lines if line.text.strip())
    settings = _settings(next(rows))
    for place, line in enumerate(rows, 1):
        try:
            row = json.loads(line.text)
            tables = zip(row["tables"], Side, strict=True)
            boards = [_board(str(place), line, settings, row, *table) for table in tables]
        except _DAMAGE as error:
            damaged = phrase("this is not the result of a deal.")
            cause = error if isinstance(error, WhistError) else damaged
            fault = FormatError.at(line.number, cause)
            boards = [Board(number=str(place), line=line.number, error=fault)]
        yield from boards


def _settings(line: Line) -> dict[str, Any]:
    try:
        header = json.loads(line.text)
        if header["version"] == MATCH_VERSION:
            return dict(header["settings"])
    except _DAMAGE:
        pass
    raise FormatError.at(
        line.number, phrase("this match file is damaged, or is from a later whistsolver.")
    )


def _board(
    number: str,
    line: Line,
    settings: dict[str, Any],
    row: dict[str, Any],
    table: dict[str, Any],
    side_of_a: Side,
) -> Board:
    game = game_named(settings["game"], settings["rules"])
    deal, dealer = Deal.parse(row["deal"]), Seat.parse(row["dealer"])
    contract = game.contract(dealer, table["bids"], deal)
    tags = {"Deal": str(deal), "Event": f"{settings['a']} - {settings['b']}"}
    for seat in Seat:
        entrant = settings.get("play_by") or settings["a" if seat.side is side_of_a else "b"]
        # Of a mixed pair, the first sits North or East.
        pair = str(entrant).split("+")
        tags[seat.full_name] = pair[0 if seat in (Seat.NORTH, Seat.EAST) else -1].strip()
    if signals := settings.get("signals"):
        tags[SIGNALS_TAG] = str(signals)
    return Board(
        number=number,
        line=line.number,
        deal=deal,
        dealer=dealer,
        tags=tags,
        played=contract.position(deal, table["played"]).played,
        leader=contract.leader,
        trump=contract.trump,
        game=game,
        contract=contract,
        calls=() if game.bids_are_cards else contract.calls,
    )
