"""The position that the options and a record add up to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from whistsolver import Card, Deal, Mode, Position, Seat, Suit, WhistError
from whistsolver.analysis.formats import Board
from whistsolver.games import Contract, Game
from whistsolver.play_rules import PARTNERSHIPS

from .setup import Setup
from .solution import PassedOut

Step = Callable[[], None]


@dataclass(frozen=True, slots=True)
class Play:
    """What the options say about the play."""

    leader: Seat | None
    played: tuple[Card, ...]
    trumps_broken: bool | None


@dataclass(frozen=True, slots=True)
class Start:
    """The position to solve, and the contracts by which it may be scored."""

    game: Game
    position: Position
    contracts: tuple[Contract, ...]
    declarer: Seat | None


def start_of(dealt: Dealt, setup: Setup, play: Play) -> Start | PassedOut:
    deal, dealer, record = dealt.deal, dealt.dealer, dealt.record
    game, contract = setup.game(record), setup.contract(dealer, deal, record)
    if contract is None and all(suit for _, suit in game.strains.values()):
        # This game cannot be played without trumps, and will say what it needs.
        contract = setup.required_contract(dealer, deal, record)
    rules = contract.rules if contract else PARTNERSHIPS
    if play.trumps_broken is not None and rules == PARTNERSHIPS:
        raise WhistError(
            f"Trumps need no breaking in {game.title}. --trumps-broken goes with --game batak."
        )
    if contract and not contract.is_played:
        if play.played or play.leader:
            raise WhistError("The deal was passed out, so nobody leads and no card is played.")
        return PassedOut(deal, contract)
    has_declarer = game.table_by == "declarer"
    if contract:
        mode, trump, leader = contract.mode, contract.trump, contract.leader
        declarer = contract.bidder if has_declarer else None
        contracts: tuple[Contract, ...] = (contract,)
    else:
        mode = setup.mode or Mode.SPEL
        trump = _trump(setup, record) if has_declarer else setup.trump
        declarer = setup.declarer(record) if has_declarer else None
        leader = _leader(game, dealt, declarer)
        fitting = (c for c in game.contracts(dealer) if (c.mode, c.trump) == (mode, trump))
        contracts = () if has_declarer else tuple(fitting)
    position = Position(
        deal, play.leader or leader, mode, trump, play.played, rules, play.trumps_broken
    )
    return Start(game, position, contracts, declarer)


def _trump(setup: Setup, record: Board | None) -> Suit | None:
    """The trumps of a game with an auction, where the contract is not known."""
    if setup.trump or setup.no_trumps or not (record and record.game):
        return setup.trump
    if record.error and not record.contract:
        raise WhistError(
            "The record's contract is not known. Mend the record, or give --contract and "
            "--declarer, or --trump."
        )
    return record.trump


def _leader(game: Game, dealt: Dealt, declarer: Seat | None) -> Seat:
    """Who leads where the contract is not known."""
    record, dealer = dealt.record, dealt.dealer
    if declarer:
        return next(each.leader for each in game.contracts(dealer) if each.bidder is declarer)
    if record and record.leader and record.contract is None and record.dealer in (None, dealer):
        return record.leader
    return game.usual_leader(dealer)


@dataclass(frozen=True, slots=True)
class Dealt:
    """A deal to work on. Only one from a file has a board number. `record` is all that was read."""

    deal: Deal
    dealer: Seat
    board: str | None = None
    record: Board | None = None
