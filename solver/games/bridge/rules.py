"""Contract bridge: the contract, dummy, vulnerability and par."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import ClassVar

from whistsolver.cards import Hand, Suit
from whistsolver.deal import Deal
from whistsolver.errors import quoted
from whistsolver.games.bids import (
    BiddingError,
    Bids,
    bid_words,
    spoken,
    stated_contract,
    with_declarer,
)
from whistsolver.games.game import Contract, Game, Par, TricksOf
from whistsolver.games.house_rules import HouseRule
from whistsolver.games.remark import Remark, against_the_bid
from whistsolver.games.score import LOVE_ALL, Score
from whistsolver.games.shown import Shown
from whistsolver.language import ENGLISH, Reader, marked, phrase
from whistsolver.position import Mode, Position
from whistsolver.seats import Seat, Side, Tricks

from .auction import BIDS, DOUBLE, PASS, REDOUBLE, Auction, Bid, typed_calls
from .score import declarers_points, find_par


class Vulnerable(Enum):
    """The values are those of PBN."""

    NONE = "None"
    NS = "NS"
    EW = "EW"
    BOTH = "All"

    def covers(self, side: Side) -> bool:
        return self is Vulnerable.BOTH or self.value == str(side)


VULNERABLE = HouseRule(
    "vulnerable",
    "who is vulnerable.",
    {choice.name.lower(): choice for choice in Vulnerable},
    synonyms={"all": "both", "love": "none", "-": "none", "n-s": "ns", "e-w": "ew"},
    of_board=True,
)


@dataclass(frozen=True)
class Bridge(Game):
    name = "bridge"
    title = marked("bridge")
    house_rules = (VULNERABLE,)
    strains: ClassVar[Mapping[str, tuple[Mode, Suit | None]]] = {
        str(trump or "NT"): (Mode.SPEL, trump) for trump in (None, *Suit)
    }
    table_by = "declarer"
    bids_are_cards = False
    has_dummy = True
    has_players = False
    games_to_win = 0

    vulnerable: Vulnerable = Vulnerable.NONE

    @property
    def tags(self) -> dict[str, str]:
        return {"Game": self.name, "Vulnerable": self.vulnerable.value}

    def with_tags(self, tags: Mapping[str, str]) -> Game:
        word = tags.get("Vulnerable", "").strip(" ?")
        return (
            self.with_rules(f"vulnerable={VULNERABLE.word(VULNERABLE.parse(word))}")
            if word
            else self
        )

    def to_bid(self, dealer: Seat, bids: Bids = ()) -> Seat | None:
        return None if stated_contract(bids) else _auction(dealer, bids).to_call

    def legal_bids(self, hand: Hand, bids: Bids = ()) -> tuple[str, ...]:
        return _auction(Seat.NORTH, bids).legal_calls

    def calls(self, dealer: Seat, bids: Bids = ()) -> tuple[tuple[Seat, str], ...]:
        return _auction(dealer, bids).calls

    def table_position(self, deal: Deal, strain: str, seat: Seat) -> Position:
        return super().table_position(deal, strain, seat.left)

    def par(self, dealer: Seat, tricks_of: TricksOf) -> Par:
        def declarers_tricks(trump: Suit | None, seat: Seat) -> int:
            return tricks_of(Mode.SPEL, trump, seat.left).of(seat.side)

        ns, reached = find_par(dealer, declarers_tricks, self.vulnerable.covers)
        contracts = [BridgeContract(self, dealer, bid, seat) for bid, seat in reached]
        return Par(ns, tuple(contracts or [BridgeContract(self, dealer)]))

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
    ) -> BridgeContract:
        if Mode.parse(mode or Mode.SPEL) is not Mode.SPEL:
            raise BiddingError(phrase("{game!c} has no nollspel.", game=self))
        dealer = Seat.parse(dealer)
        declarer = None if bidder is None else Seat.parse(bidder)
        if contract:
            contract, declarer = with_declarer(contract, declarer, Bid.parse)
        if stated := stated_contract(bids):
            found = self._named(dealer, *stated)
        elif bid_words(bids):
            found = self._reached(_auction(dealer, bids))
        elif contract:
            found = self._named(dealer, contract, declarer)
        else:
            raise BiddingError(
                phrase("{game!c} needs the auction, or the contract and its declarer.", game=self)
            )
        if contract and Bid.parse(contract) != found.bid:
            raise BiddingError(
                phrase(
                    "The auction ends in {bid}, not {text}.",
                    bid=spoken(found.name),
                    text=quoted(contract),
                )
            )
        if found.is_played and declarer not in (None, found.declarer):
            raise BiddingError(
                phrase(
                    "The auction makes it {contract}, not by {seat}. "
                    "The declarer is the first of the side to name the strain.",
                    contract=found,
                    seat=declarer,
                )
            )
        if trump is not None and Suit.parse(trump) is not found.trump:
            raise BiddingError(
                phrase(
                    "The contract is {bid}, so {suit} are not trumps.",
                    bid=spoken(found.name),
                    suit=spoken(str(trump)),
                )
            )
        return found

    def contracts(self, dealer: Seat, deal: Deal | None = None) -> list[Contract]:
        played = (
            BridgeContract(self, dealer, bid._replace(doubling=doubling), seat)
            for bid in BIDS
            for doubling in ("", DOUBLE, REDOUBLE)
            for seat in Seat
        )
        return [*played, BridgeContract(self, dealer)]

    def contract_from_tags(
        self, tags: Mapping[str, str], deal: Deal | None = None
    ) -> Contract | None:
        bids, named, declarer, dealer = (
            tags.get(name, "").strip(" ?^") for name in ("Bids", "Contract", "Declarer", "Dealer")
        )
        if not bids and not (named and (declarer or Bid.parse(named) is None)):
            return None
        return self.with_tags(tags).contract(
            dealer or Seat.NORTH, bids, bidder=declarer or None, contract=named or None
        )

    def _named(self, dealer: Seat, contract: str, declarer: Seat | None) -> BridgeContract:
        bid = Bid.parse(contract)
        if bid and declarer is None:
            raise BiddingError(phrase("The contract {bid} needs its declarer.", bid=bid))
        return BridgeContract(self, dealer, bid, bid and declarer)

    def _reached(self, auction: Auction) -> BridgeContract:
        if seat := auction.to_call:
            raise BiddingError(
                phrase(
                    "The auction is not over: {seat} has yet to call. It ends when three "
                    "players in a row pass after a call. AP stands for those passes.",
                    seat=seat,
                )
            )
        return BridgeContract(self, auction.dealer, auction.bid, auction.declarer, auction.calls)


@dataclass(frozen=True)
class BridgeContract(Contract):
    """Without a `bid`, the deal was passed out. `auction` is empty where it is not known."""

    game: Bridge
    dealer: Seat
    bid: Bid | None = None
    declarer: Seat | None = None
    auction: tuple[tuple[Seat, str], ...] = ()
    shown: tuple[Shown, ...] = field(default=(), init=False, repr=False)

    @property
    def name(self) -> str:
        return str(self.bid or PASS)

    @property
    def mode(self) -> Mode:
        return Mode.SPEL

    @property
    def trump(self) -> Suit | None:
        return self.bid.trump if self.bid else None

    @property
    def leader(self) -> Seat:
        return (self.declarer or self.dealer).left

    @property
    def bidder(self) -> Seat | None:
        return self.declarer

    @property
    def tricks_bid(self) -> int | None:
        return self.bid.tricks if self.bid else None

    @property
    def dummy(self) -> Seat | None:
        return self.declarer.partner if self.declarer else None

    @property
    def is_played(self) -> bool:
        return self.bid is not None

    @property
    def calls(self) -> tuple[tuple[Seat, str], ...]:
        return self.auction

    @property
    def bids_text(self) -> str:
        if self.auction:
            return " ".join(call for _, call in self.auction)
        return f"{self.bid} by {self.declarer}" if self.bid else "AP"

    @property
    def tags(self) -> dict[str, str]:
        outcome = {"Declarer": str(self.declarer or ""), "Contract": self.name}
        return self.game.tags | {"Dealer": str(self.dealer)} | outcome

    def remarks(self, tricks: Tricks) -> list[Remark]:
        if self.bid is None or self.declarer is None:
            return []
        return [against_the_bid(tricks.of(self.declarer.side) - self.bid.tricks)]

    def _score(self, tricks: Tricks, deal: Deal | None, standing: Score) -> Score:
        if self.bid is None or self.declarer is None:
            return LOVE_ALL
        side = self.declarer.side
        points = declarers_points(self.bid, tricks.of(side), self.game.vulnerable.covers(side))
        return Score.for_side(side if points > 0 else side.other, abs(points))

    def in_words(self, reader: Reader, form: str = "") -> str:
        if self.declarer is None:
            return reader.say("Passed out")
        return reader.say("{bid} by {seat}", bid=self.bid, seat=self.declarer)

    def __str__(self) -> str:
        return self.in_words(ENGLISH)


def _auction(dealer: Seat, bids: Bids) -> Auction:
    return Auction.of(dealer, typed_calls(" ".join(map(str, bid_words(bids)))))
