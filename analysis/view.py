"""What one seat can know. Advice is given from this alone, so it cannot see a hidden card."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from ..cards import ALL_CARDS, Card, Hand, Suit
from ..errors import DealError, IllegalPlayError, NotationError, WhistError
from ..games import BiddingError, Contract, Game, Score, game_named
from ..position import Mode
from ..seats import Seat
from ..trick import Trick, split_into_tricks
from .layouts import Holding, Layouts

_Holdings = dict[Seat, Holding]


@dataclass(frozen=True, slots=True)
class SeatView:
    """A seat's 13 cards as dealt, the contract with its shown cards, and every card played so far.

    Only a history that some deal could have produced is accepted. With `score`, the score of the
    game before this hand, advice aims to win the game.
    """

    seat: Seat
    hand: Hand
    contract: Contract
    played: tuple[Card, ...] = ()
    score: Score | None = None
    tricks: tuple[Trick, ...] = field(init=False, compare=False, repr=False)
    """The complete tricks, and last the trick in progress, which may be empty."""
    layouts: Layouts = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        if len(self.hand) != 13:
            raise DealError(
                f"{_hand_size(self.seat, self.hand)}. "
                "Give all 13 as dealt, including those already played."
            )
        if len(self.played) > 52:
            raise IllegalPlayError(f"A hand has 52 plays, but {len(self.played)} are given.")
        check_score(self.contract.game, self.score)
        tricks = split_into_tricks(self.contract.leader, self.played, self.contract.trump)
        object.__setattr__(self, "tricks", tuple(tricks))
        object.__setattr__(self, "layouts", self._fitting_layouts())

    @classmethod
    def from_text(
        cls,
        *,
        seat: Seat | str,
        hand: Hand | str,
        bids: Iterable[Card | str] | str = "",
        dealer: Seat | str = Seat.NORTH,
        played: Iterable[Card | str] | str = (),
        game: Game | str = "swedish",
        mode: Mode | str | None = None,
        bidder: Seat | str | None = None,
        score: tuple[int, int] | None = None,
    ) -> SeatView:
        """Read a view. `bids` are the cards shown or their colours, or the card turned up.

        `mode` and `bidder` may stand in for the bids. `score` is North-South's and East-West's.
        """
        seat = Seat.parse(seat)
        rules = game_named(game) if isinstance(game, str) else game
        return cls(
            seat,
            _parse_hand(seat, hand),
            rules.contract(dealer, bids, mode=mode, bidder=bidder),
            tuple(_parse_played(played)),
            Score(*score) if score else None,
        )

    @property
    def trick(self) -> Trick:
        return self.tricks[-1]

    @property
    def legal_cards(self) -> Hand:
        """The cards that this seat may play, when it is its turn."""
        return self.trick.legal_cards(self.hand - Hand.of(self.played))

    @property
    def cards_out(self) -> Hand:
        """The cards that the other seats still hold."""
        return ALL_CARDS - self.hand - Hand.of(self.played)

    @property
    def voids(self) -> dict[Seat, frozenset[Suit]]:
        """The suits that each seat has failed to follow."""
        return {seat: holding.voids for seat, holding in self.layouts.holdings.items()}

    def _fitting_layouts(self) -> Layouts:
        plays = list(self._plays())
        history = [self._after_bids()]
        for play in plays:
            history.append(self._after_play(history[-1], play))
        layouts = Layouts(history[-1])
        if not layouts.count:
            # Each play only rules layouts out, so there is a first one that leaves none.
            fatal = bisect_left(history, True, key=lambda holdings: not Layouts(holdings).count)
            raise IllegalPlayError(
                f"{plays[fatal - 1]}, but then no deal fits: the unseen cards cannot be shared "
                "out, given the cards shown and the suits that players have failed to follow."
            )
        return layouts

    def _plays(self) -> Iterator[_Play]:
        gone = Hand()
        for number, trick in enumerate(self.tricks, 1):
            for seat, card in trick.plays:
                yield _Play(number, trick, seat, card, gone)
                gone = Hand(gone.bits | 1 << card.index)

    def _after_bids(self) -> _Holdings:
        holdings = {seat: Holding(Hand()) for seat in Seat} | {self.seat: Holding(self.hand)}
        for bid in self.contract.shown:
            shows = f"{bid.seat.full_name} shows {bid}"
            shown = Hand.of([bid.card] if bid.card else [])
            if bid.seat is self.seat:
                if not self.hand & bid.candidates:
                    raise BiddingError(f"{shows} but was dealt no such card.")
            elif self.hand & shown:
                raise BiddingError(f"{shows}, but {self.seat.full_name} holds that card.")
            else:
                holdings[bid.seat] = Holding(shown, colour=bid.colour)
        return holdings

    def _after_play(self, holdings: _Holdings, play: _Play) -> _Holdings:
        self._check_holds(holdings, play)
        holding, led = holdings[play.seat], play.trick.led
        if led and play.card.suit is not led:
            if kept := holding.known.in_suit(led) - play.gone:
                *_, lowest = kept
                raise IllegalPlayError(
                    f"{play} but still holds a {led.full_name[:-1]} ({lowest}), "
                    f"and {led.full_name} were led."
                )
            holding = replace(holding, voids=holding.voids | {led})
        known = Hand(holding.known.bits | 1 << play.card.index)
        holding = Holding(known, holding.voids, holding.colour)
        if len(known) > 13:
            (shown,) = known - play.gone - Hand.of([play.card])
            raise IllegalPlayError(f"{play}, but their last card is the {shown} that they showed.")
        if len(known) == 13 and holding.missing_colour:
            raise IllegalPlayError(f"{play}, but showed {holding.colour} and has no such card.")
        return holdings | {play.seat: holding}

    def _check_holds(self, holdings: _Holdings, play: _Play) -> None:
        if play.card in play.gone:
            raise IllegalPlayError(f"{play}, which has already been played.")
        for seat, holding in holdings.items():
            if seat is not play.seat and play.card in holding.known:
                verb = "holds" if seat is self.seat else "showed"
                raise IllegalPlayError(f"{play}, but {seat.full_name} {verb} that card.")
        if play.seat is self.seat and play.card not in self.hand:
            raise IllegalPlayError(f"{play} but was not dealt that card.")
        suit = play.card.suit
        if suit in holdings[play.seat].voids:
            number = next(
                earlier.number
                for earlier in self._plays()
                if earlier.seat is play.seat and earlier.trick.led is suit is not earlier.card.suit
            )
            raise IllegalPlayError(f"{play} but did not follow {suit.full_name} in trick {number}.")


@dataclass(frozen=True, slots=True)
class BidView:
    """What a seat knows when it picks its bid. Nobody has shown a card yet."""

    seat: Seat
    hand: Hand
    dealer: Seat
    game: Game
    score: Score | None = None

    def __post_init__(self) -> None:
        if len(self.hand) != 13:
            raise DealError(f"{_hand_size(self.seat, self.hand)}, not 13.")
        if self.game.to_bid(self.dealer) is None:
            raise BiddingError(f"There is no bidding in {self.game.title}.")
        check_score(self.game, self.score)

    @classmethod
    def from_text(
        cls,
        *,
        seat: Seat | str,
        hand: Hand | str,
        dealer: Seat | str = Seat.NORTH,
        game: Game | str = "swedish",
        score: tuple[int, int] | None = None,
    ) -> BidView:
        seat = Seat.parse(seat)
        return cls(
            seat,
            _parse_hand(seat, hand),
            Seat.parse(dealer),
            game_named(game) if isinstance(game, str) else game,
            Score(*score) if score else None,
        )


def check_score(game: Game, score: Score | None) -> None:
    if score is not None and not all(0 <= points < game.game_to for points in score):
        raise WhistError(
            f"In a game to {game.game_to} that is not over, a side has 0 to {game.game_to - 1} "
            f"points, so the score cannot be {score}."
        )


@dataclass(frozen=True, slots=True)
class _Play:
    """One card of the history, with the cards that were `gone` before it."""

    number: int
    trick: Trick
    seat: Seat
    card: Card
    gone: Hand

    def __str__(self) -> str:
        return f"trick {self.number}: {self.seat.full_name} plays {self.card}"


def _hand_size(seat: Seat, hand: Hand) -> str:
    return f"{seat.full_name}'s hand has {len(hand)} card" + ("" if len(hand) == 1 else "s")


def _parse_hand(seat: Seat, hand: Hand | str) -> Hand:
    try:
        return Hand.parse(hand)
    except WhistError as error:
        raise type(error)(f"{seat.full_name}'s hand: {error}") from None


def _parse_played(played: Iterable[Card | str] | str) -> Iterator[Card]:
    words = played.replace(",", " ").split() if isinstance(played, str) else played
    for place, word in enumerate(words):
        try:
            yield Card.parse(word)
        except NotationError as error:
            raise NotationError(f"trick {place // 4 + 1}: {error}") from None
