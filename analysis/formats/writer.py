"""Game records: boards written as PBN."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from whistsolver import Seat, WhistError
from whistsolver.games import Contract, Game

from .auction import auction_rows
from .board import Board, Section
from .bridge import has_bridge_marks, has_pbn_auction, has_results
from .play import (
    TO_BE_CONTINUED,
    from_table,
    is_to_be_continued,
    opening_leader,
    play_words,
    to_table,
    with_play,
)
from .result import RULING, with_result
from .tags import CLOSING_TAGS, OPENING_TAGS, UNKNOWN_VALUES, VERSION, VERSION_TAG

_HEADER = "% PBN 2.1\n%Content-type: text/x-pbn; charset=UTF-8\n"
# A lone backslash stands for itself, as in the column widths of a table.
_NEEDS_ESCAPE = re.compile(r'"|\\(?=["\\]|$)')
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_VULNERABLE = {"love": "None", "-": "None", "n-s": "NS", "e-w": "EW", "both": "All"}


def record_text(boards: Iterable[Board]) -> Iterator[str]:
    """The text of a PBN file, a board at a time. Save it as UTF-8."""
    opening = _HEADER
    for board in boards:
        # A faulty board is written as it was read, so that it can be mended.
        if board.deal or "Deal" in board.tags or has_results(board.tags):
            yield opening + "".join(line + "\n" for line in _lines(board))
            opening = "\n"


def _lines(board: Board) -> Iterator[str]:
    if (contract := board.contract) and contract.is_played:
        board = replace(board, leader=opening_leader(board, contract.leader), trump=contract.trump)
    if board.result is None and "Result" not in board.tags and not board.error:
        board = with_result(board, None, board.line)
    tags, sections = _tags(board), dict(board.sections)
    if board.leader and not board.error:
        if (board.played or "Play" in tags) and not _table_says_more(board, board.leader):
            tags["Play"] = str(board.leader)
            end = TO_BE_CONTINUED if is_to_be_continued(board) else "*"
            table = to_table(board.played, board.leader, board.trump, board.rules, end)
            sections["Play"] = sections.get("Play", Section())._replace(rows=table)
        tags |= _stand_in(board, board.leader, tags)
    if contract and contract.calls and not tags.keys() & {"Bids", "Auction"}:
        tags["Auction"] = str(contract.dealer)
        sections["Auction"] = Section(auction_rows(call for _, call in contract.calls))
    others = [name for name in tags if name not in OPENING_TAGS + CLOSING_TAGS]
    for name in (*OPENING_TAGS, *others, *CLOSING_TAGS):
        if name in tags:
            rows, notes = sections.get(name, Section())
            yield _tag(name, tags[name])
            yield from map(_as_text, rows)
            yield from (_tag("Note", note) for note in notes)


def _tags(board: Board) -> dict[str, str]:
    tags = {VERSION_TAG: str(VERSION), **board.tags, "Board": board.number}
    if board.deal:
        tags["Deal"] = str(board.deal)
    if board.dealer:
        tags["Dealer"] = str(board.dealer)
    if (game := board.contract.game if board.contract else board.game) and not board.error:
        tags = _with_contract_tags(tags, board, game, board.contract)
    # Not every program reads the other spellings of these two.
    if usual := _VULNERABLE.get(tags.get("Vulnerable", "").lower()):
        tags["Vulnerable"] = usual
    if board.result is not None and not board.error:
        is_ruling = tags.get("Result", "").startswith(RULING)
        tags["Result"] = f"{RULING * is_ruling}{board.result}"
    return tags


def _with_contract_tags(
    tags: dict[str, str], board: Board, game: Game, contract: Contract | None
) -> dict[str, str]:
    terms = (contract or game).tags
    if tags.get("Declarer", "").startswith("^") and terms.get("Declarer"):
        terms["Declarer"] = "^" + terms["Declarer"]
    if not board.is_game_inferred:
        return {name: value for name, value in tags.items() if name != "Rules"} | terms
    # Another program's file is not made to say more than it did.
    if has_bridge_marks(tags):
        del terms["Game"]
    if tags.get("Vulnerable", "") in ("", "?") and game == type(game)():
        del terms["Vulnerable"]
    if board.dealer is None:
        terms.pop("Dealer", None)
    return tags | terms


def _stand_in(board: Board, leader: Seat, tags: dict[str, str]) -> dict[str, str]:
    """Bridge programs order the play by Contract and Declarer. Seven tricks are a bid of one."""
    game, strain = board.contract.game if board.contract else board.game, board.trump or "NT"
    is_unsaid = tags.get("Contract", "") in UNKNOWN_VALUES
    if game is None or has_pbn_auction(game):
        # A level would be read back as a contract that was bid.
        return {"Contract": str(strain)} if is_unsaid and board.trump else {}
    if board.contract and not game.bids_are_cards:
        return {"Contract": f"1{strain}", "Declarer": str(board.contract.bidder)}
    if is_unsaid and ("Play" in tags or not board.contract):
        return {"Contract": f"1{strain}", "Declarer": str(leader.right)}
    return {}


def _table_says_more(board: Board, leader: Seat) -> bool:
    """Whether the Play section that was read has this play, and marks or stray cards too."""
    words = play_words(board)
    if {word.text for word in words} <= {*map(str, board.played), "-", "--", "*"}:
        return False
    try:
        first = Seat.parse(board.tags.get("Play") or leader)
    except WhistError:
        return False
    return with_play(board, from_table(words, first, leader, board)).played == board.played


def _tag(name: str, value: str) -> str:
    text = _NEEDS_ESCAPE.sub(r"\\\g<0>", _as_text(value))
    # Without the space, which readers drop, these would copy the previous game's value.
    guard = " " if text == "#" or text.startswith("##") else ""
    return f'[{name} "{guard}{text}"]'


def _as_text(text: str) -> str:
    return _CONTROL.sub(" ", text)
