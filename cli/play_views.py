"""A game against the computer as text: what South sees and hears at the table."""

from __future__ import annotations

from whistsolver import Seat, Side, Suit, Trick
from whistsolver.analysis.sitting import HUMAN, Phase, Sitting
from whistsolver.cards import ALL_CARDS

from .points import result_text, with_seat_names
from .render import Terminal, columns
from .score_sheet import headline, sheet_text


def welcome(sitting: Sitting, terminal: Terminal) -> list[str]:
    game = sitting.game
    length = "a rubber of games" if game.games_to_win > 1 else "a game"
    rules = f" House rules: {game.rules_text}." if game.rules_text else ""
    return [
        f"{game.title.capitalize()}, {length} to {game.game_to}, "
        f"against {sitting.level} opponents.{rules}",
        f"You are {terminal.seat(HUMAN)}, and {terminal.seat(HUMAN.partner)} is your partner. "
        "Type help for the commands.",
    ]


def help_text(terminal: Terminal) -> list[str]:
    cards = "spE, hj10 or 7kl" if terminal.swedish else "SA, h10 or 7c"
    rows = [
        ["a card", f"Play it, as in {cards}. When you follow suit, the rank is enough."],
        ["Enter", "Play your only legal card, or deal the next hand."],
        ["hint", "Get advice, from what you can see."],
        ["undo", "Go back to your last choice."],
        ["last", "Show the last trick."],
        ["score", "Show the score sheet."],
        ["save [FILE]", "Say where the game is saved, or save a copy."],
        ["quit", "Stop. The game is saved after every move."],
    ]
    return columns(rows, "<<")


def scene(sitting: Sitting, terminal: Terminal) -> list[str]:
    """All that a player needs who has just come to the table."""
    hand = sitting.round
    title = terminal.bold(f"Hand {len(sitting.rounds)}.")
    lines = ["", f"{title} {terminal.seat(hand.dealer)} deals."]
    if len(sitting.rounds) > 1 and not hand.is_over:
        lines[-1] += f" {headline(sitting.sheet, terminal)}"
    if hand.position is None:
        return lines
    lines += _contract(sitting, terminal)
    if hand.is_over:
        return lines + _result(sitting, terminal)
    trick = hand.position.trick
    if trick.cards:
        lines += [*_trick_title(sitting, terminal), *_plays(trick, terminal)]
    return lines


def news(before: Sitting, after: Sitting, terminal: Terminal) -> list[str]:
    """What happened in one move."""
    if len(after.rounds) > len(before.rounds):
        return scene(after, terminal)
    old, new = before.round.position, after.round.position
    if old is None or new is None:
        return ["", *_contract(after, terminal)]
    # South's own lead already had the title, above the prompt.
    lines = [] if old.trick.cards or old.to_play is HUMAN else _trick_title(before, terminal)
    trick = old.trick.add(new.played[-1])
    lines.append(_plays(trick, terminal)[-1])
    if trick.is_complete:
        lines.append(f"  {terminal.seat(trick.winner)} takes the trick.")
    return lines + (_result(after, terminal) if new.is_over else [])


def turn(sitting: Sitting, terminal: Terminal) -> list[str]:
    """What goes above the prompt."""
    if sitting.to_act is not HUMAN:
        return []
    held, position = sitting.round.held(HUMAN), sitting.round.position
    cards = "  Your hand:  " + "   ".join(terminal.holding(held, suit) for suit in Suit)
    if position is None:
        passing, bidding = sitting.game.legal_bids(ALL_CARDS)
        first = terminal.seat(sitting.round.dealer.left)
        return [
            cards,
            f"  A {bidding} card bids spel, and a {passing} one passes. {first} is first.",
        ]
    return [cards] if position.trick.cards else [*_trick_title(sitting, terminal), cards]


def prompt(sitting: Sitting, terminal: Terminal) -> str:
    position, legal = sitting.round.position, sitting.legal_cards
    if position is None:
        return "Pick a card to show> "
    if position.is_over:
        return "Press Enter for the next hand> "
    if len(legal) == 1:
        return f"Press Enter to play {terminal.cards(legal)}> "
    if (led := position.trick.led) is None:
        return "Your lead> "
    if legal.in_suit(led):
        return f"Follow with {terminal.holding(legal, led)}> "
    return "Play any card> "


def last_trick(sitting: Sitting, terminal: Terminal) -> list[str]:
    position = sitting.round.position
    if position is None or not position.finished_tricks:
        return ["No trick has been played in this hand."]
    trick = position.finished_tricks[-1]
    return [f"The last trick went to {terminal.seat(trick.winner)}:", *_plays(trick, terminal)]


def score(sitting: Sitting, terminal: Terminal) -> list[str]:
    if not sitting.sheet.entries:
        return [headline(sitting.sheet, terminal)]
    return sheet_text(sitting.sheet, terminal)


def _contract(sitting: Sitting, terminal: Terminal) -> list[str]:
    contract = sitting.round.contract
    assert contract is not None
    verb = "shows" if contract.calls else "turns up"
    shown = ", ".join(
        f"{terminal.seat(bid.seat)} {verb} {terminal.card(bid.card) if bid.card else bid}"
        for bid in contract.shown
    )
    aim = "as few tricks as you can" if contract.mode == "nollspel" else "as many tricks as you can"
    summary = f"{terminal.bold(with_seat_names(contract, terminal))}: take {aim}."
    return [f"{shown}.", summary] if shown else [summary]


def _trick_title(sitting: Sitting, terminal: Terminal) -> list[str]:
    contract, position = sitting.round.contract, sitting.round.position
    assert position is not None
    title = terminal.bold(f"Trick {len(position.finished_tricks) + 1}.")
    won = position.tricks_won
    return ["", f"{title} {with_seat_names(contract, terminal)}. We have {won.ns}, they {won.ew}."]


def _plays(trick: Trick, terminal: Terminal) -> list[str]:
    size = max(len(terminal.seat(seat)) for seat in Seat)
    return [f"  {terminal.seat(seat):<{size}}  {terminal.card(card)}" for seat, card in trick.plays]


def _result(sitting: Sitting, terminal: Terminal) -> list[str]:
    entry = sitting.sheet.entries[-1]
    tricks = ", ".join(f"{terminal.side(side)} {entry.tricks.of(side)}" for side in Side)
    points = result_text(entry.contract, entry.tricks, entry.score, terminal)
    lines = ["", f"Tricks: {tricks}. {points}.", "", *score(sitting, terminal), ""]
    if sitting.phase is Phase.OVER and sitting.sheet.winner is HUMAN.side:
        lines.append(terminal.good("Well played!"))
    return lines
