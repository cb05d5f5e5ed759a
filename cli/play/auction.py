"""An open auction against the computer as text."""

from __future__ import annotations

from whistsolver import Seat, Suit
from whistsolver.analysis.play.computer_game import HUMAN, ComputerGame
from whistsolver.cli.terminal.screen import Terminal


def calls_so_far(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    return [_call(seat, call, terminal) for seat, call in computer_game.calls]


def calls_in_short(computer_game: ComputerGame, terminal: Terminal) -> str:
    return ", ".join(f"{terminal.seat(seat)} {call}" for seat, call in computer_game.calls)


def contract_won(computer_game: ComputerGame) -> str:
    """What South has won, when it is time to name trumps."""
    contract = computer_game.call(computer_game.legal_calls[0]).round.contract
    assert contract is not None
    by_choice = any(seat is HUMAN and call.isdigit() for seat, call in computer_game.calls)
    cause = "" if by_choice else "All have passed, and you were first. "
    return f"  {cause}You have the contract, for {contract.tricks_bid} tricks."


def call_prompt(computer_game: ComputerGame, terminal: Terminal) -> str:
    if computer_game.names_trumps:
        letters = Terminal(terminal.language)
        *others, last = map(letters.suit, Suit)
        return f"Name trumps: {', '.join(others)} or {last}> "
    passing, lowest, *higher = computer_game.legal_calls
    return f"Bid {lowest}{f' to {higher[-1]}' if higher else ''}, or {passing}> "


def _call(seat: Seat, call: str, terminal: Terminal) -> str:
    return seat_line(seat, f"bids {call}" if call.isdigit() else "passes", terminal)


def seat_line(seat: Seat, text: str, terminal: Terminal) -> str:
    size = max(len(terminal.seat(other)) for other in Seat)
    return f"  {terminal.seat(seat):<{size}}  {text}"
