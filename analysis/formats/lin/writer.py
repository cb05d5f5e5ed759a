"""Boards written as LIN, a line each. LIN knows only bridge, so it cannot hold all of a board."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from whistsolver import Card, Deal, Mode, Seat, Suit, WhistError
from whistsolver.analysis.formats.board import Board, Section
from whistsolver.analysis.formats.bridge import BRIDGE, has_pbn_auction
from whistsolver.analysis.formats.result import RULING
from whistsolver.analysis.formats.tags import UNKNOWN_VALUES
from whistsolver.cards import DECK
from whistsolver.deal import is_whole
from whistsolver.errors import quoted
from whistsolver.games.bridge.auction import DOUBLE, PASS, REDOUBLE, Auction, Bid
from whistsolver.games.game import board_rules
from whistsolver.language import Message, phrase

from .boards import SEATS

OnLoss = Callable[[Board, Message], object]
_Pair = tuple[str, object]
_Lose = Callable[[Message], object]

_CALLS = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}
_VULNERABLE = {"ns": "n", "ew": "e", "both": "b"}
# LIN has no escapes, and a bar would end the value.
_UNWRITABLE = re.compile(r"[|\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_NOTE_MARK = re.compile(r"=(\d+)=")
_CALL_OR_MARK = re.compile(r"=\d+=|\$\d+|[1-7A-Za-z]\w*")


def lin_text(boards: Iterable[Board], on_loss: OnLoss | None = None) -> Iterator[str]:
    """The text of a LIN file, a board at a time. Save it as UTF-8.

    `on_loss` is told whatever will not be read back as it was. Without it, that is an error.
    """
    tell = on_loss or _refuse
    for place, board in enumerate(boards, 1):
        if board.deal is None:
            tell(board, phrase("it does not show all four hands, and is left out."))
            continue
        losses: list[Message] = []
        pairs = [
            *_heading(board, board.deal, place, losses.append),
            *_contract_and_play(board, board.deal, losses.append),
        ]
        for loss in losses:
            tell(board, loss)
        yield "".join(f"{key}|{_UNWRITABLE.sub(' ', str(text))}|" for key, text in pairs) + "\n"


def _refuse(board: Board, loss: Message) -> None:
    raise WhistError(phrase("board {number}: {error}", number=quoted(board.number), error=loss))


def _heading(board: Board, deal: Deal, place: int, lose: _Lose) -> Iterator[_Pair]:
    number = board.number
    if not (number.isascii() and number.isdigit()):
        lose(phrase("LIN's boards have plain numbers, so it is numbered by its place."))
        number = str(place)
    names = [board.tags.get(seat.full_name, "") for seat in SEATS]
    if any(mark in name for name in names for mark in ",|"):
        lose(phrase("a name in LIN can have no comma or bar, so it gets a space there."))
    # A hand that was filled in around x's is no more real than they are.
    unsure = board.left_out if board.small_cards else None
    hands = ("" if seat is unsure else _hand(deal, seat, board.small_cards) for seat in SEATS)
    room = "c" if board.tags.get("Room", "").lower() == "closed" else "o"
    yield "qx", room + number
    yield "pn", ",".join("" if n in UNKNOWN_VALUES else n.replace(",", " ") for n in names)
    yield "st", ""
    yield "md", f"{SEATS.index(board.dealer or Seat.NORTH) + 1}{','.join(hands)}"
    yield "rh", ""
    yield "ah", f"Board {number}"
    yield "sv", _VULNERABLE.get(_vulnerable(board), "o")


def _vulnerable(board: Board) -> str:
    """A whist board may have the tag too."""
    game = board.contract.game if board.contract else board.game
    if not (game and has_pbn_auction(game)):
        try:
            game = BRIDGE.with_tags(board.tags)
        except WhistError:
            return ""
    return board_rules(game)["vulnerable"]


def _hand(deal: Deal, seat: Seat, small_cards: tuple[Card, ...]) -> str:
    def holding(suit: Suit) -> str:
        cards = deal[seat].in_suit(suit)
        named = "".join(str(card)[1] for card in cards if card not in small_cards)
        return named.ljust(len(cards), "x")

    return "".join(f"{suit}{holding(suit)}" for suit in Suit)


def _contract_and_play(board: Board, deal: Deal, lose: _Lose) -> Iterator[_Pair]:
    contract = board.contract
    game = contract.game if contract else board.game
    if game and not has_pbn_auction(game):
        lose(phrase("LIN holds only bridge, and not {game} with its bids and rules.", game=game))
    if (contract.mode if contract else board.mode) is Mode.NOLLSPEL:
        lose(phrase("LIN cannot say that a hand is nollspel."))
    if game and game.is_solo:
        if contract:
            lose(phrase("LIN's play goes clockwise, so only the deal is written."))
        return
    is_bridge = game is None or has_pbn_auction(game)
    calls = [call for _, call in board.calls or (contract.calls if contract else ())] * is_bridge
    leader, trump = board.leader, board.trump
    if contract and contract.is_played:
        leader, trump = leader or contract.leader, contract.trump
    if contract and is_bridge:
        if not _ends_in_contract(board, calls):
            lose(phrase("LIN gives a contract by its auction, so the shortest one is made up."))
            calls = _shortest_auction(board, Bid.parse(str(contract.name)), contract.bidder)
        yield from _auction(calls, _explanations(board, calls))
        if contract.is_played and leader is not contract.leader:
            lose(phrase("LIN has no lead out of turn, so the play is left out."))
            leader = None
    elif leader and not is_whole(deal):
        yield "mb", f"-{leader}{trump or 'N'}"
    elif leader:
        lose(phrase("LIN gives the leader and trumps by an auction, so a bid of one is made up."))
        yield from _auction(_shortest_auction(board, Bid(1, trump), leader.right), {})
    else:
        if trump:
            lose(phrase("LIN cannot give the trumps without the leader."))
        yield from _auction(calls, _explanations(board, calls))
    played = board.played if leader else ()
    for place, card in enumerate(played):
        if place % 4 == 0:
            yield "pg", ""
        yield "pc", card
    if is_bridge and board.result is not None and contract:
        if board.tags.get("Result", "").startswith(RULING):
            lose(phrase("LIN has no rulings, so the result is left out."))
        elif len(played) < len(DECK):
            yield "mc", board.result
    yield "pg", ""


def _ends_in_contract(board: Board, calls: list[str]) -> bool:
    """The tags may have overruled an auction, or finished one that was cut short."""
    assert board.contract
    try:
        auction = Auction.of(board.dealer or Seat.NORTH, calls)
    except WhistError:
        return False
    outcome = str(auction.bid or PASS), auction.declarer
    return not auction.to_call and outcome == (board.contract.name, board.contract.bidder)


def _shortest_auction(board: Board, bid: Bid | None, declarer: Seat | None) -> list[str]:
    if bid is None or declarer is None:
        return [PASS] * len(Seat)
    dealer = board.dealer or Seat.NORTH
    before = next(turns for turns in range(len(Seat)) if dealer.after(turns) is declarer)
    doubles = [DOUBLE, REDOUBLE][: len(bid.doubling)]
    return [*[PASS] * before, str(bid._replace(doubling="")), *doubles, *[PASS] * 3]


def _explanations(board: Board, calls: list[str]) -> dict[int, str]:
    """The notes of PBN's auction, by the place of their calls."""
    rows, notes = board.sections.get("Auction", Section())
    if calls != [call for _, call in board.calls]:
        return {}
    texts = {number.strip(): text for number, _, text in (note.partition(":") for note in notes)}
    found, place = {}, -1
    for word in _CALL_OR_MARK.findall(" ".join(rows)):
        if mark := _NOTE_MARK.fullmatch(word):
            found[place] = texts.get(mark[1], "")
        elif not word.startswith("$"):
            place += 1
    return found


def _auction(calls: list[str], explanations: dict[int, str]) -> Iterator[_Pair]:
    for place, call in enumerate(calls):
        yield "mb", _CALLS.get(call) or call.removesuffix("T")
        if text := explanations.get(place):
            yield "an", text
