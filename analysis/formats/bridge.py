"""The contract of a bridge board, from its auction and its tags, which must agree."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from whistsolver import NotationError, Seat, Suit
from whistsolver.errors import quoted
from whistsolver.games import Contract, Game, game_named, games_that
from whistsolver.games.bridge.auction import PASS, Auction, Bid
from whistsolver.language import phrase

from .auction import WrittenAuction
from .board import Board, FormatError, Irregularity, PlayError
from .tags import DOUBLE_DUMMY_TAGS, UNKNOWN_VALUES

_MARKS = {"auction", "contract", "declarer", "vulnerable", "scoretable"}
_MARKS |= {name.lower() for name in DOUBLE_DUMMY_TAGS}
# An ending has a strain and no level. Some writers add the declarer or the result.
_CONTRACT = re.compile(
    r"(?P<level>[1-7]?)(?P<strain>NT?|[SHDC♠♥♦♣])(?P<before>R?DBL|[XDR*]{0,2})"
    r"(?P<declarer>[NESW]?)(?P<after>[XDR*]{0,2})(?P<over>=|[+-]\d{1,2})?"
)


def has_pbn_auction(game: Game) -> bool:
    """Whether PBN's own tags hold the bidding. Every other game has ours."""
    return game.has_dummy and not game.bids_are_cards


# What a file means that has those tags and names no game, as LIN never does.
BRIDGE = game_named(games_that(has_pbn_auction)[0])


class Stated(NamedTuple):
    """What the Contract and Declarer tags say, and on which lines.

    `name` is None where the level is not given. A declarer who `is_swapped` changed places with
    dummy.
    """

    line: int = 0
    declarer_line: int = 0
    name: str | None = None
    strain: str | None = None
    declarer: Seat | None = None
    is_swapped: bool = False

    @classmethod
    def parse(cls, text: str) -> Stated:
        if not (found := _CONTRACT.fullmatch("".join(text.upper().split()))):
            bid = Bid.parse(text)
            return cls(name=str(bid or PASS), strain=bid and str(bid.trump or "NT"))
        level = found["level"]
        try:
            bid = Bid.parse((level or "1") + found["strain"] + found["before"] + found["after"])
        except NotationError:
            raise NotationError(
                phrase("{text} is not a contract. Write one such as 4H or 3NTX.", text=quoted(text))
            ) from None
        return cls(
            name=str(bid) if level else None,
            strain=bid and str(bid.trump or "NT"),
            declarer=Seat.parse(found["declarer"]) if found["declarer"] else None,
        )

    @property
    def trump(self) -> Suit | None:
        return None if self.strain in (None, "NT") else Suit.parse(str(self.strain))


def over_in(contract: str) -> str | None:
    """The result that some writers add to the contract, as in "4H-1"."""
    found = _CONTRACT.fullmatch("".join(contract.upper().split()))
    return found["over"] if found else None


def has_bridge_marks(tags: Mapping[str, str]) -> bool:
    return any(name.lower() in _MARKS for name in tags)


def has_results(tags: Mapping[str, str]) -> bool:
    """Whether the tags tell how a board went, which is worth having even without its hands."""
    known = {name for name, value in tags.items() if value not in UNKNOWN_VALUES}
    return "Board" in known and ("ScoreTable" in known or {"Contract", "Result"} <= known)


def with_contract(
    board: Board, stated: Stated, written: WrittenAuction | None, was_played: bool
) -> Board:
    """The board with its calls, contract, trumps and leader.

    Where the auction is faulty or the tags contradict it, the tags stand, beside the error.
    """
    game, auction, error = board.game or BRIDGE, None, None
    if written and written.words:
        board = replace(board, dealer=board.dealer or written.first)
        auction, error = _settled(written, board.dealer or written.first, stated, was_played)
        board = replace(board, calls=auction.calls)
    dealer = board.dealer or Seat.NORTH
    contract: Contract | None = None
    if auction and not auction.to_call:
        is_lawful = not (error or (written and written.is_irregular)) and auction.dealer is dealer
        if is_lawful and stated.declarer in (None, auction.declarer):
            contract = game.contract(dealer, [call for _, call in auction.calls])
        elif not stated.strain or stated.name:
            name = stated.name or str(auction.bid or PASS)
            stated = stated._replace(name=name, declarer=stated.declarer or auction.declarer)
    if not contract and stated.name and (stated.declarer or stated.name == PASS):
        contract = game.contract(dealer, contract=stated.name, bidder=stated.declarer)
    if written and written.is_irregular and error:
        note = phrase("{fault} The tags are followed.", fault=error.cause)
        board = replace(board, calls=(), notes=(*board.notes, note) if contract else board.notes)
        error = None if contract else Irregularity.at(error.line, error.cause)
    board = replace(board, error=board.error or error)
    if contract is None:
        return replace(board, trump=stated.trump, leader=stated.declarer and stated.declarer.left)
    derived = {"Declarer": str(contract.bidder or ""), "Contract": str(contract.name)}
    tags = {k: v for k, v in derived.items() if board.tags.get(k, "") in UNKNOWN_VALUES}
    return replace(
        board,
        contract=contract,
        tags={**board.tags, **tags},
        trump=contract.trump,
        leader=contract.leader if contract.is_played else None,
    )


def _settled(
    written: WrittenAuction, dealer: Seat, stated: Stated, was_played: bool
) -> tuple[Auction, FormatError | None]:
    """The auction as far as it can be known, and its first fault."""
    auction, error = _completed(written, stated, was_played)
    if written.first is dealer:
        return auction, error
    # Either tag may be the wrong one. The declarer shows which.
    for reading, fault in (
        (auction, error),
        _completed(written._replace(first=dealer), stated, was_played),
    ):
        if not fault and not reading.to_call and reading.declarer is stated.declarer:
            return reading, None
    cause = phrase(
        "the auction starts with {first}, but {dealer} dealt. The dealer calls first.",
        first=written.first,
        dealer=dealer,
    )
    return auction, PlayError.at(written.line, cause)


def _completed(
    written: WrittenAuction, stated: Stated, was_played: bool
) -> tuple[Auction, FormatError | None]:
    """Closing passes are supplied where the play or the Contract tag shows that they were made."""
    auction, error = written.checked()
    if error:
        return auction, error
    closed = auction.closed()
    error = _disagreement(closed, stated)
    if not auction.to_call:
        return auction, error
    if not stated.name:
        is_over = was_played and auction.bid and not written.is_cut
        return (closed, error) if is_over else (auction, None)
    if error is None:
        return closed, None
    lacks_calls = written.is_cut or stated.name != str(auction.bid)
    return auction, None if lacks_calls and _can_reach(auction, Bid.parse(stated.name)) else error


def _can_reach(auction: Auction, final: Bid | None) -> bool:
    last = auction.bid
    if last is None or final is None:
        return last is None
    return (last.height, last.doubling) <= (final.height, final.doubling)


def _disagreement(auction: Auction, stated: Stated) -> FormatError | None:
    bid, declarer = auction.bid, auction.declarer
    strain = bid and str(bid.trump or "NT")
    if stated.name not in (None, str(bid or PASS)) or stated.strain not in (None, strain):
        outcome = (
            phrase("the auction ends in {bid}", bid=bid)
            if bid
            else phrase("the auction is passed out")
        )
        return PlayError.at(
            stated.line,
            phrase(
                "the Contract tag says {stated}, but {outcome}. "
                "The contract is the last bid, with any double or redouble after it.",
                stated=stated.name or stated.strain,
                outcome=outcome,
            ),
        )
    if declarer and stated.declarer not in (None, declarer):
        if stated.is_swapped and stated.declarer is declarer.partner:
            return None
        return PlayError.at(
            stated.declarer_line,
            phrase(
                "the Declarer tag says {stated:letter}, but the auction makes {declarer} the "
                "declarer: the first of the side with the last bid to name its strain.",
                stated=stated.declarer,
                declarer=declarer,
            ),
        )
    return None
