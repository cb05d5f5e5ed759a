"""What one seat can know. Advice is given from this alone, so it cannot see a hidden card."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from whistsolver.analysis.deals.ranges import Ranges, ranges_by_seat
from whistsolver.cards import ALL_CARDS, Card, Hand, Remembered, Suit, parse_played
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
from whistsolver.language import Message, any_of, counted, joined, phrase
from whistsolver.position import Mode
from whistsolver.search.natural_card import Signals
from whistsolver.seats import Seat
from whistsolver.trick import Trick, split_into_tricks

from .ending import Ending, Voids, read_ending, unbid_spel
from .history import History
from .layouts import Layouts
from .ranged_layouts import RangedLayouts
from .signals import check_signals
from .small_cards import as_remembered, with_small_cards


@dataclass(frozen=True, slots=True)
class SeatView:
    """A seat's 13 cards as dealt, the contract with its shown cards, and every card played so far.

    Only a history that some deal could have produced is accepted. With `score`, the score of the
    game before this hand, advice aims to win the game.

    In bridge, `dummy` is dummy's 13 cards, from the first lead on. `ranges` are what is known of
    each seat as dealt, as from an auction. With an `ending`, `hand`, `dummy` and `played` start
    there. `small_cards` are those that were chosen for x's. `signals` are those that the whole
    table has agreed on.
    """

    seat: Seat
    hand: Hand
    contract: Contract
    played: tuple[Card, ...] = ()
    score: Score | None = None
    dummy: Hand | None = None
    ranges: Mapping[Seat, Ranges] = field(default_factory=dict, hash=False)
    ending: Ending | None = None
    small_cards: tuple[Card, ...] = field(default=(), compare=False)
    signals: Signals = Signals.NONE
    tricks: tuple[Trick, ...] = field(init=False, compare=False, repr=False)
    """The complete tricks, and last the trick in progress, which may be empty."""
    layouts: Layouts = field(init=False, compare=False, repr=False)
    candidates: Layouts | RangedLayouts = field(init=False, compare=False, repr=False)
    """The layouts that are also within the ranges."""

    def __post_init__(self) -> None:
        if self.ending:
            self._check_ending(self.ending)
        elif len(self.hand) != 13:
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
        check_signals(self.contract.game, self.signals)
        self._check_dummy()
        if self.ending:
            self.ending.check_cards(self.seen, len(self.played))
        tricks = _tricks(self.contract, self.played, self.ending)
        object.__setattr__(self, "tricks", tricks)
        layouts = History(self.seat, self.seen, self.contract.shown, tricks, self.ending).layouts()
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
        unseen: Hand | str | None = None,
        leader: Seat | str | None = None,
        won: tuple[int, int] | str | None = None,
        voids: Voids = (),
        signals: Signals | str = Signals.NONE,
    ) -> SeatView:
        """Read a view. `bids` and the keywords that may stand in for them are `Game.contract`'s.

        `score` is North-South's and East-West's. `ranges` are such as {"E": "15-17 hcp"}.

        `unseen` makes it an ending, which starts with `leader`'s lead. `won` has the tricks of
        this seat's side first, and `voids` are such as {"W": "S H"}.
        """
        seat = Seat.parse(seat)
        rules = game_named(game) if isinstance(game, str) else game
        own, bids = _parse_hand(phrase("{seat}'s hand", seat=seat), hand), tuple(bid_words(bids))
        is_ending = (unseen, leader, won) != (None, None, None)
        is_unbid = is_ending and not any((bids, bidder, trump, contract))
        settled = unbid_spel(rules, Seat.parse(dealer), mode) if is_unbid else None
        return remembered_view(
            seat,
            own,
            settled
            or rules.contract(
                dealer, bids, mode=mode, bidder=bidder, trump=trump, contract=contract
            ),
            _parse_played(played),
            Score(*score) if score else None,
            None if dummy is None else _parse_hand(phrase("dummy's hand"), dummy),
            ranges_by_seat(ranges),
            unseen=None if unseen is None else _parse_hand(phrase("the unseen cards"), unseen),
            leader=leader,
            won=won,
            voids=voids,
            signals=Signals.parse(signals),
        )

    @property
    def tricks_left(self) -> int:
        """With the one in progress."""
        return len(self.hand) - len(self.played) // 4

    @property
    def trick_number(self) -> int:
        return 14 - self.tricks_left

    @property
    def trick(self) -> Trick:
        return self.tricks[-1]

    @property
    def legal_cards(self) -> Hand:
        """The cards that this seat may play, when it is its turn or that of its dummy."""
        return self.trick.legal_cards(self.hand_in_turn - Hand.of(self.played))

    @property
    def hand_in_turn(self) -> Hand:
        if self.dummy and self.trick.to_play is self.contract.dummy and self.is_to_play:
            return self.dummy
        return self.hand

    @property
    def is_to_play(self) -> bool:
        return self.contract.player_of(self.trick.to_play) is self.seat

    @property
    def seen(self) -> dict[Seat, Hand]:
        """The hands that this seat can see, as they were dealt or when the ending starts."""
        dummy = self.contract.dummy
        return {self.seat: self.hand} | ({dummy: self.dummy} if dummy and self.dummy else {})

    @property
    def cards_out(self) -> Hand:
        """The cards that the hidden hands still hold."""
        cards = self.ending.unseen if self.ending else ALL_CARDS
        return cards - self.hand - (self.dummy or Hand()) - Hand.of(self.played)

    @property
    def voids(self) -> dict[Seat, frozenset[Suit]]:
        """The suits that each seat has shown that it lacks."""
        return {seat: holding.voids for seat, holding in self.layouts.holdings.items()}

    def _check_ending(self, ending: Ending) -> None:
        if self.contract.game.is_solo:
            raise WhistError(
                phrase(
                    "In {game} each player's own tricks count, so a hint needs the whole play, "
                    "and not just an ending.",
                    game=self.contract.game,
                )
            )
        if self.contract.counts_honours:
            raise WhistError(
                phrase("An ending does not say who held the honours. Ask without counting them.")
            )
        if self.ranges:
            raise WhistError(
                phrase(
                    "Ranges are about the 13 cards as dealt, which an ending does not give. "
                    "Give only the voids."
                )
            )
        ending.check_tricks(self.seat, self.hand)

    def _check_dummy(self) -> None:
        contract, dummy = self.contract, self.dummy
        has_started = bool(self.played) or len(self.hand) < 13
        if not contract.is_played:
            raise WhistError(phrase("The deal was passed out, so no card is played."))
        if contract.dummy is None:
            if dummy is not None:
                others = any_of(map(game_named, games_that(lambda game: game.has_dummy)))
                raise WhistError(
                    phrase(
                        "A dummy belongs to {others}, not {game}.",
                        others=others,
                        game=contract.game,
                    )
                )
            if self.ranges and contract.game.is_solo:
                # The dealer knows of voids, but not of what a duty to play high has revealed.
                raise WhistError(phrase("A hint in {game} takes no ranges.", game=contract.game))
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
            if has_started:
                raise WhistError(
                    phrase(
                        "Dummy, {seat}, lies face up after the first lead. Give it too.",
                        seat=contract.dummy,
                    )
                )
            return
        if not has_started:
            raise WhistError(
                phrase("Dummy is not seen until the first card has been led. Leave it out.")
            )
        if len(dummy) != len(self.hand):
            size = _hand_size(contract.dummy, dummy)
            if self.ending:
                own = _hand_size(self.seat, self.hand)
                raise DealError(phrase("{size}, but {own}.", size=size, own=own))
            raise DealError(phrase("{size}. Give all 13 of dummy's cards.", size=size))
        for card in dummy & self.hand:
            raise DealError(phrase("{seat} and dummy both hold {card}.", seat=self.seat, card=card))


def remembered_view(
    seat: Seat,
    hand: Remembered,
    contract: Contract,
    played: tuple[Card, ...],
    score: Score | None,
    dummy: Remembered | None,
    ranges: Mapping[Seat, Ranges],
    *,
    unseen: Remembered | None,
    leader: Seat | str | None,
    won: tuple[int, int] | str | None,
    voids: Voids,
    signals: Signals = Signals.NONE,
) -> SeatView:
    """A view from hands that may have x's, and that may be those of an ending."""
    ending = read_ending(seat, unseen and unseen.named, leader, won, voids)
    dummys = {contract.dummy} - {None, seat} if dummy else set()
    hidden = {*Seat} - {seat} - dummys
    nothing = as_remembered(Hand())
    (own, dummy_hand, out), small = with_small_cards(
        [({seat}, hand), (dummys, dummy or nothing), (hidden, unseen or nothing)],
        _tricks(contract, played, ending) if contract.is_played else (),
        contract.shown,
        may_be_gone=ending is not None,
    )
    ending = ending and replace(ending, unseen=out)
    return SeatView(
        seat, own, contract, played, score, dummy and dummy_hand, ranges, ending, small, signals
    )


def _tricks(
    contract: Contract, played: tuple[Card, ...], ending: Ending | None
) -> tuple[Trick, ...]:
    leader = ending.leader if ending else contract.leader
    return tuple(split_into_tricks(leader, played, contract.trump, contract.rules))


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
        hand: Hand | str,
        dealer: Seat | str = Seat.NORTH,
        game: Game | str = DEFAULT_GAME,
        score: tuple[int, int] | None = None,
        bids: Iterable[str] | str = (),
    ) -> BidView:
        seat = Seat.parse(seat)
        remembered = _parse_hand(phrase("{seat}'s hand", seat=seat), hand)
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


def _parse_hand(whose: Message, hand: Hand | str) -> Remembered:
    try:
        return as_remembered(hand)
    except WhistError as error:
        raise type(error)(joined((whose, error), ": ")) from None


def _parse_played(played: Iterable[Card | str] | str) -> tuple[Card, ...]:
    words = played.replace(",", " ").split() if isinstance(played, str) else played
    cards: list[Card] = []
    try:
        for word in words:
            cards.append(Card.parse(word))
    except NotationError as error:
        # A rank alone or a trick's number is read with what stands round it.
        if isinstance(played, str) and re.fullmatch(r"(?i).|10|kn|.*[-.].*", str(word)):
            return parse_played(played)
        raise NotationError(
            phrase("trick {number}: {error}", number=len(cards) // 4 + 1, error=error)
        ) from None
    return tuple(cards)
