"""What was read of a board, as text."""

from __future__ import annotations

from contextlib import suppress

from whistsolver import Seat, WhistError
from whistsolver.analysis.formats import Board
from whistsolver.analysis.formats.bridge import BRIDGE
from whistsolver.analysis.formats.play import ends_in_claim
from whistsolver.analysis.formats.result import recorded_score, tricks_for
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.cli.text import points
from whistsolver.cli.text.diagram import compass
from whistsolver.cli.text.tricks import trick_cells, trick_headings, tricks_text
from whistsolver.errors import printable
from whistsolver.games import Contract
from whistsolver.games.bids import spoken
from whistsolver.language import sentence_case
from whistsolver.position import parse_trump
from whistsolver.trick import split_into_tricks

_LABEL_LIMIT = 40


def board_text(board: Board, terminal: Terminal) -> list[str]:
    number = printable(board.number)[:_LABEL_LIMIT]
    if board.dealer:
        title = terminal.say("Board {board}, dealt by {dealer}", board=number, dealer=board.dealer)
    else:
        title = terminal.say("Board {board}", board=number)
    if board.tags.get("Vulnerable", "").strip("?") and not board.error:
        with suppress(WhistError):
            title += points.board_text(board.game or BRIDGE.with_tags(board.tags), terminal)
    lines = [terminal.bold(title), *_terms(board, terminal), ""]
    if board.deal:
        lines += compass(board.deal.__getitem__, terminal)
    elif board.error:
        lines.append("  " + terminal.say("The deal cannot be read."))
    else:
        lines.append("  " + terminal.say("Not every hand is shown."))
    if board.calls:
        lines += ["", *_auction(board, terminal)]
    if board.played and board.leader:
        lines += ["", *_tricks(board, board.leader, terminal)]
    if board.contract and board.result is not None:
        lines += ["", _result(board, board.contract, board.result, terminal)]
    return lines


def double_dummy_text(board: Board, terminal: Terminal) -> list[str]:
    """The declarer's tricks and par, or nothing for a board that could get no table."""
    if not (table := board.double_dummy):
        return []
    trumps = (parse_trump(strain) for strain in table)
    rows = [[terminal.say("Declarer"), *(terminal.suit(each) if each else "NT" for each in trumps)]]
    for seat in Seat:
        tricks = (f"{by_seat[seat].of(seat.side):2}" for by_seat in table.values())
        rows.append([terminal.seat(seat), *tricks])
    par = {"score": board.tags["OptimumScore"], "contracts": board.tags["ParContract"]}
    return [
        *columns(rows, "<" + ">" * len(table)),
        "  " + terminal.say("Tricks for the declarer's side, with best play."),
        "  " + terminal.say("Par: {score} ({contracts}).", **par),
    ]


def _terms(board: Board, terminal: Terminal) -> list[str]:
    sentences = []
    if board.game:
        title, rules = terminal.write(board.game), board.game.rules_text
        sentences.append(sentence_case(title) + (f" ({rules})" if rules else ""))
    if board.contract:
        sentences.append(terminal.write(board.contract))
    elif board.calls and not board.error:
        sentences.append(terminal.say("The auction is not finished"))
    else:
        sentences += [sentence_case(terminal.write(board.mode))] if board.mode else []
        sentences += [terminal.say("{suit!c} are trumps", suit=board.trump)] if board.trump else []
    if board.leader:
        sentences.append(terminal.say("{seat} leads", seat=board.leader))
    return [". ".join(sentences) + "."] if sentences else []


def _auction(board: Board, terminal: Terminal) -> list[str]:
    """A column for each seat, in the order of calling. In Batak, one who has passed is skipped."""
    first = board.calls[0][0]
    is_clockwise = board.game is None or board.game.next_dealer(first) is first.left
    seats = [first.after(turn if is_clockwise else -turn) for turn in range(len(Seat))]
    rows = [list(map(terminal.seat, seats))]
    column = len(seats)
    for seat, call in board.calls:
        if seats.index(seat) <= column:
            rows.append([""] * len(seats))
        column = seats.index(seat)
        rows[-1][column] = terminal.write(spoken(call))
    return columns(rows, "<<<<")


def _result(board: Board, contract: Contract, taken: int, terminal: Terminal) -> str:
    text = terminal.say("The declarer took {tricks}", tricks=tricks_text(taken, terminal))
    text = points.with_remarks(text, contract, tricks_for(contract, taken), terminal)
    if ends_in_claim(board):
        trick = len(board.played) // 4 + 1
        text = terminal.say("{result}, by a claim at trick {trick}", result=text, trick=trick)
    score = recorded_score(board, contract)
    return f"{text}." + (f" {points.score_text(score, terminal)}." if score else "")


def _tricks(board: Board, leader: Seat, terminal: Terminal) -> list[str]:
    tricks = split_into_tricks(leader, board.played, board.trump, board.rules)
    rows = (trick_cells(n, trick, terminal) for n, trick in enumerate(tricks, 1) if trick.cards)
    return columns([trick_headings(terminal.say("Cards"), terminal), *rows], "><<<")
