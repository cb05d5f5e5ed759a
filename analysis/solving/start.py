"""The position that a board and the user's choices add up to."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from whistsolver import BySeat, Card, Deal, Mode, Position, Seat, Suit, Tricks, WhistError
from whistsolver.analysis.formats import Board
from whistsolver.deal import TRICKS_IN_A_HAND, is_whole
from whistsolver.errors import IllegalPlayError
from whistsolver.games import Contract, Game, Score, games_that
from whistsolver.games.remark import Remark
from whistsolver.games.score import LOVE_ALL
from whistsolver.language import any_of, phrase
from whistsolver.play_rules import PARTNERSHIPS

from .setup import Setup

Step = Callable[[], None]


@dataclass(frozen=True, slots=True)
class Dealt:
    """A deal to work on. Only one from a file has a board number. `record` is all that was read.

    `standing` is the game's score before it. `file` is named where there are several.
    """

    deal: Deal
    dealer: Seat
    board: str | None = None
    record: Board | None = None
    standing: Score = LOVE_ALL
    file: str | None = None


@dataclass(frozen=True, slots=True)
class Play:
    """What the user says about the play."""

    leader: Seat | None = None
    played: tuple[Card, ...] = ()
    trumps_broken: bool | None = None


@dataclass(frozen=True, slots=True)
class Start:
    """A position and its contract.

    `contracts` has that contract, or else each that the position could have come from.
    `declarer` may be known where the contract is not. `standing` is the game's score before it.
    """

    game: Game
    dealer: Seat
    position: Position
    contract: Contract | None
    contracts: tuple[Contract, ...]
    declarer: Seat | None
    standing: Score = LOVE_ALL

    def score(self, tricks: Tricks) -> Score | None:
        """The points if the hand ends with these tricks, where they are certain."""
        return certain(
            scores_in(self.contracts, self.position.deal, tricks, self.standing).values()
        )

    @property
    def final_score(self) -> Score | BySeat | None:
        end = self.position
        if not end.is_over or (score := self.score(end.tricks_won)) is None:
            return None
        taken = end.tricks_by_seat
        return self.contract.settle(taken, end.deal, self.standing) if self.contract else score


@dataclass(frozen=True, slots=True)
class PassedOut:
    """A deal in which nobody bid, so that there is no play to solve."""

    deal: Deal
    contract: Contract
    stop: None = None

    @property
    def modes(self) -> set[Mode]:
        return set()


def scores_in(
    contracts: Iterable[Contract], deal: Deal, tricks: Tricks, standing: Score = LOVE_ALL
) -> dict[Contract, Score]:
    """The points in each contract. An ending has none."""
    return {c: c.score(tricks, deal, standing) for c in contracts if c.has_score and is_whole(deal)}


def remarks_on(contract: Contract | None, tricks: Tricks) -> list[Remark]:
    return contract.remarks(tricks) if contract and sum(tricks) == TRICKS_IN_A_HAND else []


def certain(scores: Iterable[Score]) -> Score | None:
    different = set(scores)
    return different.pop() if len(different) == 1 else None


def start_of(dealt: Dealt, setup: Setup, play: Play) -> Start | PassedOut:
    """The position to solve. A record gives its contract, but not its play."""
    setup, play = with_stated(dealt, setup, play)
    deal, dealer, record = dealt.deal, dealt.dealer, dealt.record
    game, contract = setup.game(record), setup.contract(dealer, deal, record)
    if contract is None and all(suit for _, suit in game.strains.values()):
        # This game cannot be played without trumps, and will say what it needs.
        contract = setup.required_contract(dealer, deal, record)
    if play.trumps_broken is not None and not game.is_solo:
        raise WhistError(
            phrase(
                "Trumps need no breaking in {game}. {@trumps_broken} goes with {@game} {others}.",
                game=game,
                others=any_of(games_that(lambda other: other.is_solo)),
            )
        )
    if contract and not contract.is_played:
        if play.played or play.leader:
            raise WhistError(
                phrase("The deal was passed out, so nobody leads and no card is played.")
            )
        return PassedOut(deal, contract)
    return _start_in(contract, dealt, setup, play)


def start_as_played(dealt: Dealt, setup: Setup, play: Play) -> Start:
    """The end of the play that the record has, unless `play` gives another."""
    setup, play = with_stated(dealt, setup, play)
    record = dealt.record or Board(number="", line=0)
    game, contract = setup.game(record), setup.contract(dealt.dealer, dealt.deal, record)
    cards, leader = play.played or record.played, play.leader
    if contract and not contract.is_played and play.played:
        raise WhistError(phrase("The deal was passed out, so no card can be played."))
    # A record may have had another leader than its bids give.
    is_as_recorded = not play.played and (game.bids_are_cards or contract == record.contract)
    if contract is None or is_as_recorded:
        leader = leader or record.leader
    if contract is None:
        if game.is_solo:
            # This raises, with what is missing. Without the declarer not even the sides are known.
            setup.required_contract(dealt.dealer, dealt.deal, record)
        if record.game and record.game.bids_are_cards and setup.mode is None and cards:
            raise WhistError(
                phrase("The record has no bids, so its mode is not known. Give {@bids} or {@mode}.")
            )
        if not (setup.trump or setup.no_trumps):
            setup = replace(setup, trump=record.trump, no_trumps=record.trump is None)
    return _start_in(contract, dealt, setup, Play(leader, cards))


def start_to_explore(dealt: Dealt, setup: Setup, play: Play) -> Start:
    """A position in which any card may be tried: with no contract, or in one passed out."""
    deal, dealer, game = dealt.deal, dealt.dealer, setup.game()
    contract = None
    # Where each plays for themselves, there are no sides until there is a declarer.
    if game.is_solo:
        contract = setup.required_contract(dealer, deal)
    elif game.bids_are_cards or setup.bids or setup.bidder or setup.contract_name:
        contract = setup.contract(dealer, deal)
    start = _start_in(contract, dealt, setup, play)
    # An ending needs no contract, unless that names its declarer.
    return start if is_whole(deal) or game.has_declarer else replace(start, contract=None)


def as_far_as_legal(start: Start, cards: Iterable[Card]) -> tuple[Start, IllegalPlayError | None]:
    """`start` after the cards up to the first that cannot be played, and why that cannot."""
    position = start.position
    try:
        for card in cards:
            position = position.play(card)
    except IllegalPlayError as error:
        return replace(start, position=position), error
    return replace(start, position=position), None


def with_stated(dealt: Dealt, setup: Setup, play: Play) -> tuple[Setup, Play]:
    """The choices with what the file states of the board, where the user has not said otherwise."""
    board = dealt.record
    if board is None:
        return setup, play
    said = board.said or ({"leader", "trump"} if board.is_typed else set())
    if not (said or board.mode):
        return setup, play
    game = setup.game(board)
    # Without bids, only the first card played shows who led.
    has_leader = "leader" in said or (not board.contract and (board.mode or "trump" in said))
    # In a whole deal, another declarer means another leader.
    is_redeclared = setup.bids or setup.bidder not in (None, board.declarer or setup.bidder)
    if has_leader and not (game.has_declarer and is_whole(dealt.deal) and is_redeclared):
        play = replace(play, leader=play.leader or board.leader)
    if not setup.bids:
        setup = _with_terms(setup, game, board, board.trump if "trump" in said else None)
    return setup, play


def _with_terms(setup: Setup, game: Game, board: Board, trump: Suit | None) -> Setup:
    """Each is taken only if it fits the game and the user's choices."""
    is_open = not (setup.mode or setup.contract_name or setup.bidder)
    if is_open and any(board.mode is mode for mode, _ in game.strains.values()):
        setup = replace(setup, mode=board.mode)
    settles_trump = (
        setup.bidder if game.bids_are_cards else setup.contract_name and not game.is_solo
    )
    if not (setup.trump or setup.no_trumps or settles_trump):
        setup = replace(setup, trump=trump)
    # A bridge declarer is no bidder in whist.
    is_spel = board.contract and board.contract.game.name == game.name and not setup.trump
    if not setup.bidder and setup.mode is not Mode.NOLLSPEL and (game.has_declarer or is_spel):
        setup = replace(setup, bidder=board.declarer)
    return setup


def _start_in(contract: Contract | None, dealt: Dealt, setup: Setup, play: Play) -> Start:
    dealer, record = dealt.dealer, dealt.record
    game = setup.game(record)
    if contract:
        mode, trump, leader, rules = contract.mode, contract.trump, contract.leader, contract.rules
        declarer = contract.bidder if game.has_declarer else None
        contracts: tuple[Contract, ...] = (contract,)
    else:
        mode, rules = setup.mode or Mode.SPEL, PARTNERSHIPS
        trump = _trump(setup, record) if game.has_declarer else setup.trump
        declarer = setup.declarer(record) if game.has_declarer else None
        leader = _leader(game, dealt, declarer)
        possible = [] if game.has_declarer else game.contracts(dealer)
        contracts = tuple(each for each in possible if (each.mode, each.trump) == (mode, trump))
    position = Position(
        dealt.deal, play.leader or leader, mode, trump, play.played, rules, play.trumps_broken
    )
    return Start(game, dealer, position, contract, contracts, declarer, dealt.standing)


def _trump(setup: Setup, record: Board | None) -> Suit | None:
    """The trumps of a game with an auction, where the contract is not known."""
    if setup.trump or setup.no_trumps or not (record and record.game):
        return setup.trump
    if record.error and not record.contract:
        raise WhistError(
            phrase(
                "The record's contract is not known. Mend the record, or give {@contract} and "
                "{@declarer}, or {@trump}."
            )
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
