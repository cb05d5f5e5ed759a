"""What one seat can know. Advice is given from this alone, so it cannot see a hidden card."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from whistsolver.analysis.deals.ranges import Ranges, ranges_by_seat
from whistsolver.cards import ALL_CARDS, Card, Hand, Suit
from whistsolver.errors import DealError, IllegalPlayError, NotationError, WhistError
from whistsolver.games import (
    DEFAULT_GAME,
    BiddingError,
    Contract,
    Game,
    Score,
    game_named,
    games_that,
)
from whistsolver.games.bids import bid_words
from whistsolver.language import Message, any_of, counted, phrase
from whistsolver.position import Mode
from whistsolver.seats import Seat
from whistsolver.trick import Trick

from .history import History
from .layouts import Layouts
from .ranged_layouts import RangedLayouts


@dataclass(frozen=True, slots=True)
class SeatView:
    """A seat's 13 cards as dealt, the contract with its shown cards, and every card played so far.

    Only a history that some deal could have produced is accepted. With `score`, the score of the
    game before this hand, advice aims to win the game.

    In bridge, `dummy` is dummy's 13 cards, from the first lead on, and `ranges` are what the
    auction showed of each seat.
    """

    seat: Seat
    hand: Hand
    contract: Contract
    played: tuple[Card, ...] = ()
    score: Score | None = None
    dummy: Hand | None = None
    ranges: Mapping[Seat, Ranges] = field(default_factory=dict, hash=False)
    tricks: tuple[Trick, ...] = field(init=False, compare=False, repr=False)
    """The complete tricks, and last the trick in progress, which may be empty."""
    layouts: Layouts = field(init=False, compare=False, repr=False)
    candidates: Layouts | RangedLayouts = field(init=False, compare=False, repr=False)
    """The layouts that are also within the ranges."""

    def __post_init__(self) -> None:
        if len(self.hand) != 13:
            raise DealError(
                phrase(
                    "{size}. Give all 13 as dealt, including those already played.",
                    size=_hand_size(self.seat, self.hand),
                )
            )
        if len(self.played) > 52:
            raise IllegalPlayError(
                phrase("A hand has 52 plays, but {count} are given.", count=len(self.played))
            )
        check_score(self.contract.game, self.score)
        self._check_dummy()
        object.__setattr__(self, "tricks", tuple(self.contract.tricks(self.played)))
        layouts = History(self.seat, self.seen, self.contract.shown, self.tricks).layouts()
        object.__setattr__(self, "layouts", layouts)
        candidates = RangedLayouts(layouts, self.ranges) if self.ranges else layouts
        object.__setattr__(self, "candidates", candidates)

    @classmethod
    def from_text(
        cls,
        *,
        seat: Seat | str,
        hand: Hand | str,
        bids: Iterable[Card | str] | str = "",
        dealer: Seat | str = Seat.NORTH,
        played: Iterable[Card | str] | str = (),
        game: Game | str = DEFAULT_GAME,
        mode: Mode | str | None = None,
        bidder: Seat | str | None = None,
        score: tuple[int, int] | None = None,
        trump: Suit | str | None = None,
        contract: str | None = None,
        dummy: Hand | str | None = None,
        ranges: Mapping[Seat | str, Ranges | str] | Iterable[str] = (),
    ) -> SeatView:
        """Read a view. `bids` and the keywords that may stand in for them are `Game.contract`'s.

        `score` is North-South's and East-West's. `ranges` are such as {"E": "15-17 hcp"}.
        """
        seat = Seat.parse(seat)
        rules = game_named(game) if isinstance(game, str) else game
        return cls(
            seat,
            _parse_hand(seat, hand),
            rules.contract(dealer, bids, mode=mode, bidder=bidder, trump=trump, contract=contract),
            tuple(_parse_played(played)),
            Score(*score) if score else None,
            None if dummy is None else _parse_hand(None, dummy),
            ranges_by_seat(ranges),
        )

    @property
    def trick(self) -> Trick:
        return self.tricks[-1]

    @property
    def legal_cards(self) -> Hand:
        """The cards that this seat may play, when it is its turn or that of its dummy."""
        return self.trick.legal_cards(self.hand_in_turn - Hand.of(self.played))

    @property
    def hand_in_turn(self) -> Hand:
        return self.seen.get(self.trick.to_play, self.hand) if self.is_to_play else self.hand

    @property
    def is_to_play(self) -> bool:
        return self.contract.player_of(self.trick.to_play) is self.seat

    @property
    def seen(self) -> dict[Seat, Hand]:
        """The hands that this seat can see, as they were dealt."""
        dummy = self.contract.dummy
        return {self.seat: self.hand} | ({dummy: self.dummy} if dummy and self.dummy else {})

    @property
    def cards_out(self) -> Hand:
        """The cards that the hidden hands still hold."""
        return ALL_CARDS - self.hand - (self.dummy or Hand()) - Hand.of(self.played)

    @property
    def voids(self) -> dict[Seat, frozenset[Suit]]:
        """The suits that each seat has shown that it lacks."""
        return {seat: holding.voids for seat, holding in self.layouts.holdings.items()}

    def _check_dummy(self) -> None:
        contract, dummy = self.contract, self.dummy
        if not contract.is_played:
            raise WhistError(phrase("The deal was passed out, so no card is played."))
        if contract.dummy is None:
            if dummy is not None or self.ranges:
                others = any_of(map(game_named, games_that(lambda game: game.has_dummy)))
                raise WhistError(
                    phrase(
                        "A dummy and ranges belong to {others}, not {game}.",
                        others=others,
                        game=contract.game,
                    )
                )
            return
        if self.seat is contract.dummy:
            raise WhistError(
                phrase(
                    "{seat} is dummy and makes no choices. "
                    "Ask as the declarer, {declarer}, who plays both hands.",
                    seat=self.seat,
                    declarer=self.seat.partner,
                )
            )
        if dummy is None:
            if self.played:
                raise WhistError(
                    phrase(
                        "Dummy, {seat}, lies face up after the first lead. Give it too.",
                        seat=contract.dummy,
                    )
                )
            return
        if not self.played:
            raise WhistError(
                phrase("Dummy is not seen until the first card has been led. Leave it out.")
            )
        if len(dummy) != 13:
            size = _hand_size(contract.dummy, dummy)
            raise DealError(phrase("{size}. Give all 13 of dummy's cards.", size=size))
        for card in dummy & self.hand:
            raise DealError(phrase("{seat} and dummy both hold {card}.", seat=self.seat, card=card))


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

    def __post_init__(self) -> None:
        if len(self.hand) != 13:
            raise DealError(phrase("{size}, not 13.", size=_hand_size(self.seat, self.hand)))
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

    @classmethod
    def from_text(
        cls,
        *,
        seat: Seat | str,
        hand: Hand | str,
        dealer: Seat | str = Seat.NORTH,
        game: Game | str = DEFAULT_GAME,
        score: tuple[int, int] | None = None,
        bids: Iterable[str] | str = (),
    ) -> BidView:
        seat = Seat.parse(seat)
        return cls(
            seat,
            _parse_hand(seat, hand),
            Seat.parse(dealer),
            game_named(game) if isinstance(game, str) else game,
            Score(*score) if score else None,
            tuple(map(str, bid_words(bids))),
        )


def plays_to_score(game: Game) -> bool:
    """Whether advice can aim to win the game, which it does for a race between two sides."""
    return game.games_to_win > 0 and not game.is_solo


def check_score(game: Game, score: Score | None) -> None:
    if score is not None and not plays_to_score(game):
        raise WhistError(
            phrase("Advice in {game} aims at this hand's points. Leave the score out.", game=game)
        )
    if score is not None and not all(0 <= points < game.game_to for points in score):
        raise WhistError(
            phrase(
                "In a game to {target} that is not over, a side has 0 to {most} points, "
                "so the score cannot be {score}.",
                target=game.game_to,
                most=game.game_to - 1,
                score=score,
            )
        )


def _hand_size(seat: Seat, hand: Hand) -> Message:
    return counted(
        "{seat}'s hand has {count} card", "{seat}'s hand has {count} cards", len(hand), seat=seat
    )


def _parse_hand(seat: Seat | None, hand: Hand | str) -> Hand:
    try:
        return Hand.parse(hand)
    except WhistError as error:
        if seat is None:
            raise type(error)(phrase("dummy's hand: {error}", error=error)) from None
        raise type(error)(phrase("{seat}'s hand: {error}", seat=seat, error=error)) from None


def _parse_played(played: Iterable[Card | str] | str) -> Iterator[Card]:
    words = played.replace(",", " ").split() if isinstance(played, str) else played
    for place, word in enumerate(words):
        try:
            yield Card.parse(word)
        except NotationError as error:
            raise NotationError(
                phrase("trick {number}: {error}", number=place // 4 + 1, error=error)
            ) from None
