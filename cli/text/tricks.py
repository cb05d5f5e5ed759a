"""Tricks as the rows of a table, and counts of them that may be known only within bounds."""

from __future__ import annotations

from collections.abc import Container

from whistsolver import Bounds, Card, Role, Seat, Suit
from whistsolver.cli.terminal.screen import Terminal, pad, plain_reader, width
from whistsolver.language import Reader
from whistsolver.seats import Team
from whistsolver.trick import Trick


def trick_headings(cards: str, reader: Reader) -> list[str]:
    return [reader.say("Trick"), reader.say("Lead"), cards, reader.say("Won by")]


def trick_cells(
    number: int, trick: Trick, terminal: Terminal, costly: Container[Card] | None = None
) -> list[str]:
    """Every card takes the same room. With `costly`, that has space for their question marks."""
    size = width(terminal.suit(Suit.SPADES)) + terminal.rank_width + (costly is not None)
    cards = (terminal.card(card) + "?" * (card in (costly or ())) for card in trick.cards)
    play = " ".join(pad(card, size) for card in cards)
    winner = terminal.seat(trick.winner) if trick.is_complete else ""
    return [str(number), terminal.seat(trick.leader), play, winner]


def span_text(low: int, high: int, reader: Reader) -> str:
    return str(low) if low == high else reader.say("{low} to {high}", low=low, high=high)


def count_text(bounds: Bounds, side: Team, reader: Reader | None = None) -> str:
    return span_text(*bounds.of(side), reader or plain_reader())


def tricks_text(count: int, reader: Reader) -> str:
    return reader.say_counted("{count} trick", "{count} tricks", count)


def outcome_text(bounds: Bounds, terminal: Terminal, declarer: Seat | None = None) -> str:
    """Both sides' tricks. One who plays alone is called by the seat of `declarer`, if given."""
    side, other = bounds.at_least.sides
    low, high = bounds.of(side)
    if low == high:
        tricks = tricks_text(low, terminal)
    else:
        tricks = terminal.say("{low} to {high} tricks", low=low, high=high)
    counts = {"tricks": tricks, "rest": count_text(bounds, other, terminal)}
    if isinstance(side, Role):
        who = declarer or side
        return terminal.say("{who} takes {tricks} and the other three {rest}", who=who, **counts)
    return terminal.say("{side} take {tricks} and {other} {rest}", side=side, other=other, **counts)
