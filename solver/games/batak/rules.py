"""Batak: each plays for themselves, and the winner of the auction names trumps and leads."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import ClassVar, TypeVar

from whistsolver.cards import Hand, Suit
from whistsolver.deal import Deal
from whistsolver.errors import NotationError, quoted
from whistsolver.games.bids import BiddingError, Bids, bid_words, stated_contract, with_declarer
from whistsolver.games.game import Contract, Game, check_whole
from whistsolver.games.house_rules import GAME_TO, YES_OR_NO, HouseRule
from whistsolver.games.remark import Remark, against_the_bid
from whistsolver.games.score import Points, Score, SoloScore
from whistsolver.games.shown import Shown
from whistsolver.language import ENGLISH, Message, Reader, marked, phrase
from whistsolver.play_rules import SoloRules
from whistsolver.position import Mode, Position
from whistsolver.seats import BySeat, Seat, Tricks

from .auction import BASE, HIGHEST_BID, BatakAuction


@dataclass(frozen=True)
class Batak(Game):
    name = "batak"
    title = marked("Batak")
    house_rules = (
        GAME_TO,
        HouseRule("head-trick", "beat the best card of the suit led, if able.", YES_OR_NO),
        HouseRule("must-trump", "trump and overtrump when out of the suit led.", YES_OR_NO),
        HouseRule("break-trumps", "lead no trump until one has been played.", YES_OR_NO),
        HouseRule("blank-penalty", "a player with no trick scores minus the bid.", YES_OR_NO),
    )
    strains: ClassVar[Mapping[str, tuple[Mode, Suit | None]]] = {
        str(suit): (Mode.SPEL, suit) for suit in Suit
    }
    table_by = "declarer"
    bids_are_cards = False
    scorers = tuple(Seat)
    love_all = BySeat(0, 0, 0, 0)

    game_to: int = 51
    head_trick: bool = True
    must_trump: bool = True
    break_trumps: bool = True
    blank_penalty: bool = True

    def play_rules(self, declarer: Seat) -> SoloRules:
        return SoloRules(declarer, self.head_trick, self.must_trump, self.break_trumps)

    def next_dealer(self, dealer: Seat) -> Seat:
        return dealer.right

    def usual_leader(self, dealer: Seat) -> Seat:
        return dealer.right

    def to_bid(self, dealer: Seat, bids: Bids = ()) -> Seat | None:
        return None if stated_contract(bids) else auction_of(dealer, bids).to_act

    def legal_bids(self, hand: Hand, bids: Bids = ()) -> tuple[str, ...]:
        """A pass and the higher numbers, or for the declarer at the end, the four suits."""
        return auction_of(Seat.NORTH, bids).legal_calls

    def calls(self, dealer: Seat, bids: Bids = ()) -> tuple[tuple[Seat, str], ...]:
        return auction_of(dealer, bids).calls

    def table_position(self, deal: Deal, strain: str, seat: Seat) -> Position:
        return Position(deal, seat, *self.strains[strain], rules=self.play_rules(seat))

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
    ) -> BatakContract:
        if Mode.parse(mode or Mode.SPEL) is not Mode.SPEL:
            raise BiddingError(phrase("{game!c} has no nollspel.", game=self))
        dealer = Seat.parse(dealer)
        declarer = None if bidder is None else Seat.parse(bidder)
        contract, declarer = with_declarer(contract or "", declarer, _read_contract)
        bid, suit = _read_contract(contract)
        suit = _agreed(phrase("The trump suit"), suit, None if trump is None else Suit.parse(trump))
        calls: tuple[tuple[Seat, str], ...] = ()
        winner: Seat | None
        if stated := stated_contract(bids):
            (reached, named), winner = _read_contract(stated[0]), stated[1]
        elif bid_words(bids):
            auction = auction_of(dealer, bids)
            if seat := auction.to_call:
                raise BiddingError(
                    phrase(
                        "The auction is not over: {seat} has yet to bid or pass. It goes "
                        "counter-clockwise from {first}, on the dealer's right.",
                        seat=seat,
                        first=dealer.right,
                    )
                )
            reached, named, winner = auction.bid, auction.trump, auction.declarer
            calls = auction.calls
        else:
            reached, named, winner = bid, suit, declarer
        bid, suit = (
            _agreed(phrase("The bid"), reached, bid),
            _agreed(phrase("The trump suit"), named, suit),
        )
        declarer = _agreed(phrase("The declarer"), winner, declarer)
        if declarer is None:
            raise BiddingError(
                phrase("{game!c} needs the auction, or the declarer and the trump suit.", game=self)
            )
        if suit is None:
            raise BiddingError(
                phrase("{seat} has the contract, and must name trumps.", seat=declarer)
            )
        return BatakContract(self, dealer, declarer, suit, bid, calls)

    def contracts(self, dealer: Seat, deal: Deal | None = None) -> list[Contract]:
        return [
            BatakContract(self, dealer, seat, suit, bid)
            for bid in range(BASE, HIGHEST_BID + 1)
            for suit in Suit
            for seat in ([dealer.right] if bid == BASE else Seat)
        ]


@dataclass(frozen=True)
class BatakContract(Contract):
    """Where the `bid` is not known, every trick counts one point and nobody can fail."""

    game: Batak
    dealer: Seat
    declarer: Seat
    suit: Suit
    bid: int | None = None
    auction: tuple[tuple[Seat, str], ...] = ()
    shown: tuple[Shown, ...] = field(default=(), init=False, repr=False)

    @property
    def name(self) -> str:
        return f"{self.bid or ''}{self.suit}"

    @property
    def mode(self) -> Mode:
        return Mode.SPEL

    @property
    def trump(self) -> Suit:
        return self.suit

    @property
    def leader(self) -> Seat:
        return self.declarer

    @property
    def rules(self) -> SoloRules:
        return self.game.play_rules(self.declarer)

    @property
    def bidder(self) -> Seat:
        return self.declarer

    @property
    def tricks_bid(self) -> int | None:
        return self.bid

    @property
    def has_score(self) -> bool:
        return self.bid is not None

    @property
    def calls(self) -> tuple[tuple[Seat, str], ...]:
        return self.auction

    @property
    def bids_text(self) -> str:
        if self.auction:
            return " ".join([*(call for _, call in self.auction), str(self.suit)])
        return f"{self.name} by {self.declarer}"

    def own_points(self, seat: Seat, taken: int) -> int:
        if self.bid is None:
            return taken
        fails = taken < self.bid if seat is self.declarer else self.game.blank_penalty and not taken
        return -self.bid if fails else taken

    def settle(
        self, taken: BySeat, deal: Deal | None = None, standing: Points | None = None
    ) -> BySeat:
        check_whole(taken)
        return BySeat(*(self.own_points(seat, taken.of(seat)) for seat in Seat))

    def remarks(self, tricks: Tricks) -> list[Remark]:
        if self.bid is None:
            return []
        return [against_the_bid(min(tricks[0] - self.bid, 0))]

    def _score(self, tricks: Tricks, deal: Deal | None, standing: Score) -> Score:
        return SoloScore(self.own_points(self.declarer, tricks[0]), tricks[1])

    def in_words(self, reader: Reader, form: str = "") -> str:
        fields = {"seat": self.declarer, "bid": self.bid, "suit": self.suit}
        if self.bid:
            return reader.say("{seat} declares {bid} with {suit} as trumps", **fields)
        return reader.say("{seat} declares with {suit} as trumps", **fields)

    def __str__(self) -> str:
        return self.in_words(ENGLISH)


def auction_of(dealer: Seat, bids: Bids) -> BatakAuction:
    return BatakAuction.of(dealer, map(str, bid_words(bids)))


def _read_contract(text: str) -> tuple[int | None, Suit | None]:
    """Read "7S", or either half of it."""
    found = re.fullmatch(r"\s*([0-9]{0,3})\s*(\D*?)\s*", text)
    with suppress(NotationError):
        if found:
            bid = int(found[1]) if found[1] else None
            if bid is not None and not BASE <= bid <= HIGHEST_BID:
                raise BiddingError(phrase("A contract is for 4 to 13 tricks, not {bid}.", bid=bid))
            return bid, Suit.parse(found[2]) if found[2] else None
    raise NotationError(
        phrase("{text} is not a contract. Write the bid and the trumps: 7S.", text=quoted(text))
    )


_Fact = TypeVar("_Fact", int, Suit, Seat)


def _agreed(what: Message, one: _Fact | None, other: _Fact | None) -> _Fact | None:
    if one is not None and other is not None and one != other:
        fields = {"what": what, "one": one, "other": other}
        raise BiddingError(
            phrase("{what} is {one}, and cannot also be {other}.", **fields)
            if isinstance(one, int)
            else phrase("{what} is {one:letter}, and cannot also be {other:letter}.", **fields)
        )
    return other if one is None else one
