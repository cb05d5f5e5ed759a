"""A game against the computer as text: what South sees and hears at the table."""

from __future__ import annotations

from whistsolver import BySeat, Mode, Position, Seat, Suit, Trick
from whistsolver.analysis.play.computer_game import HUMAN, ComputerGame, Phase
from whistsolver.cards import ALL_CARDS
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.cli.text.points import result_text
from whistsolver.cli.text.views.score_sheet import headline, sheet_text
from whistsolver.games import Contract
from whistsolver.games.bids import spoken
from whistsolver.games.sheet import Entry
from whistsolver.language import Message, counted, joined, phrase, phrase_in
from whistsolver.play_rules import Duty
from whistsolver.search.habits import Signals

from .auction import call_prompt, calls_in_short, calls_so_far, contract_won, seat_line

# What may be typed in the reader's language, by the English word, which always works.
COMMANDS = {
    "hint": phrase_in("command", "hint"),
    "undo": phrase_in("command", "undo"),
    "last": phrase_in("command", "last"),
    "score": phrase_in("command", "score"),
    "save": phrase_in("command", "save"),
    "forget": phrase_in("command", "forget"),
    "help": phrase_in("command", "help"),
    "quit": phrase_in("command", "quit"),
    "exit": phrase_in("command", "exit"),
    "bid": phrase_in("command", "bid"),
}
_SIGNALS = {
    Signals.HIGH: phrase(
        "A needlessly high small card asks for the suit, "
        "on partner's lead of an honour and in a first discard."
    ),
    Signals.LOW: phrase(
        "The lowest card asks for the suit, on partner's lead of an honour and in a first discard."
    ),
}


def welcome(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    game, partner, say = computer_game.game, computer_game.partner, terminal.say
    if game.games_to_win > 1:
        length = phrase("a rubber of games to {points}", points=game.game_to)
    else:
        length = phrase("a game to {points}", points=game.game_to)
    title = say(
        "{game!c}, {length}, against {level} opponents.",
        game=game,
        length=length,
        level=computer_game.level,
    )
    if game.rules_text:
        title += " " + say("House rules: {rules}.", rules=game.rules_text)
    if partner:
        company = say("You are {you}, and {partner} is your partner.", you=HUMAN, partner=partner)
    else:
        company = say("You are {you}, and each plays for themselves.", you=HUMAN)
    lines = [title, f"{company} {say('Type help for the commands.')}"]
    if computer_game.signals in _SIGNALS:
        lines.append(terminal.write(_SIGNALS[computer_game.signals]))
    if game.next_dealer(HUMAN) is HUMAN.right:
        order = joined(Seat.NORTH.after(-turns) for turns in range(len(Seat)))
        lines.append(say("Turns go counter-clockwise: {order}.", order=order))
    return lines


def help_text(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    say, typed = terminal.say, {name: terminal.write(word) for name, word in COMMANDS.items()}
    calls = [
        [say("a number"), say("Bid that many tricks.")],
        [say("pass"), say("Leave the auction for good. p is enough.")],
        [say("a suit"), say("Name trumps when you have won the auction, as in S or hearts.")],
    ]
    forgetting = [
        f"{typed['forget']} [{say('SEAT')}]",
        say("Make the computer forget how all have played, or one seat."),
    ]
    rows = [
        *([] if computer_game.game.bids_are_cards else calls),
        [
            say("a card"),
            say("Play it, as in SA, h10 or 7c. When you follow suit, the rank is enough."),
        ],
        [say("Enter"), say("Play your only legal card, or deal the next hand.")],
        [typed["hint"], say("Get advice, from what you can see.")],
        [typed["undo"], say("Go back to your last choice.")],
        [typed["last"], say("Show the last trick.")],
        [typed["score"], say("Show the score sheet.")],
        [f"{typed['save']} [{say('FILE')}]", say("Say where the game is saved, or save a copy.")],
        *([] if computer_game.game.is_solo else [forgetting]),
        [typed["quit"], say("Stop. The game is saved after every move.")],
    ]
    return columns(rows, "<<")


def scene(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    """All that a player needs who has just come to the table."""
    hand = computer_game.round
    title = terminal.bold(terminal.say("Hand {n}", n=len(computer_game.rounds)) + ".")
    lines = ["", f"{title} {terminal.say('{seat} deals.', seat=hand.dealer)}"]
    if len(computer_game.rounds) > 1 and not hand.is_over:
        lines[-1] += f" {headline(computer_game.sheet, terminal)}"
    if hand.position is None:
        return lines + calls_so_far(computer_game, terminal)
    if hand.bids:
        lines.append(
            terminal.say("The auction: {calls}.", calls=calls_in_short(computer_game, terminal))
        )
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
        lines.append("  " + terminal.say("{seat} takes the trick.", seat=trick.winner))
    return lines + (_result(after, terminal) if new.is_over else [])


def turn(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    """What goes above the prompt."""
    if computer_game.to_act is not HUMAN:
        return []
    held, position = computer_game.round.held(HUMAN), computer_game.round.position
    holdings = "   ".join(terminal.holding(held, suit) for suit in Suit)
    cards = f"  {terminal.say('Your hand:')}  {holdings}"
    if computer_game.names_trumps:
        return ["  " + contract_won(computer_game, terminal), cards]
    if computer_game.legal_calls:
        return [cards]
    if position is None:
        passing, bidding = map(spoken, computer_game.game.legal_bids(ALL_CARDS))
        meaning = terminal.say(
            "A {bidding} card bids spel, and a {passing} one passes. {seat} is first.",
            bidding=bidding,
            passing=passing,
            seat=computer_game.round.dealer.left,
        )
        return [cards, "  " + meaning]
    return [cards] if position.trick.cards else [*_trick_title(computer_game, terminal), cards]


def prompt(computer_game: ComputerGame, terminal: Terminal) -> str:
    position, legal, say = computer_game.round.position, computer_game.legal_cards, terminal.say
    if computer_game.legal_calls:
        return call_prompt(computer_game, terminal)
    if position is None:
        return say("Pick a card to show")
    if position.is_over:
        return say("Press Enter for the next hand")
    if len(legal) == 1:
        return say("Press Enter to play {card}", card=terminal.cards(legal))
    duty = position.trick.binding_duty(position.hand(HUMAN))
    if duty is None:
        return say("Play any card") if position.trick.cards else say("Your lead")
    if duty is Duty.SPARE_TRUMPS:
        return say("Your lead (trumps are not broken)")
    cards = terminal.holding(legal, next(iter(legal)).suit)
    return {
        Duty.FOLLOW: say("Follow with {cards}", cards=cards),
        Duty.HEAD: say("Head the trick with {cards}", cards=cards),
        Duty.TRUMP: say("Trump with {cards}", cards=cards),
        Duty.OVERTRUMP: say("Overtrump with {cards}", cards=cards),
    }[duty]


def last_trick(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    position = computer_game.round.position
    if position is None or not position.finished_tricks:
        return [terminal.say("No trick has been played in this hand.")]
    trick = position.finished_tricks[-1]
    title = terminal.say("The last trick went to {seat}:", seat=trick.winner)
    return [title, *_plays(trick, terminal)]


def score(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    if not computer_game.sheet.entries:
        return [headline(computer_game.sheet, terminal)]
    return sheet_text(computer_game.sheet, terminal)


def _contract(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    contract = computer_game.round.contract
    assert contract is not None
    shown = ", ".join(
        terminal.say("{seat} shows {card}", seat=bid.seat, card=bid.card or bid)
        if contract.calls
        else terminal.say("{seat} turns up {card}", seat=bid.seat, card=bid.card or bid)
        for bid in contract.shown
    )
    summary = f"{terminal.bold(terminal.write(contract))}: {terminal.write(_aim(contract))}."
    return [f"{shown}.", summary] if shown else [summary]


def _aim(contract: Contract) -> Message:
    if contract.tricks_bid and (blank := contract.own_points(HUMAN, 0)) < 0:
        return counted(
            "take at least {count} trick, or lose {points} points",
            "take at least {count} tricks, or lose {points} points",
            contract.tricks_bid if contract.bidder is HUMAN else 1,
            points=-blank,
        )
    if contract.mode is Mode.NOLLSPEL:
        return phrase("take as few tricks as you can")
    return phrase("take as many tricks as you can")


def _trick_title(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    contract, position = computer_game.round.contract, computer_game.round.position
    assert position is not None
    title = terminal.bold(terminal.say("Trick {number}.", number=len(position.finished_tricks) + 1))
    won = _tricks_won(computer_game, position, terminal)
    return ["", f"{title} {terminal.write(contract)}. {won}."]


def _tricks_won(computer_game: ComputerGame, position: Position, terminal: Terminal) -> str:
    if computer_game.partner:
        ours, theirs = position.tricks_won
        return terminal.say("We have {ours}, they {theirs}", ours=ours, theirs=theirs)
    won = position.tricks_by_seat
    others = (f"{terminal.write(s, 'letter')} {won.of(s)}" for s in Seat if s is not HUMAN)
    return terminal.say("You have {own}, {others}", own=won.of(HUMAN), others=joined(others))


def _plays(trick: Trick, terminal: Terminal) -> list[str]:
    return [seat_line(seat, terminal.card(card), terminal) for seat, card in trick.plays]


def _result(computer_game: ComputerGame, terminal: Terminal) -> list[str]:
    entry = computer_game.sheet.entries[-1]
    counts = zip(computer_game.game.scorers, entry.tricks, strict=True)
    tricks = ", ".join(f"{terminal.side(scorer)} {count}" for scorer, count in counts)
    summary = terminal.say(
        "Tricks: {tricks}. {points}.", tricks=tricks, points=_points(entry, terminal)
    )
    lines = ["", summary, "", *score(computer_game, terminal), ""]
    if (
        computer_game.phase is Phase.OVER
        and computer_game.sheet.winner is computer_game.game.scorer_of(HUMAN)
    ):
        lines.append(terminal.good(terminal.say("Well played!")))
    return lines


def _points(entry: Entry, terminal: Terminal) -> str:
    contract, tricks = entry.contract, entry.tricks
    if not isinstance(tricks, BySeat):
        return result_text(contract, tricks, entry.score, terminal)
    return terminal.say(
        "{seat} needed {tricks} ({fate}). You score {points}",
        seat=contract.bidder,
        tricks=contract.tricks_bid,
        fate=joined(contract.remarks(contract.rules.by_side(tricks))),
        points=entry.score.of(HUMAN),
    )
