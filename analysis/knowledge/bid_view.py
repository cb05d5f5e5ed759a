"""What one seat can know when it bids."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from whistsolver.cards import Card, Hand, Remembered
from whistsolver.errors import DealError
from whistsolver.games import (
    DEFAULT_GAME,
    BiddingError,
    Game,
    Score,
    game_named,
)
from whistsolver.games.bids import bid_words
from whistsolver.language import phrase
from whistsolver.position import Mode
from whistsolver.seats import Seat

from .remembered import hand_size, parse_hand
from .score import check_score
from .small_cards import with_small_cards


@dataclass(frozen=True, slots=True)
class BidView:
    """What a seat knows when it picks its bid.

    `bids` are the calls so far. Where the bids are cards, all pick theirs before any is shown.
    """

    seat: Seat
    hand: Hand
    dealer: Seat
    game: Game
    score: Score | None = None
    bids: tuple[str, ...] = ()
    small_cards: tuple[Card, ...] = field(default=(), compare=False)
    """Those of the hand that were chosen for x's."""

    def __post_init__(self) -> None:
        if len(self.hand) != 13:
            raise DealError(phrase("{size}, not 13.", size=hand_size(self.seat, self.hand)))
        if self.game.to_bid(self.dealer) is None:
            raise BiddingError(phrase("There is no bidding in {game}.", game=self.game))
        if not self.game.has_players:
            raise BiddingError(phrase("There is no advice on bidding in {game}.", game=self.game))
        check_score(self.game, self.score)
        if self.game.bids_are_cards:
            if self.bids:
                raise BiddingError(
                    phrase("The cards are picked before any is shown, so give no bids.")
                )
        elif (turn := self.game.to_bid(self.dealer, self.bids)) is None:
            raise BiddingError(phrase("The auction is over, and trumps have been named."))
        elif turn is not self.seat:
            raise BiddingError(
                phrase(
                    "It is {turn}'s turn to call, not {seat}'s. "
                    "Give every call so far, starting with {first}'s.",
                    turn=turn,
                    seat=self.seat,
                    first=self.game.usual_leader(self.dealer),
                )
            )

    @property
    def legal_bids(self) -> tuple[str, ...]:
        return self.game.legal_bids(self.hand, self.bids)

    @property
    def mode_after_passes(self) -> Mode:
        """Nollspel, in a game that has it."""
        modes = {mode for mode, _ in self.game.strains.values()}
        return Mode.NOLLSPEL if Mode.NOLLSPEL in modes else Mode.SPEL

    @classmethod
    def from_text(
        cls,
        *,
        seat: Seat | str,
        hand: Remembered | Hand | str,
        dealer: Seat | str = Seat.NORTH,
        game: Game | str = DEFAULT_GAME,
        score: tuple[int, int] | None = None,
        bids: Iterable[str] | str = (),
    ) -> BidView:
        seat = Seat.parse(seat)
        remembered = parse_hand(phrase("{seat}'s hand", seat=seat), hand)
        (own,), small = with_small_cards([({seat}, remembered)])
        return cls(
            seat,
            own,
            Seat.parse(dealer),
            game_named(game) if isinstance(game, str) else game,
            Score(*score) if score else None,
            tuple(map(str, bid_words(bids))),
            small,
        )
