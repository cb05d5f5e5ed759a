"""What a vugraph file says once for the whole match, above all its list of results."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from whistsolver import WhistError
from whistsolver.analysis.formats.board import Board
from whistsolver.analysis.formats.bridge import Stated, over_in
from whistsolver.analysis.formats.result import with_result
from whistsolver.errors import quoted
from whistsolver.language import phrase

from .pairs import HEADING, LinPair, split_into_boards

_ROOM_AND_BOARD = re.compile(r"([oc]?)([0-9]{1,6})", re.I)
_BOARD_RANGE = re.compile(r",\s*([0-9]{1,6})\s*,\s*([0-9]{1,6})\s*(?:,|$)")


def with_headings(pairs: Iterable[LinPair]) -> Iterator[list[LinPair]]:
    """The pairs of each board after those of its match, with rs cut down to its own result."""
    heading: dict[str, LinPair] = {}
    place, opening = 0, None
    for own in split_into_boards(pairs):
        latest = {pair.key: pair for pair in own}
        if latest.keys() & {"vg", "rs"}:
            heading.pop("rs", None)
            place, opening = 0, None
        heading |= {key: latest[key] for key in HEADING if key in latest}
        board = [pair for pair in (*heading.values(), *own) if pair.key != "rs"]
        if results := heading.get("rs"):
            entries, index = results.value.split(","), place
            if label := _ROOM_AND_BOARD.match(latest["qx"].value if "qx" in latest else ""):
                opening = opening or int(label[2])
                title = heading["vg"].value if "vg" in heading else ""
                index = _index(label, title, opening, len(entries))
            if 0 <= index < len(entries):
                board.append(results._replace(value=entries[index].strip()))
        place += 1
        yield board


def _index(label: re.Match[str], title: str, opening: int, entries: int) -> int:
    """The list has the open room and then the closed, for each board of the title's range."""
    boards = _BOARD_RANGE.search(title, title.find(",") + 1)
    first, last = map(int, boards.groups()) if boards else (opening, 0)
    place, is_closed = int(label[2]) - first, label[1].lower() == "c"
    if boards and entries == last - first + 1 and not is_closed:
        return place
    return 2 * place + is_closed


def summary_contract(pairs: list[LinPair]) -> Stated:
    """The contract of the board's own entry, such as 4SWx-4, if it has one."""
    return _stated(next((pair.value for pair in pairs if pair.key == "rs"), ""))


def with_summary(board: Board, entry: str) -> Board:
    """The board with the result of its entry, where neither a claim nor the play gives one."""
    stated, contract = _stated(entry), board.contract
    if board.error or not entry.strip("-"):
        return board
    if contract and (contract.name, contract.bidder) == (stated.name, stated.declarer):
        listed = with_result(board, over_in(entry), board.line)
        if listed.result is None and not listed.error:
            return board
        if not listed.error and board.result in (None, listed.result):
            return listed
    note = phrase(
        "the list of results has {entry}, which does not fit this board and is not used.",
        entry=quoted(entry),
    )
    return replace(board, notes=(*board.notes, note))


def _stated(entry: str) -> Stated:
    with suppress(WhistError):
        return Stated.parse(entry)
    return Stated()
