"""An open auction against the computer as text."""

from __future__ import annotations

from whistsolver import Seat, Suit
from whistsolver.analysis.play.computer_game import HUMAN, ComputerGame
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.games.bids import spoken
from whistsolver.language import Reader, any_of


def calls_so_far(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    return [_call(seat, call, terminal) for seat, call in computer_game.calls]


def calls_in_short(computer_game: ComputerGame, terminal: Terminal) -> str:
    return ", ".join(
        f"{terminal.write(seat)} {terminal.write(spoken(call))}"
        for seat, call in computer_game.calls
    )


def contract_won(computer_game: ComputerGame, terminal: Terminal) -> str:
    """What South has won, when it is time to name trumps."""
    contract = computer_game.call(computer_game.legal_calls[0]).round.contract
    assert contract is not None
    by_choice = any(seat is HUMAN and call.isdigit() for seat, call in computer_game.calls)
    won = terminal.say("You have the contract, for {tricks} tricks.", tricks=contract.tricks_bid)
    return won if by_choice else f"{terminal.say('All have passed, and you were first.')} {won}"


def call_prompt(computer_game: ComputerGame, terminal: Terminal) -> str:
    if computer_game.names_trumps:
        # Letters to type, and not symbols.
        return Reader(terminal.language).say("Name trumps: {suits:letter}", suits=any_of(Suit))
    _, lowest, *higher = computer_game.legal_calls
    if higher:
        return terminal.say("Bid {lowest} to {highest}, or pass", lowest=lowest, highest=higher[-1])
    return terminal.say("Bid {lowest}, or pass", lowest=lowest)


def _call(seat: Seat, call: str, terminal: Terminal) -> str:
    text = terminal.say("bids {call}", call=call) if call.isdigit() else terminal.say("passes")
    return seat_line(seat, text, terminal)


def seat_line(seat: Seat, text: str, terminal: Terminal) -> str:
    size = max(len(terminal.seat(other)) for other in Seat)
    return f"  {terminal.seat(seat):<{size}}  {text}"
