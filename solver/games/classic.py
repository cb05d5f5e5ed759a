"""Classic whist: the turned-up trump, odd tricks, honours and slams."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar

from whistsolver.cards import Card, Hand, Suit
from whistsolver.deal import Deal, is_whole
from whistsolver.errors import NotationError, WhistError
from whistsolver.language import ENGLISH, Reader, marked, phrase
from whistsolver.position import Mode
from whistsolver.seats import Seat, Side, Tricks

from .bids import BiddingError, Bids, bid_words, check_held
from .game import Contract, Dealing, Game
from .house_rules import GAME_TO, YES_OR_NO, HouseRule
from .remark import Remark
from .score import LOVE_ALL, Score
from .shown import Shown

HONOUR_RANKS = (14, 13, 12, 11)
POINTS_FOR_HONOURS = {3: 2, 4: 4}
SLAMS = {12: phrase("small slam"), 13: phrase("grand slam")}


@dataclass(frozen=True)
class ClassicWhist(Game):
    name = "classic"
    title = marked("classic whist")
    house_rules = (
        GAME_TO,
        HouseRule("book", "the tricks that score nothing.", {"6": 6, "8": 8}),
        HouseRule("honours", "count the A K Q J of trumps.", YES_OR_NO),
    )
    strains: ClassVar[Mapping[str, tuple[Mode, Suit | None]]] = {
        str(suit): (Mode.SPEL, suit) for suit in Suit
    }
    has_turn_up = True
    games_to_win = 2

    game_to: int = 7
    book: int = 6
    honours: bool = False

    def _implied_by(self, rules: Mapping[str, Any]) -> dict[str, Any]:
        return {"game_to": 5} if rules.get("book") == 8 else {}

    def deal(self, dealer: Seat, seed: int | Random | None = None) -> Dealing:
        generator = seed if isinstance(seed, Random) else Random(seed)
        deal = Deal.random(generator)
        # Any of the dealer's cards is as likely as another to have come last.
        return Dealing(deal, list(deal[dealer])[int(generator.random() * 13)])

    def contract(
        self,
        dealer: Seat | str = Seat.NORTH,
        bids: Bids = "",
        deal: Deal | None = None,
        *,
        mode: Mode | str | None = None,
        bidder: Seat | str | None = None,
        trump: Suit | str | None = None,
        contract: str | None = None,
    ) -> ClassicContract:
        if contract or bidder is not None or Mode.parse(mode or Mode.SPEL) is not Mode.SPEL:
            raise BiddingError(
                phrase(
                    "{game!c} has no bidding, so it has no contract, and no bidder or nollspel.",
                    game=self,
                )
            )
        dealer = Seat.parse(dealer)
        named = None if trump is None else Suit.parse(trump)
        turn_up = _read_turn_up(self, bids) or named
        if turn_up is None:
            raise BiddingError(
                phrase("{game!c} needs the card turned up, or the trump suit.", game=self)
            )
        suit = turn_up.suit if isinstance(turn_up, Card) else turn_up
        if named not in (None, suit):
            raise BiddingError(
                phrase(
                    "{card:letter} was turned up, so trumps are {suit:letter}, not {named:letter}.",
                    card=turn_up,
                    suit=suit,
                    named=named,
                )
            )
        shown = (Shown.of(dealer, turn_up),) if isinstance(turn_up, Card) else ()
        if deal is None:
            return ClassicContract(self, dealer, shown, suit)
        for card in shown:
            check_held(
                card, deal, phrase("{seat} deals and turns up {card}", seat=dealer, card=card)
            )
        return ClassicContract(self, dealer, shown, suit, _honours(deal, suit))

    def contracts(self, dealer: Seat, deal: Deal | None = None) -> list[Contract]:
        suits = (suit for suit in Suit if deal is None or deal[dealer].in_suit(suit))
        return [self.contract(dealer, deal=deal, trump=suit) for suit in suits]


@dataclass(frozen=True)
class ClassicContract(Contract):
    """`honours` is what each side's honours are worth where they count, if the deal is known."""

    game: ClassicWhist
    dealer: Seat
    shown: tuple[Shown, ...]
    suit: Suit
    honours: Score = LOVE_ALL

    @property
    def mode(self) -> Mode:
        return Mode.SPEL

    @property
    def trump(self) -> Suit:
        return self.suit

    @property
    def leader(self) -> Seat:
        return self.dealer.left

    @property
    def bids_text(self) -> str:
        return super().bids_text or str(self.suit)

    @property
    def counts_honours(self) -> bool:
        return self.game.honours

    @property
    def honour_cards(self) -> Hand:
        return Hand.of(Card(self.suit, rank) for rank in HONOUR_RANKS)

    def with_honours(self, ns: int) -> Contract:
        if not 0 <= ns <= len(HONOUR_RANKS):
            raise WhistError(phrase("A side holds 0 to 4 honours, not {number}.", number=ns))
        return replace(self, game=replace(self.game, honours=True), honours=_honour_points(ns))

    def remarks(self, tricks: Tricks) -> list[Remark]:
        remarks = [Remark(SLAMS[max(tricks)])] if max(tricks) in SLAMS else []
        for held, points in POINTS_FOR_HONOURS.items():
            for side in Side:
                if self.game.honours and self.honours.of(side) == points:
                    text = phrase("{side} held {n} honours", side=side, n=held)
                    remarks.append(Remark(text, "honours", held, side))
        return remarks

    def _score(self, tricks: Tricks, deal: Deal | None, standing: Score) -> Score:
        game = self.game
        score = Score(*(max(taken - game.book, 0) for taken in tricks))
        if not game.honours:
            return score
        honours = self.honours if deal is None else _honours(deal, self.suit)
        holders = Side.NS if honours.ns else Side.EW
        one_from_game = standing.of(holders) == game.game_to - 1
        # Tricks count first, so honours come too late once the other side has made game by them.
        too_late = standing.plus(score).of(holders.other) >= game.game_to
        return score if one_from_game or too_late else score.plus(honours)

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.say("{suit!c} are trumps", suit=self.suit)

    def __str__(self) -> str:
        return self.in_words(ENGLISH)


def _honours(deal: Deal, trump: Suit) -> Score:
    if not is_whole(deal):
        return LOVE_ALL
    return _honour_points(sum(Card(trump, r) in deal.north | deal.south for r in HONOUR_RANKS))


def _honour_points(ns: int) -> Score:
    return Score(POINTS_FOR_HONOURS.get(ns, 0), POINTS_FOR_HONOURS.get(len(HONOUR_RANKS) - ns, 0))


def _read_turn_up(game: Game, bids: Bids) -> Card | Suit | None:
    """The card turned up, or its suit if no more is remembered."""
    words = bid_words(bids)
    if len(words) > 1:
        raise BiddingError(
            phrase("{game!c} has no bids. Give only the one card that was turned up.", game=game)
        )
    for word in words:
        # "hj" is Swedish for hearts, but HJ is how records write the jack.
        if str(word) == "HJ":
            return Card.parse(word)
        try:
            return Suit.parse(str(word))
        except NotationError:
            pass
        try:
            return Card.parse(word)
        except NotationError as error:
            raise NotationError(phrase("The card turned up: {error}", error=error)) from None
    return None
