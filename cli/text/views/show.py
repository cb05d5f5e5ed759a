"""What was read of a board, as text and as JSON."""

from __future__ import annotations

from whistsolver import Seat
from whistsolver.analysis.formats import Board
from whistsolver.analysis.formats.result import recorded_score, tricks_for
from whistsolver.cards import DECK
from whistsolver.cli.terminal.screen import Terminal, columns, plural, printable, sentence_case
from whistsolver.cli.text import points
from whistsolver.cli.text.diagram import compass
from whistsolver.games import Contract
from whistsolver.trick import split_into_tricks

_LABEL_LIMIT = 40


def board_text(board: Board, terminal: Terminal) -> list[str]:
    title = f"Board {_label(board.number)}"
    if board.dealer:
        title += f", dealt by {terminal.seat(board.dealer)}"
    if board.game and board.tags.get("Vulnerable", "").strip("?") and not board.error:
        title += points.board_text(board.game, terminal)
    lines = [terminal.bold(title), *_terms(board, terminal), ""]
    if board.deal:
        lines += compass(board.deal.__getitem__, terminal)
    else:
        lines.append("  The deal cannot be read." if board.error else "  Not every hand is shown.")
    if board.calls:
        lines += ["", *_auction(board, terminal)]
    if board.played and board.leader:
        lines += ["", *_tricks(board, board.leader, terminal)]
    if board.contract and board.result is not None:
        lines += ["", _result(board, board.contract, board.result, terminal)]
    return lines


def _terms(board: Board, terminal: Terminal) -> list[str]:
    sentences = []
    if board.game:
        title, rules = board.game.title, board.game.rules_text
        sentences.append(sentence_case(title) + (f" ({rules})" if rules else ""))
    if board.contract:
        sentences.append(points.with_seat_names(board.contract, terminal))
    elif board.calls and not board.error:
        sentences.append("The auction is not finished")
    elif board.trump:
        sentences.append(f"{sentence_case(board.trump.full_name)} are trumps")
    if board.leader:
        sentences.append(f"{terminal.seat(board.leader)} leads")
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
        rows[-1][column] = call
    return columns(rows, "<<<<")


def _result(board: Board, contract: Contract, taken: int, terminal: Terminal) -> str:
    remarks = "; ".join(contract.remarks(tricks_for(contract, taken)))
    text = f"The declarer took {plural(taken, 'trick')}" + (f" ({remarks})" if remarks else "")
    if 0 < len(board.played) < len(DECK):
        text += f", by a claim at trick {len(board.played) // 4 + 1}"
    score = recorded_score(board, contract)
    return f"{text}." + (f" {points.score_text(score, terminal)}." if score else "")


def _tricks(board: Board, leader: Seat, terminal: Terminal) -> list[str]:
    rows = [["Trick", "Lead", "Cards", "Won by"]]
    tricks = split_into_tricks(leader, board.played, board.trump, board.rules)
    for number, trick in enumerate(tricks, 1):
        if trick.cards:
            winner = terminal.seat(trick.winner) if trick.is_complete else ""
            play = [terminal.seat(trick.leader), terminal.cards(trick.cards), winner]
            rows.append([str(number), *play])
    return columns(rows, "><<<")


def _label(text: str) -> str:
    return printable(text)[:_LABEL_LIMIT]
