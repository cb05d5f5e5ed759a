"""The calls of a bridge auction, checked against its rules, and the contract that they reach."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from whistsolver.cards import Suit
from whistsolver.errors import NotationError, quoted
from whistsolver.games.bids import BiddingError, spoken
from whistsolver.language import Message, Reader, phrase
from whistsolver.seats import Seat

PASS, DOUBLE, REDOUBLE = "Pass", "X", "XX"
STRAINS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES, None)

_WORDS = {"P": PASS, "PASS": PASS, "D": DOUBLE, "X": DOUBLE, "DBL": DOUBLE, "DOUBLE": DOUBLE}
_WORDS |= {"R": REDOUBLE, "XX": REDOUBLE, "RDBL": REDOUBLE, "REDOUBLE": REDOUBLE}
_ALL_PASS = ("AP", "ALLPASS")
_PASSED_OUT = ("P", "PASS", "PASSED", "PASSEDOUT", *_ALL_PASS)
_STRAIN = r"(?:NT?|SP|HJ|RU|KL|[SHDC♠♥♦♣♤♡♢♧])"
_BID = rf"([1-7])({_STRAIN})[\ufe0e\ufe0f]?"
_DOUBLINGS = {"": "", "X": DOUBLE, "*": DOUBLE, "D": DOUBLE, "DBL": DOUBLE}
_DOUBLINGS |= {"XX": REDOUBLE, "**": REDOUBLE, "R": REDOUBLE, "RDBL": REDOUBLE}


class Bid(NamedTuple):
    """A level and a strain, and as a contract maybe "X" or "XX"."""

    level: int
    trump: Suit | None
    doubling: str = ""

    @classmethod
    def parse(cls, text: str) -> Bid | None:
        """Read a contract such as "4H", "3NTX" or "6♠xx". None is a deal that was passed out."""
        word = "".join(text.upper().split())
        if word in _PASSED_OUT:
            return None
        found = re.fullmatch(_BID + "(.*)", word)
        if not found or found[3] not in _DOUBLINGS:
            raise NotationError(
                phrase("{text} is not a contract. Write one such as 4H or 3NTX.", text=quoted(text))
            )
        trump = None if found[2][0] == "N" else Suit.parse(found[2])
        return cls(int(found[1]), trump, _DOUBLINGS[found[3]])

    @property
    def height(self) -> int:
        """Its place among the 35 bids."""
        return 5 * (self.level - 1) + STRAINS.index(self.trump)

    @property
    def tricks(self) -> int:
        return 6 + self.level

    def in_words(self, reader: Reader, form: str = "") -> str:
        return reader.write(spoken(str(self)))

    def __str__(self) -> str:
        return f"{self.level}{self.trump or 'NT'}{self.doubling}"


BIDS = tuple(Bid(level, trump) for level in range(1, 8) for trump in STRAINS)


def typed_calls(text: str) -> list[str]:
    """The calls of an auction as people write one: "1 NT - (Pass) - 2C! - all pass"."""
    bare = re.sub(r"[-\u2010-\u2015;()!]", " ", text)
    calls = re.findall(rf"(?i)(?:all\s+pass|[1-7]\s+{_STRAIN})(?!\S)|\S+", bare)
    return ["".join(call.split()) for call in calls]


def parse_call(text: str) -> str:
    """A call as PBN writes it."""
    word = text.strip().upper()
    if re.fullmatch(_BID, word):
        return str(Bid.parse(word))
    if word not in _WORDS:
        raise NotationError(
            phrase("{text} is not a call. Write one such as 1S, 3NT, X or Pass.", text=quoted(text))
        )
    return _WORDS[word]


@dataclass(frozen=True, slots=True)
class Auction:
    """The calls so far. `bid` is the last bid as it stands, and `bidder` made it."""

    dealer: Seat
    calls: tuple[tuple[Seat, str], ...] = ()
    bid: Bid | None = None
    bidder: Seat | None = None

    @classmethod
    def of(cls, dealer: Seat, words: Iterable[str]) -> Auction:
        """Read calls from the dealer on. "AP" stands for the closing passes."""
        auction = cls(dealer)
        for word in words:
            auction = auction.closed() if word.upper() in _ALL_PASS else auction.add(word)
        return auction

    @property
    def to_call(self) -> Seat | None:
        last_three = [call for _, call in self.calls[-3:]]
        is_over = len(self.calls) > 3 and last_three == [PASS] * 3
        return None if is_over else self.dealer.after(len(self.calls))

    @property
    def declarer(self) -> Seat | None:
        """Of the side that made the last bid, the first to name its strain."""
        if self.bid is None or self.bidder is None:
            return None
        strain = str(self.bid.trump or "NT")
        side = self.bidder.side
        return next(
            seat
            for seat, call in self.calls
            if seat.side is side and call[0].isdigit() and call[1:] == strain
        )

    @property
    def legal_calls(self) -> tuple[str, ...]:
        calls = (PASS, DOUBLE, REDOUBLE, *map(str, BIDS))
        return tuple(call for call in calls if not self._fault(call))

    def add(self, word: str) -> Auction:
        place, seat = len(self.calls) + 1, self.to_call
        try:
            call = parse_call(word)
        except NotationError as error:
            raise NotationError(
                phrase("call {number}: {error}", number=place, error=error)
            ) from None
        if (fault := self._fault(call)) or seat is None:
            fields = {"number": place, "seat": seat, "call": spoken(call), "fault": fault}
            raise BiddingError(
                phrase("call {number}: {seat} calls {call}, but {fault}.", **fields)
                if seat
                else phrase("call {number}: {call} is called, but {fault}.", **fields)
            )
        auction = replace(self, calls=(*self.calls, (seat, call)))
        if call in (DOUBLE, REDOUBLE) and self.bid:
            return replace(auction, bid=self.bid._replace(doubling=call))
        return auction if call == PASS else replace(auction, bid=Bid.parse(call), bidder=seat)

    def closed(self) -> Auction:
        """This auction with passes until it ends."""
        auction = self
        while auction.to_call:
            auction = auction.add(PASS)
        return auction

    def _fault(self, call: str) -> Message | None:
        seat, bid = self.to_call, self.bid
        if seat is None:
            if bid:
                return phrase("the auction has ended with three passes")
            return phrase("the auction has ended with four passes")
        if call == PASS:
            return None
        if call not in (DOUBLE, REDOUBLE):
            new = Bid.parse(call)
            if bid and new and new.height <= bid.height:
                last = bid._replace(doubling="")
                return phrase("a bid must be higher than the last one, {bid}", bid=last)
            return None
        if bid is None or self.bidder is None:
            return phrase("nobody has bid, so there is nothing to double")
        is_ours = self.bidder.side is seat.side
        if call == DOUBLE and is_ours:
            return phrase("only an opponent's bid may be doubled")
        if call == DOUBLE and bid.doubling:
            return phrase("a bid may be doubled only once, and it stands at {bid}", bid=bid)
        if call == REDOUBLE and not (is_ours and bid.doubling == DOUBLE):
            return phrase("only an opponent's double may be redoubled")
        return None
