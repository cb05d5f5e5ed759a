"""The options that name the game, its house rules and the contract, and what they add up to."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from whistsolver import Card, Deal, Mode, NotationError, Seat, Suit
from whistsolver.cards import parse_cards
from whistsolver.games import GAME_NAMES, GAMES, BiddingError, Contract, Game, game_named
from whistsolver.games.game import bid_words
from whistsolver.games.house_rules import HouseRule

from . import options
from .language import current_language

if TYPE_CHECKING:
    from whistsolver.analysis.formats import Board

_HOUSE_RULES = {rule.name: rule for game in GAMES.values() for rule in game.house_rules}


@dataclass(frozen=True, slots=True)
class Setup:
    """What the options say. A record fills in the rest, but never overrules them."""

    name: str | None = None
    rules: str = ""
    bids: tuple[Card | str, ...] = ()
    mode: Mode | None = None
    bidder: Seat | None = None
    trump: Suit | None = None

    def game(self, record: Board | None = None) -> Game:
        if record and record.game and self.name in (None, record.game.name):
            return record.game.with_rules(self.rules)
        return game_named(self.name or "swedish", self.rules)

    def contract(
        self, dealer: Seat, deal: Deal | None = None, record: Board | None = None
    ) -> Contract | None:
        """The contract, if the options or the record settle it."""
        game = self.game(record)
        if self.bids or self.bidder:
            return self.required_contract(dealer, deal, record)
        if record and record.contract and record.contract.game.name == game.name:
            recorded = game.contract(dealer, record.contract.bids_text, deal)
            if self._allows(recorded):
                return recorded
        elif record and record.error and not record.contract and "Bids" in record.tags:
            raise record.error
        fitting = self.candidates(game, dealer)
        if len(fitting) != 1:
            return None
        # Any deal may be tried in any mode, even one that a forced bid rules out.
        with suppress(BiddingError):
            return self.required_contract(dealer, deal, record)
        return fitting[0]

    def required_contract(
        self, dealer: Seat, deal: Deal | None = None, record: Board | None = None
    ) -> Contract:
        """The contract that the options give, or else the game's word on what is missing."""
        return self.game(record).contract(
            dealer, self.bids, deal, mode=self.mode, bidder=self.bidder, trump=self.trump
        )

    def candidates(self, game: Game, dealer: Seat) -> list[Contract]:
        """The contracts that --mode and --trump leave open."""
        return list(filter(self._allows, game.contracts(dealer)))

    def _allows(self, contract: Contract) -> bool:
        return self.mode in (None, contract.mode) and self.trump in (None, contract.trump)


def game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options to a command, which gets them as one argument, `setup`."""

    @wraps(command)
    def with_setup(*arguments: Any, **given: Any) -> None:
        bids, turn_up = given.pop("bids"), given.pop("turn_up")
        if bids and turn_up:
            raise click.UsageError("Give --bids or --turn-up, not both.")
        rules = [given.pop("rules")]
        for rule in _HOUSE_RULES.values():
            if (value := given.pop(rule.field)) is not None:
                rules.append(rule.write(value))
        name = given.pop("game")
        if turn_up and name != "classic":
            raise click.UsageError("--turn-up goes with --game classic.")
        setup = Setup(
            name,
            " ".join(rules),
            (turn_up,) if turn_up else _read_bids(bids),
            *(given.pop(key) for key in ("mode", "bidder", "trump")),
        )
        if name is not None:
            # A wrong rule is one mistake, and not one for each board of a file.
            setup.game()
        command(*arguments, setup=setup, **given)

    decorated: Callable[..., None] = with_setup
    for option in reversed((*_OPTIONS, *map(_house_rule_option, _HOUSE_RULES.values()))):
        decorated = option(decorated)
    return decorated


def _read_bids(text: str) -> tuple[Card | str, ...]:
    """Cards are read here, where --lang is known. The game judges any other word."""
    with suppress(NotationError):
        return parse_cards(text, current_language())
    return tuple(map(_card_or_word, bid_words(text)))


def _card_or_word(word: Card | str) -> Card | str:
    with suppress(NotationError):
        return Card.parse(word, current_language())
    return word


def _house_rule_option(rule: HouseRule) -> Callable[[Callable[..., None]], Callable[..., None]]:
    defaults = ", ".join(
        f"{rule.word(getattr(game, rule.field))} in {name}"
        for name, game in GAMES.items()
        if rule in game.house_rules
    )
    text = f"House rule: {rule.meaning}  [default: {defaults}]"
    if rule.is_switch:
        return click.option(f"--{rule.name}/--no-{rule.name}", default=None, help=text)
    metavar = "|".join(rule.choices) if rule.choices else "N"
    return click.option(
        f"--{rule.name}", type=options.Parsed(rule.name, rule.parse), metavar=metavar, help=text
    )


_OPTIONS = (
    click.option(
        "--game",
        type=click.Choice(GAME_NAMES, case_sensitive=False),
        help="The game.  [default: the record's, else swedish]",
    ),
    click.option(
        "--bids",
        default="",
        metavar="BIDS",
        help='The cards shown, from the dealer\'s left, or their colours: "C2 H7" or "black red".',
    ),
    click.option("--mode", type=options.MODE, help="spel (take many tricks) or nollspel (few)."),
    click.option("--bidder", type=options.SEAT, help="Who bid spel, in place of --bids."),
    click.option("--turn-up", type=options.CARD, help="The dealer's last card, in classic whist."),
    click.option("--trump", type=options.TRUMP, help="S, H, D or C, in place of --turn-up."),
    click.option(
        "--rules",
        default="",
        metavar="TEXT",
        help='House rules as a record has them: "game-to=7 defeat-rate=1".',
    ),
)
