"""Game records: boards written as PBN."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from whistsolver import Deal, Seat, WhistError
from whistsolver.games import Contract, Game
from whistsolver.small_cards import remembered_text

from .auction import auction_rows
from .board import Board, Section
from .bridge import Stated, has_bridge_marks, has_pbn_auction, has_results
from .pbn.stand_in import stand_in_tags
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
_NEEDS_ESCAPE = re.compile(r'["\\]')
# In the heading of a table, a lone backslash stands before a column's width.
_NEEDS_ESCAPE_IN_TABLE = re.compile(r'"|\\(?![0-9])')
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
        leader = opening_leader(board, board.leader or contract.leader)
        board = replace(board, leader=leader, trump=contract.trump)
    if board.result is None and "Result" not in board.tags and not board.error:
        board = with_result(board, None, board.line)
    tags, sections = _tags(board), dict(board.sections)
    has_play = (board.played or "Play" in tags) and not board.error
    if board.leader and has_play and not _table_says_more(board, board.leader):
        tags["Play"] = str(board.leader)
        end = TO_BE_CONTINUED if is_to_be_continued(board) else "*"
        table = to_table(board.played, board.leader, board.trump, board.rules, end)
        sections["Play"] = sections.get("Play", Section())._replace(rows=table)
    if not board.error:
        tags = _with_statements(tags, board)
        tags |= _stand_in(board, tags)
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
        tags["Deal"] = _deal_text(board, board.deal)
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


def _deal_text(board: Board, deal: Deal) -> str:
    """The cards chosen for x's are not real, and nor is a hand that was filled in around them."""
    hands = remembered_text(deal, board.small_cards).removeprefix("N:").split()
    unsure = board.left_out if board.small_cards else None
    return "N:" + " ".join("-" if seat is unsure else hands[seat.value] for seat in Seat)


def _with_statements(tags: dict[str, str], board: Board) -> dict[str, str]:
    """Our own tags, for what neither the contract nor PBN's tags say."""
    contract, said, tags = board.contract, board.said, dict(tags)
    if board.mode:
        tags["Mode"] = str(board.mode)
        if not (contract or _is_bridge_contract(tags.get("Contract", ""))):
            tags.pop("Contract", None)
    if board.declarer and not contract:
        tags["Declarer"] = str(board.declarer)
    known = {name for name, value in tags.items() if value not in UNKNOWN_VALUES}
    if "trump" in said or (board.trump and not contract and "Contract" not in known):
        tags["Trumps"] = str(board.trump or "NT")
    if contract:
        is_implied = board.leader is opening_leader(board, contract.leader)
    else:
        is_implied = "Play" in known or ("Declarer" in known and not board.declarer)
    if board.leader and ("leader" in said or not is_implied):
        tags["Leader"] = str(board.leader)
    return tags


def _is_bridge_contract(text: str) -> bool:
    try:
        Stated.parse(text)
    except WhistError:
        return False
    return True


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


def _stand_in(board: Board, tags: dict[str, str]) -> dict[str, str]:
    """Bridge programs order the play by Contract and Declarer. Seven tricks are a bid of one."""
    contract, leader, bid = board.contract, board.leader, f"1{board.trump or 'NT'}"
    if contract is None:
        return stand_in_tags(tags, leader, board.trump)
    if leader is None or has_pbn_auction(contract.game):
        return {}
    # Beside Bids these two are ignored, so they need no mark.
    if not contract.game.bids_are_cards:
        return {"Contract": bid, "Declarer": str(contract.bidder)}
    if tags.get("Contract", "") in UNKNOWN_VALUES and "Play" in tags:
        return {"Contract": bid, "Declarer": str(leader.right)}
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
    needs_escape = _NEEDS_ESCAPE_IN_TABLE if name.lower().endswith("table") else _NEEDS_ESCAPE
    text = needs_escape.sub(r"\\\g<0>", _as_text(value))
    # Without the space, which readers drop, these would copy the previous game's value.
    guard = " " if text == "#" or text.startswith("##") else ""
    return f'[{name} "{guard}{text}"]'


def _as_text(text: str) -> str:
    return _CONTROL.sub(" ", text)
