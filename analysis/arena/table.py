"""One table: it holds the deal, shows each player its own view, and checks and times the moves."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter
from traceback import extract_tb
from typing import TypeVar

from whistsolver.analysis.jobs.workers import check_stop
from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.players.players import Player, PlayerError, describe, has_choice
from whistsolver.cards import Card
from whistsolver.deal import Deal
from whistsolver.errors import quoted
from whistsolver.games import Contract, Game
from whistsolver.games.game import Dealing
from whistsolver.language import Message, joined, phrase
from whistsolver.search.habits import Signals
from whistsolver.seats import BySeat, Seat
from whistsolver.trick import tricks_by_seat

_View = TypeVar("_View", BidView, SeatView)
_Move = TypeVar("_Move", bound=Card | str)


@dataclass(slots=True)
class Clock:
    """A player's moves, the seconds that they took together, and the longest of them."""

    moves: int = 0
    seconds: float = 0
    longest: float = 0

    def add(self, other: Clock) -> None:
        self.moves += other.moves
        self.seconds += other.seconds
        self.longest = max(self.longest, other.longest)

    @property
    def mean(self) -> float | None:
        return self.seconds / self.moves if self.moves else None


@dataclass(frozen=True, slots=True)
class Chair:
    """A player in a seat, with the name for messages."""

    name: str
    player: Player
    clock: Clock = field(default_factory=Clock)


def bid_hand(game: Game, dealing: Dealing, dealer: Seat, chairs: Mapping[Seat, Chair]) -> Contract:
    """The contract. It is made without the deal, from which it would learn who has the honours."""
    bids: list[Card | str] = [dealing.turn_up] if dealing.turn_up else []
    while (seat := game.to_bid(dealer, bids)) is not None:
        heard = () if game.bids_are_cards else tuple(map(str, bids))
        chair, view = chairs[seat], BidView(seat, dealing.deal[seat], dealer, game, bids=heard)
        legal: list[Card | str] = [*(view.hand if game.bids_are_cards else view.legal_bids)]
        bid, seconds = _ask(chair, chair.player.bid, view, legal, phrase("the bidding"))
        chair.clock.add(Clock(1, seconds, seconds))
        bids.append(bid)
    return game.contract(dealer, bids)


def play_hand(
    deal: Deal, contract: Contract, chairs: Mapping[Seat, Chair], signals: Signals = Signals.NONE
) -> tuple[Card, ...]:
    """The 52 cards in the order played."""
    played: tuple[Card, ...] = ()
    hands = dict(zip(Seat, deal, strict=True))
    (trick,) = contract.tricks()
    while len(played) < 52:
        check_stop()
        seat = trick.to_play
        chair, view = chairs[seat], SeatView(seat, deal[seat], contract, played, signals=signals)
        legal = list(trick.legal_cards(hands[seat]))
        when = phrase("trick {number}", number=len(played) // 4 + 1)
        card, seconds = _ask(chair, chair.player.play, view, legal, when)
        # Forced cards would make every player look quicker than it is.
        if len(legal) > 1 and has_choice(view):
            chair.clock.add(Clock(1, seconds, seconds))
        played, hands[seat], trick = (*played, card), hands[seat].without(card), trick.add(card)
        if trick.is_complete:
            trick = trick.following()
    return played


def tricks_won(contract: Contract, played: tuple[Card, ...]) -> BySeat:
    return tricks_by_seat(contract.tricks(played))


def _ask(
    chair: Chair,
    move: Callable[[_View], _Move],
    view: _View,
    legal: Collection[_Move],
    when: Message,
) -> tuple[_Move, float]:
    started = perf_counter()
    try:
        card = move(view)
    except (Exception, SystemExit) as error:
        frame = extract_tb(error.__traceback__)[-1]
        raise PlayerError(
            phrase(
                "{when}: {player}, as {seat}, failed at {file} line {line} with {error}.",
                when=when,
                player=chair.name,
                seat=view.seat,
                file=Path(frame.filename).name,
                line=frame.lineno,
                error=describe(error).rstrip("."),
            )
        ) from error
    seconds = perf_counter() - started
    if isinstance(card, Card | str) and card in legal:
        return card, seconds
    chose: object = card if isinstance(card, Card) else quoted(card)
    if any(isinstance(each, Card) for each in legal):
        allowed = phrase("The legal cards are {cards}.", cards=joined(legal, " "))
        if not isinstance(card, Card):
            chose = phrase("{given}, which is not a Card", given=chose)
    else:
        allowed = phrase("The legal calls are {calls}.", calls=joined(legal, " "))
    raise PlayerError(
        phrase(
            "{when}: {player}, as {seat}, chose {move}. {allowed}",
            when=when,
            player=chair.name,
            seat=view.seat,
            move=chose,
            allowed=allowed,
        )
    )
