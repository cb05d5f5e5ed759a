"""The tags in which a bridge hand record gives its double-dummy table and par."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from whistsolver import Mode, Seat, Side, Suit, Tricks, WhistError
from whistsolver.deal import is_whole
from whistsolver.games import Contract
from whistsolver.language import phrase

from .board import Board, PlayError, Section
from .bridge import BRIDGE, has_pbn_auction
from .tags import UNKNOWN_VALUES

Table = Mapping[str, Mapping[Seat, Tricks]]
"""The result of best play in each of bridge's strains, for each declarer."""

_DECLARERS = (Seat.NORTH, Seat.SOUTH, Seat.EAST, Seat.WEST)
_STRAINS = ("NT", "S", "H", "D", "C")
_COLUMNS = r"Declarer;Denomination\2R;Result\2R"
_VULNERABLE = ("None", "NS", "EW", "All")


def as_hand_record(board: Board) -> Board:
    """The board as one of bridge. Raises `WhistError`, with the cause, if it can have no table.

    A deal that nobody has bid gets any dealer or vulnerability that it lacks from its number, as
    on duplicate boards.
    """
    if board.game and not has_pbn_auction(board.game):
        raise WhistError(phrase("it is a record of {game}.", game=board.game))
    if board.error and not isinstance(board.error, PlayError):
        raise WhistError(phrase("it is faulty."))
    if board.deal is None or not is_whole(board.deal):
        raise WhistError(phrase("it does not show all 52 cards."))
    tags, dealer = dict(board.tags), board.dealer
    is_numbered = board.number.isascii() and board.number.isdigit()
    is_bid = board.contract or board.calls or tags.get("Contract", "") not in UNKNOWN_VALUES
    if is_numbered and not is_bid:
        lap, place = divmod((int(board.number[-4:]) - 1) % 16, 4)
        dealer = dealer or Seat.NORTH.after(place)
        # Here a dash is not one of the unknown values: it means that nobody is vulnerable.
        if tags.get("Vulnerable", "") in set(UNKNOWN_VALUES) - {"-"}:
            tags["Vulnerable"] = _VULNERABLE[(lap + place) % 4]
    game = (board.game or BRIDGE).with_tags(tags)
    inferred = not board.names_game
    return replace(board, tags=tags, dealer=dealer, game=game, is_game_inferred=inferred)


def with_double_dummy(board: Board, table: Table) -> Board:
    """The board with its table and par, in place of any that it had."""

    def declarers_tricks(trump: Suit | str | None, seat: Seat) -> int:
        return table[str(trump or "NT")][seat].of(seat.side)

    def tricks_of(_: Mode, trump: Suit | None, leader: Seat) -> Tricks:
        return table[str(trump or "NT")][leader.right]

    par = (board.game or BRIDGE).par(board.dealer or Seat.NORTH, tricks_of)
    assert par is not None
    cells = [(seat, s, declarers_tricks(s, seat)) for seat in _DECLARERS for s in _STRAINS]
    tags = {
        "DoubleDummyTricks": "".join(f"{tricks:x}" for *_, tricks in cells),
        "OptimumResultTable": _COLUMNS,
        "OptimumScore": f"NS {par.ns}",
        "ParContract": _par_contracts(par.contracts, table),
    }
    rows = tuple(f"{seat} {strain:>2} {tricks:2}" for seat, strain, tricks in cells)
    notes = board.sections.get("OptimumResultTable", Section()).notes
    sections = {**board.sections, "OptimumResultTable": Section(rows, notes)}
    return replace(board, tags={**board.tags, **tags}, sections=sections, double_dummy=table)


def _par_contracts(contracts: tuple[Contract, ...], table: Table) -> str:
    """Such as "NS 4S+1" or "E 5CX-2;EW 5DX-2". A side stands for both of its seats."""
    declarers: dict[tuple[Side, str], list[Seat]] = {}
    for contract in contracts:
        if (seat := contract.bidder) is None or contract.tricks_bid is None:
            return str(contract.name)
        over = table[str(contract.trump or "NT")][seat].of(seat.side) - contract.tricks_bid
        outcome = f"{contract.name}{over:+}" if over else f"{contract.name}="
        declarers.setdefault((seat.side, outcome), []).append(seat)
    return ";".join(
        f"{side if len(seats) > 1 else seats[0]} {outcome}"
        for (side, outcome), seats in declarers.items()
    )
