"""What was read of a board, as text and as JSON."""

from __future__ import annotations

from whistsolver import Seat
from whistsolver.analysis.formats import Board
from whistsolver.analysis.formats.tags import UNKNOWN_VALUES
from whistsolver.games.game import is_whole
from whistsolver.trick import split_into_tricks

from .diagram import compass
from .render import Terminal, columns, printable

_LABEL_LIMIT = 40


def board_json(board: Board) -> dict[str, object]:
    def text(value: object) -> str | None:
        return None if value is None else str(value)

    is_ending = board.deal is not None and not is_whole(board.deal)
    return {
        "board": board.number,
        "deal": None if is_ending else text(board.deal),
        **({"ending": str(board.deal)} if is_ending else {}),
        "dealer": text(board.dealer),
        "leader": text(board.leader),
        "trump": text(board.trump),
        "played": list(map(str, board.played)),
        "tags": dict(board.tags),
        **({"error": str(board.error)} if board.error else {}),
    }


def board_text(board: Board, terminal: Terminal) -> list[str]:
    title = f"Board {_label(board.number)}"
    if board.dealer:
        title += f", dealt by {terminal.seat(board.dealer)}"
    lines = [terminal.bold(title), *_terms(board, terminal), ""]
    if board.deal:
        lines += compass(board.deal.__getitem__, terminal)
    else:
        lines.append("  The deal cannot be read." if board.error else "  Not every hand is shown.")
    if board.played and board.leader:
        lines += ["", *_tricks(board, board.leader, terminal)]
    return lines


def _terms(board: Board, terminal: Terminal) -> list[str]:
    sentences = []
    if board.game:
        title, rules = board.game.title, board.game.rules_text
        sentences.append(title[0].upper() + title[1:] + (f" ({rules})" if rules else ""))
    if board.contract:
        sentences.append(str(board.contract))
    elif not board.game and board.tags.get("Contract", "") not in UNKNOWN_VALUES:
        by = f" by {terminal.seat(board.leader.right)}" if board.leader else ""
        sentences.append(f"Contract: {_label(board.tags['Contract'])}{by}")
    if board.leader:
        sentences.append(f"{terminal.seat(board.leader)} leads")
    return [". ".join(sentences) + "."] if sentences else []


def _tricks(board: Board, leader: Seat, terminal: Terminal) -> list[str]:
    rows = [["Trick", "Lead", "Cards", "Won by"]]
    for number, trick in enumerate(split_into_tricks(leader, board.played, board.trump), 1):
        if trick.cards:
            winner = terminal.seat(trick.winner) if trick.is_complete else ""
            play = [terminal.seat(trick.leader), terminal.cards(trick.cards), winner]
            rows.append([str(number), *play])
    return columns(rows, "><<<")


def _label(text: str) -> str:
    return printable(text)[:_LABEL_LIMIT]
