"""A whole game or rubber of one person against the computer, as an immutable value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from random import Random
from secrets import randbits

from ..cards import Card, Hand
from ..deal import Deal
from ..errors import IllegalPlayError, NotationError, WhistError, quoted
from ..games import Contract, Game, Score, ScoreSheet
from ..position import Position
from ..seats import Seat
from .game_chances import MOST_POINTS_TO_GO
from .view import BidView, SeatView

HUMAN = Seat.SOUTH


class Level(str, Enum):
    """How well the opponents play."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @classmethod
    def parse(cls, text: str) -> Level:
        try:
            return cls(text.strip().lower())
        except ValueError:
            raise NotationError(
                f"{quoted(text)} is not a level. Use one of: {', '.join(cls)}."
            ) from None

    def __str__(self) -> str:
        return self.value


class Phase(str, Enum):
    BID = "bid"
    PLAY = "play"
    HAND_OVER = "hand-over"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Round:
    """One hand. It has a contract and a position once the bids are shown."""

    dealer: Seat
    deal: Deal
    contract: Contract | None = None
    position: Position | None = None

    def settled(self, game: Game, bids: list[Card] | str) -> Round:
        # Made with the deal, the contract would tell the players who has the honours.
        contract = game.contract(self.dealer, bids)
        return Round(self.dealer, self.deal, contract, contract.position(self.deal))

    def with_play(self, played: tuple[Card, ...]) -> Round:
        assert self.contract is not None
        return replace(self, position=self.contract.position(self.deal, played))

    @property
    def played(self) -> tuple[Card, ...]:
        return self.position.played if self.position else ()

    @property
    def is_over(self) -> bool:
        return self.position is not None and self.position.is_over

    def held(self, seat: Seat) -> Hand:
        return self.position.hand(seat) if self.position else self.deal[seat]


@dataclass(frozen=True)
class Sitting:
    """The hands so far, of which the last is on the table.

    The seed gives every deal, past and to come, so it is as secret as the cards are.
    """

    game: Game
    level: Level
    seed: int
    rounds: tuple[Round, ...]

    @classmethod
    def start(cls, game: Game, level: Level, seed: int | None = None) -> Sitting:
        seed = randbits(128) if seed is None else seed
        dealer = Seat(int(Random(f"{seed} dealer").random() * len(Seat)))
        return cls(game, level, seed, ())._dealt_by(dealer)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def finished(self) -> tuple[Round, ...]:
        return self.rounds if self.round.is_over else self.rounds[:-1]

    @cached_property
    def sheet(self) -> ScoreSheet:
        sheet = ScoreSheet(self.game)
        for hand in self.finished:
            assert hand.contract is not None
            assert hand.position is not None
            contract = self.game.contract(hand.dealer, hand.contract.bids_text, hand.deal)
            sheet = sheet.add(contract, hand.position.tricks_won)
        return sheet

    @property
    def phase(self) -> Phase:
        if self.round.is_over:
            return Phase.OVER if self.sheet.winner else Phase.HAND_OVER
        return Phase.PLAY if self.round.contract else Phase.BID

    @property
    def standing(self) -> Score:
        """The game's score. That of a game just won stands until the next deal."""
        return self.sheet.entries[-1].total if self.round.is_over else self.sheet.standing

    @property
    def moves(self) -> int:
        """The deals, rounds of bids and cards so far."""
        return sum(1 + (hand.contract is not None) + len(hand.played) for hand in self.rounds)

    @property
    def to_act(self) -> Seat | None:
        """Whose card is awaited. The bids wait only for the human."""
        if (position := self.round.position) is None:
            return HUMAN
        return None if position.is_over else position.to_play

    @property
    def legal_cards(self) -> Hand:
        """The cards that the human may pick or play now."""
        if self.to_act is not HUMAN:
            return Hand()
        return self.round.position.legal_cards if self.round.position else self.round.deal[HUMAN]

    def bid_view(self, seat: Seat) -> BidView:
        hand = self.round
        return BidView(seat, hand.deal[seat], hand.dealer, self.game, self._score_to_play_for)

    def seat_view(self, seat: Seat) -> SeatView:
        hand = self.round
        assert hand.contract is not None
        return SeatView(seat, hand.deal[seat], hand.contract, hand.played, self._score_to_play_for)

    def check_turn(self) -> None:
        """Refuse unless the human is to pick or play a card."""
        if (seat := self.to_act) is None:
            raise WhistError(f"The {'game' if self.phase is Phase.OVER else 'hand'} is over.")
        if seat is not HUMAN:
            raise WhistError(f"It is {seat.full_name}'s turn.")

    def bid(self, picks: Mapping[Seat, Card]) -> Sitting:
        """Show the picked cards in turn, until the bidding ends. The rest stay secret."""
        if self.phase is not Phase.BID:
            raise WhistError("The bidding is over.")
        for picker, card in picks.items():
            self._check_holds(picker, card)
        shown: list[Card] = []
        while (seat := self.game.to_bid(self.round.dealer, shown)) is not None:
            shown.append(picks[seat])
        return self._with(self.round.settled(self.game, shown))

    def play(self, card: Card) -> Sitting:
        """Play a card for whoever is in turn."""
        position = self.round.position
        if position is None or position.is_over:
            raise WhistError("No hand is being played.")
        self._check_holds(position.to_play, card)
        return self._with(replace(self.round, position=position.play(card)))

    def next_hand(self) -> Sitting:
        if self.phase is not Phase.HAND_OVER:
            raise WhistError("The game is over." if self.sheet.winner else "The hand is not over.")
        return self._dealt_by(self.game.next_dealer(self.round.dealer))

    def undo(self) -> Sitting:
        """Go back to the last moment at which the human had a choice."""
        earlier = self._step_back()
        while len(earlier.legal_cards) < 2:
            earlier = earlier._step_back()
        return earlier

    def _step_back(self) -> Sitting:
        hand = self.round
        if hand.played:
            return self._with(hand.with_play(hand.played[:-1]))
        if hand.contract and self.game.to_bid(hand.dealer):
            return self._with(Round(hand.dealer, hand.deal))
        if len(self.rounds) == 1:
            raise WhistError("There is nothing to undo.")
        return replace(self, rounds=self.rounds[:-1])

    def _check_holds(self, seat: Seat, card: Card) -> None:
        # The position's own message would name the holder.
        if card not in self.round.held(seat):
            raise IllegalPlayError(f"{seat.full_name} does not hold {card}.")

    @property
    def _score_to_play_for(self) -> Score | None:
        score = self.sheet.standing
        return score if self.game.game_to - min(score) <= MOST_POINTS_TO_GO else None

    def _with(self, hand: Round) -> Sitting:
        return replace(self, rounds=(*self.rounds[:-1], hand))

    def _dealt_by(self, dealer: Seat) -> Sitting:
        # Text seeds are hashed, so the deals seen say nothing of those to come.
        deal, turn_up = self.game.deal(dealer, Random(f"{self.seed} hand {len(self.rounds) + 1}"))
        hand = Round(dealer, deal)
        if self.game.to_bid(dealer) is None:
            hand = hand.settled(self.game, [turn_up] if turn_up else [])
        return replace(self, rounds=(*self.rounds, hand))
