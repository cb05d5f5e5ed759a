"""A game against the computer as text: what South sees and hears at the table."""

from __future__ import annotations

from whistsolver import BySeat, Position, Seat, Suit, Trick
from whistsolver.analysis.play.computer_game import HUMAN, ComputerGame, Phase
from whistsolver.cards import ALL_CARDS
from whistsolver.cli.terminal.screen import Terminal, columns, plural
from whistsolver.cli.text.points import result_text, with_seat_names
from whistsolver.cli.text.views.score_sheet import headline, sheet_text
from whistsolver.games import Contract
from whistsolver.games.sheet import Entry

from .auction import call_prompt, calls_in_short, calls_so_far, contract_won, seat_line


def welcome(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    game = computer_game.game
    length = "a rubber of games" if game.games_to_win > 1 else "a game"
    rules = f" House rules: {game.rules_text}." if game.rules_text else ""
    if computer_game.partner:
        company = f"{terminal.seat(computer_game.partner)} is your partner."
    else:
        company = "each plays for themselves."
    lines = [
        f"{game.title.capitalize()}, {length} to {game.game_to}, "
        f"against {computer_game.level} opponents.{rules}",
        f"You are {terminal.seat(HUMAN)}, and {company} Type help for the commands.",
    ]
    if game.next_dealer(HUMAN) is HUMAN.right:
        order = ", ".join(terminal.seat(Seat.NORTH.after(-turns)) for turns in range(len(Seat)))
        lines.append(f"Turns go counter-clockwise: {order}.")
    return lines


def help_text(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    cards = "spE, hj10 or 7kl" if terminal.swedish else "SA, h10 or 7c"
    suits = "sp or hjärter" if terminal.swedish else "S or hearts"
    calls = [
        ["a number", "Bid that many tricks."],
        ["pass", "Leave the auction for good. p is enough."],
        ["a suit", f"Name trumps when you have won the auction, as in {suits}."],
    ]
    rows = [
        *([] if computer_game.game.bids_are_cards else calls),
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


def scene(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    """All that a player needs who has just come to the table."""
    hand = computer_game.round
    title = terminal.bold(f"Hand {len(computer_game.rounds)}.")
    lines = ["", f"{title} {terminal.seat(hand.dealer)} deals."]
    if len(computer_game.rounds) > 1 and not hand.is_over:
        lines[-1] += f" {headline(computer_game.sheet, terminal)}"
    if hand.position is None:
        return lines + calls_so_far(computer_game, terminal)
    if hand.bids:
        lines.append(f"The auction: {calls_in_short(computer_game, terminal)}.")
    lines += _contract(computer_game, terminal)
    if hand.is_over:
        return lines + _result(computer_game, terminal)
    trick = hand.position.trick
    if trick.cards:
        lines += [*_trick_title(computer_game, terminal), *_plays(trick, terminal)]
    return lines


def news(before: ComputerGame, after: ComputerGame, terminal: Terminal) -> list[str]:
    """What happened in one move."""
    if len(after.rounds) > len(before.rounds):
        return scene(after, terminal)
    old, new = before.round.position, after.round.position
    if new is None:
        return calls_so_far(after, terminal)[-1:]
    if old is None:
        return ["", *_contract(after, terminal)]
    # South's own lead already had the title, above the prompt.
    lines = [] if old.trick.cards or old.to_play is HUMAN else _trick_title(before, terminal)
    trick = old.trick.add(new.played[-1])
    lines.append(_plays(trick, terminal)[-1])
    if trick.is_complete:
        lines.append(f"  {terminal.seat(trick.winner)} takes the trick.")
    return lines + (_result(after, terminal) if new.is_over else [])


def turn(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    """What goes above the prompt."""
    if computer_game.to_act is not HUMAN:
        return []
    held, position = computer_game.round.held(HUMAN), computer_game.round.position
    cards = "  Your hand:  " + "   ".join(terminal.holding(held, suit) for suit in Suit)
    if computer_game.legal_calls:
        return [contract_won(computer_game), cards] if computer_game.names_trumps else [cards]
    if position is None:
        passing, bidding = computer_game.game.legal_bids(ALL_CARDS)
        first = terminal.seat(computer_game.round.dealer.left)
        return [
            cards,
            f"  A {bidding} card bids spel, and a {passing} one passes. {first} is first.",
        ]
    return [cards] if position.trick.cards else [*_trick_title(computer_game, terminal), cards]


def prompt(computer_game: ComputerGame, terminal: Terminal) -> str:
    position, legal = computer_game.round.position, computer_game.legal_cards
    if position is None:
        return (
            call_prompt(computer_game, terminal)
            if computer_game.legal_calls
            else "Pick a card to show> "
        )
    if position.is_over:
        return "Press Enter for the next hand> "
    if len(legal) == 1:
        return f"Press Enter to play {terminal.cards(legal)}> "
    held = position.hand(HUMAN)
    if (led := position.trick.led) is None:
        return "Your lead> " if legal == held else "Your lead (trumps are not broken)> "
    if legal.in_suit(led):
        verb = "Follow" if legal == held.in_suit(led) else "Head the trick"
        return f"{verb} with {terminal.holding(legal, led)}> "
    if position.trump and legal != held:
        verb = "Trump" if legal == held.in_suit(position.trump) else "Overtrump"
        return f"{verb} with {terminal.holding(legal, position.trump)}> "
    return "Play any card> "


def last_trick(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    position = computer_game.round.position
    if position is None or not position.finished_tricks:
        return ["No trick has been played in this hand."]
    trick = position.finished_tricks[-1]
    return [f"The last trick went to {terminal.seat(trick.winner)}:", *_plays(trick, terminal)]


def score(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    if not computer_game.sheet.entries:
        return [headline(computer_game.sheet, terminal)]
    return sheet_text(computer_game.sheet, terminal)


def _contract(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    contract = computer_game.round.contract
    assert contract is not None
    verb = "shows" if contract.calls else "turns up"
    shown = ", ".join(
        f"{terminal.seat(bid.seat)} {verb} {terminal.card(bid.card) if bid.card else bid}"
        for bid in contract.shown
    )
    summary = f"{terminal.bold(with_seat_names(contract, terminal))}: take {_aim(contract)}."
    return [f"{shown}.", summary] if shown else [summary]


def _aim(contract: Contract) -> str:
    if contract.tricks_bid and (blank := contract.own_points(HUMAN, 0)) < 0:
        needed = contract.tricks_bid if contract.bidder is HUMAN else 1
        return f"at least {plural(needed, 'trick')}, or lose {-blank} points"
    return f"as {'few' if contract.mode == 'nollspel' else 'many'} tricks as you can"


def _trick_title(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    contract, position = computer_game.round.contract, computer_game.round.position
    assert position is not None
    title = terminal.bold(f"Trick {len(position.finished_tricks) + 1}.")
    won = _tricks_won(computer_game, position, terminal)
    return ["", f"{title} {with_seat_names(contract, terminal)}. {won}."]


def _tricks_won(computer_game: ComputerGame, position: Position, terminal: Terminal) -> str:
    if computer_game.partner:
        return f"We have {position.tricks_won.ns}, they {position.tricks_won.ew}"
    won = position.tricks_by_seat
    others = (f"{terminal.seat(seat)[0]} {won.of(seat)}" for seat in Seat if seat is not HUMAN)
    return f"You have {won.of(HUMAN)}, {', '.join(others)}"


def _plays(trick: Trick, terminal: Terminal) -> list[str]:
    return [seat_line(seat, terminal.card(card), terminal) for seat, card in trick.plays]


def _result(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    entry = computer_game.sheet.entries[-1]
    counts = zip(computer_game.game.scorers, entry.tricks, strict=True)
    tricks = ", ".join(f"{terminal.side(scorer)} {count}" for scorer, count in counts)
    summary = f"Tricks: {tricks}. {_points(entry, terminal)}."
    lines = ["", summary, "", *score(computer_game, terminal), ""]
    if (
        computer_game.phase is Phase.OVER
        and computer_game.sheet.winner is computer_game.game.scorer_of(HUMAN)
    ):
        lines.append(terminal.good("Well played!"))
    return lines


def _points(entry: Entry, terminal: Terminal) -> str:
    contract, tricks = entry.contract, entry.tricks
    if not isinstance(tricks, BySeat):
        return result_text(contract, tricks, entry.score, terminal)
    assert contract.bidder is not None
    fate = ", ".join(contract.remarks(contract.rules.by_side(tricks)))
    bid = f"{terminal.seat(contract.bidder)} needed {contract.tricks_bid} ({fate})"
    return f"{bid}. You score {entry.score.of(HUMAN)}"
