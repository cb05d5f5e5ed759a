"""What one seat can know. Advice is given from this alone, so it cannot see a hidden card."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from whistsolver.analysis.deals.ranges import Ranges, ranges_by_seat
from whistsolver.cards import ALL_CARDS, Card, Hand, Remembered, Suit
from whistsolver.errors import DealError, IllegalPlayError, WhistError
from whistsolver.games import (
    DEFAULT_GAME,
    Contract,
    Game,
    Score,
    game_named,
    games_that,
)
from whistsolver.games.bids import bid_words
from whistsolver.language import any_of, phrase
from whistsolver.position import Mode
from whistsolver.search.habits import Signals
from whistsolver.seats import Seat, Tricks
from whistsolver.trick import Trick, tricks_by_seat

from .earlier import EarlierHand
from .ending import Ending, Voids, read_ending, unbid_spel
from .history import History
from .layouts import Layouts
from .remembered import hand_size, parse_hand, parse_plays, tricks_of
from .score import check_score
from .signals import check_signals
from .small_cards import as_remembered, with_small_cards

if TYPE_CHECKING:
    from .ranged_layouts import RangedLayouts


@dataclass(frozen=True, slots=True)
class SeatView:
    """A seat's 13 cards as dealt, the contract with its shown cards, and every card played so far.

    Only a history that some deal could have produced is accepted. With `score`, the score of the
    game before this hand, advice aims to win the game.

    In bridge, `dummy` is dummy's 13 cards, from the first lead on. `ranges` are what is known of
    each seat as dealt, as from an auction. With an `ending`, `hand`, `dummy` and `played` start
    there. `small_cards` are those that were chosen for x's. `signals` are those that the whole
    table has agreed on. `earlier` are the hands that the same people played before this one.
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
    earlier: tuple[EarlierHand, ...] = ()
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
                    size=hand_size(self.seat, self.hand),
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
        tricks = tricks_of(self.contract, self.played, self.ending)
        object.__setattr__(self, "tricks", tricks)
        layouts = History(self.seat, self.seen, self.contract.shown, tricks, self.ending).layouts()
        object.__setattr__(self, "layouts", layouts)
        object.__setattr__(self, "candidates", layouts)
        if self.ranges:
            from .ranged_layouts import RangedLayouts

            object.__setattr__(self, "candidates", RangedLayouts(layouts, self.ranges))

    @classmethod
    def from_text(
        cls,
        *,
        seat: Seat | str,
        hand: Remembered | Hand | str,
        bids: Iterable[Card | str] | str = "",
        dealer: Seat | str = Seat.NORTH,
        played: Iterable[Card | str] | str = (),
        game: Game | str = DEFAULT_GAME,
        mode: Mode | str | None = None,
        bidder: Seat | str | None = None,
        score: tuple[int, int] | None = None,
        trump: Suit | str | None = None,
        contract: Contract | str | None = None,
        dummy: Remembered | Hand | str | None = None,
        ranges: Mapping[Seat | str, Ranges | str] | Iterable[str] = (),
        unseen: Remembered | Hand | str | None = None,
        leader: Seat | str | None = None,
        won: tuple[int, int] | str | None = None,
        voids: Voids = (),
        signals: Signals | str = Signals.NONE,
        earlier: Iterable[EarlierHand] = (),
    ) -> SeatView:
        """Read a view. `bids` and the keywords that may stand in for them are `Game.contract`'s.

        A `contract` that is already settled stands for all of those, and for `game` and `dealer`.
        `score` is North-South's and East-West's. `ranges` are such as {"E": "15-17 hcp"}.

        `unseen` makes it an ending, which starts with `leader`'s lead. `won` has the tricks of
        this seat's side first, and `voids` are such as {"W": "S H"}.
        """
        seat = Seat.parse(seat)
        rules = game_named(game) if isinstance(game, str) else game
        own, bids = parse_hand(phrase("{seat}'s hand", seat=seat), hand), tuple(bid_words(bids))
        if not isinstance(contract, Contract):
            is_ending = (unseen, leader, won) != (None, None, None)
            is_unbid = is_ending and not any((bids, bidder, trump, contract))
            unbid = unbid_spel(rules, Seat.parse(dealer), mode) if is_unbid else None
            contract = unbid or rules.contract(
                dealer, bids, mode=mode, bidder=bidder, trump=trump, contract=contract
            )
        cards, standing = parse_plays(played), Score(*score) if score else None
        dummys = None if dummy is None else parse_hand(phrase("dummy's hand"), dummy)
        by_seat = ranges_by_seat(ranges)
        out = None if unseen is None else parse_hand(phrase("the unseen cards"), unseen)
        agreed = Signals.parse(signals)
        ending = read_ending(seat, out and out.named, leader, won, voids)
        face_up = {contract.dummy} - {None, seat} if dummys else set()
        hidden, nothing = {*Seat} - {seat} - face_up, as_remembered(Hand())
        (held, dummy, unseen), small = with_small_cards(
            [({seat}, own), (face_up, dummys or nothing), (hidden, out or nothing)],
            tricks_of(contract, cards, ending) if contract.is_played else (),
            contract.shown,
            may_be_gone=ending is not None,
        )
        ending = ending and replace(ending, unseen=unseen)
        known = (standing, dummys and dummy, by_seat, ending, small, agreed, tuple(earlier))
        return cls(seat, held, contract, cards, *known)

    @property
    def tricks_left(self) -> int:
        """With the one in progress."""
        return len(self.hand) - len(self.played) // 4

    @property
    def tricks_won(self) -> Tricks:
        """With those before an ending."""
        won = self.contract.rules.by_side(tricks_by_seat(self.tricks))
        before = self.ending and self.ending.won
        return Tricks(before[0] + won[0], before[1] + won[1]) if before else won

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

    @property
    def unnamed_cards(self) -> frozenset[Card]:
        """The `small_cards` that still stand in for x's. One that is shown or played is itself."""
        return frozenset(self.small_cards) - {
            *self.played,
            *(bid.card for bid in self.contract.shown),
        }

    def may_be(self, hand: EarlierHand) -> bool:
        """Whether that may be the hand in play, even if given with x's or from another seat."""
        unsure = Hand.of(self.small_cards)
        own = self.hand - unsure
        if self.ending:
            gone = Hand.of(hand.played[: 4 * (13 - len(self.hand))])
            is_left = not gone & ((own | self.ending.unseen) - unsure)
            return is_left and any(not own - dealt for dealt in hand.deal)
        return any(
            not own - dealt
            and all(len(dealt.in_suit(s)) == len(self.hand.in_suit(s)) for s in Suit)
            for dealt in hand.deal
        )

    def can_learn_from(self, hand: EarlierHand) -> bool:
        """Never from the hand in play, since how the others play its hidden cards is not known."""
        is_whist = not (hand.contract.dummy or hand.contract.game.is_solo)
        has_use = bool(hand.seats) and not self.contract.game.is_solo
        return is_whist and has_use and not self.may_be(hand)

    def check_turn(self) -> None:
        if not self.tricks_left:
            raise WhistError(
                phrase("All 52 cards have been played, so there is nothing to advise.")
            )
        if not self.is_to_play:
            raise WhistError(
                phrase(
                    "trick {number}: it is {to_play}'s turn, not {seat}'s. "
                    "Give every card played so far, starting with {leader}'s lead.",
                    number=self.trick_number,
                    to_play=self.trick.to_play,
                    seat=self.seat,
                    leader=self.tricks[0].leader,
                )
            )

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
            size = hand_size(contract.dummy, dummy)
            if self.ending:
                own = hand_size(self.seat, self.hand)
                raise DealError(phrase("{size}, but {own}.", size=size, own=own))
            raise DealError(phrase("{size}. Give all 13 of dummy's cards.", size=size))
        for card in dummy & self.hand:
            raise DealError(phrase("{seat} and dummy both hold {card}.", seat=self.seat, card=card))
