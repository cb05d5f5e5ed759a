"""A whole game or rubber of one person against the computer, as an immutable value.

There are two kinds of bidding. Where `game.bids_are_cards`, all pick a card in secret, and `bid`
settles them in one move. Otherwise the auction is open: each `call` is a move by the seat `to_act`.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property, lru_cache
from random import Random
from secrets import randbits

from whistsolver.analysis.knowledge.bid_view import BidView
from whistsolver.analysis.knowledge.earlier import MOST_EARLIER_HANDS, EarlierHand
from whistsolver.analysis.knowledge.score import plays_to_score
from whistsolver.analysis.knowledge.signals import check_signals
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.bid_policies import policy_of
from whistsolver.analysis.policy.game_chances import MOST_POINTS_TO_GO
from whistsolver.cards import Card, Hand, Suit
from whistsolver.deal import Deal
from whistsolver.errors import IllegalPlayError, NotationError, WhistError, quoted
from whistsolver.games import BiddingError, Contract, Game, Score, ScoreSheet
from whistsolver.games.score import Points
from whistsolver.language import Reader, marked, phrase
from whistsolver.position import Position
from whistsolver.search.habits import Signals
from whistsolver.seats import BySeat, Seat

HUMAN = Seat.SOUTH
NOTHING_FORGOTTEN = BySeat(0, 0, 0, 0)
# Every move makes a new game, which need not play its finished hands through again.
_earlier_hand = lru_cache(maxsize=4 * MOST_EARLIER_HANDS)(EarlierHand)


class Level(str, Enum):
    """How well the opponents play."""

    EASY = marked("easy")
    MEDIUM = marked("medium")
    HARD = marked("hard")

    @classmethod
    def parse(cls, text: str) -> Level:
        try:
            return cls(text.strip().lower())
        except ValueError:
            raise NotationError(
                phrase(
                    "{text} is not a level. Use one of: {names}.",
                    text=quoted(text),
                    names=", ".join(cls),
                )
            ) from None

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.translate(self.value)

    def __str__(self) -> str:
        return self.value


class Phase(str, Enum):
    BID = "bid"
    PLAY = "play"
    HAND_OVER = "hand-over"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Round:
    """One hand. It has a contract and a position once the bidding is over.

    `bids` are the words of an open auction so far, of which the last may name the trumps.
    """

    dealer: Seat
    deal: Deal
    contract: Contract | None = None
    position: Position | None = None
    bids: tuple[str, ...] = ()

    def settled(self, game: Game, bids: list[Card] | str) -> Round:
        # Made with the deal, the contract would tell the players who has the honours.
        contract = game.contract(self.dealer, bids)
        words = () if game.bids_are_cards else tuple(contract.bids_text.split())
        return Round(self.dealer, self.deal, contract, contract.position(self.deal), words)

    def with_call(self, game: Game, call: str) -> Round:
        """The open auction with one more call, in any spelling that the game reads."""
        if self.contract:
            raise BiddingError(phrase("The bidding is over."))
        if game.bids_are_cards:
            raise BiddingError(phrase("In {game} the bids are cards, and not calls.", game=game))
        bids = (*self.bids, call)
        if game.to_bid(self.dealer, bids) is None:
            return self.settled(game, " ".join(bids))
        caller, word = game.calls(self.dealer, bids)[-1]
        # A record may spell out the passes after a bid that cannot be beaten. A player may not.
        if caller is not game.to_bid(self.dealer, self.bids):
            raise BiddingError(phrase("Nobody can bid higher. What remains is to name trumps."))
        return replace(self, bids=(*self.bids, word))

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
class ComputerGame:
    """The hands so far, of which the last is on the table.

    The seed gives every deal, past and to come, so it is as secret as the cards are.
    `forgotten` has, for each seat, how many of the first hands say nothing of its player.
    """

    game: Game
    level: Level
    seed: int
    rounds: tuple[Round, ...]
    signals: Signals = Signals.NONE
    forgotten: BySeat = NOTHING_FORGOTTEN

    @classmethod
    def start(
        cls, game: Game, level: Level, seed: int | None = None, signals: Signals = Signals.NONE
    ) -> ComputerGame:
        check_playable(game)
        check_signals(game, signals)
        seed = randbits(128) if seed is None else seed
        dealer = Seat(int(Random(f"{seed} dealer").random() * len(Seat)))
        return cls(game, level, seed, (), signals)._dealt_by(dealer)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def finished(self) -> tuple[Round, ...]:
        return self.rounds if self.round.is_over else self.rounds[:-1]

    @cached_property
    def earlier(self) -> tuple[EarlierHand, ...]:
        """The finished hands, from which hints and the computer learn how each seat plays."""
        hands = []
        for place, hand in list(enumerate(self.finished))[-MOST_EARLIER_HANDS:]:
            assert hand.contract is not None
            seats = frozenset(seat for seat in Seat if self.forgotten.of(seat) <= place)
            if seats and not self.game.is_solo:
                hands += [_earlier_hand(hand.deal, hand.contract, hand.played, self.signals, seats)]
        return tuple(hands)

    def forget(self, seats: Collection[Seat] = tuple(Seat)) -> ComputerGame:
        """Learn anew how those seats play, from the next hand that is finished."""
        counts = (len(self.finished) if s in seats else self.forgotten.of(s) for s in Seat)
        return replace(self, forgotten=BySeat(*counts))

    @cached_property
    def sheet(self) -> ScoreSheet:
        sheet = ScoreSheet(self.game)
        for hand in self.finished:
            assert hand.contract is not None
            assert hand.position is not None
            contract = self.game.contract(hand.dealer, hand.contract.bids_text, hand.deal)
            sheet = sheet.add(contract, hand.position.tricks_by_seat)
        return sheet

    @property
    def phase(self) -> Phase:
        if self.round.is_over:
            return Phase.OVER if self.sheet.winner else Phase.HAND_OVER
        return Phase.PLAY if self.round.contract else Phase.BID

    @property
    def partner(self) -> Seat | None:
        """The human's partner. None where each plays for themselves."""
        shares_score = self.game.scorer_of(HUMAN.partner) is self.game.scorer_of(HUMAN)
        return HUMAN.partner if shares_score else None

    @property
    def standing(self) -> Points:
        """The points of each of `game.scorers`. A game just won stands until the next deal."""
        return self.sheet.entries[-1].total if self.round.is_over else self.sheet.standing

    @property
    def moves(self) -> int:
        """The deals, rounds of secret bids, calls and cards so far."""
        return sum(
            1 + (len(hand.bids) or hand.contract is not None) + len(hand.played)
            for hand in self.rounds
        )

    @property
    def to_act(self) -> Seat | None:
        """Whose call or card is awaited. Secret bids wait only for the human."""
        hand = self.round
        if hand.position is None:
            return self.game.to_bid(hand.dealer, hand.bids) if self._in_auction else HUMAN
        return None if hand.position.is_over else hand.position.to_play

    @property
    def calls(self) -> tuple[tuple[Seat, str], ...]:
        """Who has called what in this hand, so far. The trumps are the contract's."""
        hand = self.round
        return hand.contract.calls if hand.contract else self.game.calls(hand.dealer, hand.bids)

    @property
    def legal_calls(self) -> tuple[str, ...]:
        """What the human may call now in an open auction: "pass" and bids, or suits as "S"."""
        if self.to_act is not HUMAN or not self._in_auction:
            return ()
        return self.game.legal_bids(self.round.deal[HUMAN], self.round.bids)

    @property
    def names_trumps(self) -> bool:
        """Whether the human has won the auction, so that `legal_calls` are the suits."""
        return self.legal_calls == tuple(map(str, Suit))

    @property
    def legal_cards(self) -> Hand:
        """The cards that the human may pick or play now."""
        if self.to_act is not HUMAN or self._in_auction:
            return Hand()
        return self.round.position.legal_cards if self.round.position else self.round.deal[HUMAN]

    def bid_view(self, seat: Seat) -> BidView:
        hand = self.round
        score = self._score_to_play_for
        return BidView(seat, hand.deal[seat], hand.dealer, self.game, score, hand.bids)

    def seat_view(self, seat: Seat) -> SeatView:
        hand = self.round
        assert hand.contract is not None
        score = self._score_to_play_for
        known = (seat, hand.deal[seat], hand.contract, hand.played, score)
        return SeatView(*known, signals=self.signals, earlier=self.earlier)

    def check_turn(self) -> None:
        """Refuse unless the human is to call, or to pick or play a card."""
        if (seat := self.to_act) is None:
            is_won = self.phase is Phase.OVER
            raise WhistError(phrase("The game is over.") if is_won else phrase("The hand is over."))
        if seat is not HUMAN:
            raise WhistError(phrase("It is {seat}'s turn.", seat=seat))

    def bid(self, picks: Mapping[Seat, Card]) -> ComputerGame:
        """Show the picked cards in turn, until the bidding ends. The rest stay secret."""
        if self.phase is not Phase.BID:
            raise WhistError(phrase("The bidding is over."))
        if self._in_auction:
            raise BiddingError(
                phrase("In {game} the bids are calls, and not cards.", game=self.game)
            )
        for picker, card in picks.items():
            self._check_holds(picker, card)
        shown: list[Card] = []
        while (seat := self.game.to_bid(self.round.dealer, shown)) is not None:
            shown.append(picks[seat])
        return self._with(self.round.settled(self.game, shown))

    def call(self, call: str) -> ComputerGame:
        """Make a call in an open auction, or name the trumps, for whoever is in turn."""
        return self._with(self.round.with_call(self.game, call.strip()))

    def play(self, card: Card) -> ComputerGame:
        """Play a card for whoever is in turn."""
        position = self.round.position
        if position is None or position.is_over:
            raise WhistError(phrase("No hand is being played."))
        self._check_holds(position.to_play, card)
        return self._with(replace(self.round, position=position.play(card)))

    def next_hand(self) -> ComputerGame:
        if self.phase is not Phase.HAND_OVER:
            raise WhistError(
                phrase("The game is over.")
                if self.sheet.winner
                else phrase("The hand is not over.")
            )
        return self._dealt_by(self.game.next_dealer(self.round.dealer))

    def undo(self) -> ComputerGame:
        """Go back to the last moment at which the human had a choice of card or call."""
        earlier = self._step_back()
        while len(earlier.legal_calls or earlier.legal_cards) < 2:
            earlier = earlier._step_back()
        # A hand that is played anew is learned from anew.
        counts = (min(count, len(earlier.finished)) for count in self.forgotten)
        return replace(earlier, forgotten=BySeat(*counts))

    @property
    def can_undo(self) -> bool:
        try:
            self.undo()
        except WhistError:
            return False
        return True

    def redo(self, undone: ComputerGame | None) -> ComputerGame:
        """Take back one `undo` of those that led here from `undone`."""
        while undone and undone.moves > self.moves:
            if (earlier := undone.undo()) == self:
                return undone
            undone = earlier
        raise WhistError(phrase("There is nothing to redo."))

    def _step_back(self) -> ComputerGame:
        hand = self.round
        if hand.played:
            return self._with(hand.with_play(hand.played[:-1]))
        if hand.bids or (hand.contract and self.game.to_bid(hand.dealer)):
            return self._with(Round(hand.dealer, hand.deal, bids=hand.bids[:-1]))
        if len(self.rounds) == 1:
            raise WhistError(phrase("There is nothing to undo."))
        return replace(self, rounds=self.rounds[:-1])

    def _check_holds(self, seat: Seat, card: Card) -> None:
        # The position's own message would name the holder.
        if card not in self.round.held(seat):
            raise IllegalPlayError(phrase("{seat} does not hold {card}.", seat=seat, card=card))

    @property
    def _in_auction(self) -> bool:
        return self.round.contract is None and not self.game.bids_are_cards

    @property
    def _score_to_play_for(self) -> Score | None:
        score = self.sheet.standing
        if not (plays_to_score(self.game) and isinstance(score, Score)):
            return None
        if policy_of(self.game).outcomes is None:
            return None
        return score if self.game.game_to - min(score) <= MOST_POINTS_TO_GO else None

    def _with(self, hand: Round) -> ComputerGame:
        return replace(self, rounds=(*self.rounds[:-1], hand))

    def _dealt_by(self, dealer: Seat) -> ComputerGame:
        # Text seeds are hashed, so the deals seen say nothing of those to come.
        deal, turn_up = self.game.deal(dealer, Random(f"{self.seed} hand {len(self.rounds) + 1}"))
        hand = Round(dealer, deal)
        if self.game.to_bid(dealer) is None:
            hand = hand.settled(self.game, [turn_up] if turn_up else [])
        return replace(self, rounds=(*self.rounds, hand))


def check_playable(game: Game) -> None:
    if not game.has_players or (game.to_bid(HUMAN) and not policy_of(game).bidding):
        raise WhistError(
            phrase(
                "The computer does not bid in {game}, so it cannot play a whole game of it.",
                game=game,
            )
        )
