"""The auction of Batak, up to and including the naming of trumps."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from whistsolver.cards import Suit
from whistsolver.errors import NotationError, quoted
from whistsolver.games.bids import BiddingError
from whistsolver.language import phrase
from whistsolver.seats import Seat

PASS = "pass"
BASE, LOWEST_BID, HIGHEST_BID = 4, 5, 13
_PASSES = (PASS, "pas", "p")


@dataclass(frozen=True, slots=True)
class BatakAuction:
    """The calls so far, each a number or "pass". `bid` is the highest, or the base."""

    dealer: Seat
    calls: tuple[tuple[Seat, str], ...] = ()
    bid: int = BASE
    trump: Suit | None = None

    @classmethod
    def of(cls, dealer: Seat, words: Iterable[str]) -> BatakAuction:
        auction = cls(dealer)
        for place, word in enumerate(words, 1):
            try:
                auction = auction._add(word)
            except (BiddingError, NotationError) as error:
                raise type(error)(
                    phrase("call {number}: {error}", number=place, error=error)
                ) from None
        return auction

    @property
    def declarer(self) -> Seat:
        """Who has the contract if nobody bids again."""
        return next((s for s, call in reversed(self.calls) if call != PASS), self.dealer.right)

    @property
    def passed(self) -> frozenset[Seat]:
        return frozenset(seat for seat, call in self.calls if call == PASS)

    @property
    def to_call(self) -> Seat | None:
        """Who bids or passes next. Nobody can outbid 13, so that ends the calls."""
        return None if self.bid == HIGHEST_BID else self._next_rival

    @property
    def to_act(self) -> Seat | None:
        """Who calls next, or else names trumps."""
        return self.to_call or (None if self.trump else self.declarer)

    @property
    def legal_calls(self) -> tuple[str, ...]:
        if self.to_call:
            return PASS, *map(str, range(self.bid + 1, HIGHEST_BID + 1))
        return () if self.trump else tuple(map(str, Suit))

    @property
    def _next_rival(self) -> Seat | None:
        last = self.calls[-1][0] if self.calls else self.dealer
        out = self.passed | ({self.declarer} if self.bid > BASE else set())
        return next((s for turns in (1, 2, 3) if (s := last.after(-turns)) not in out), None)

    def _add(self, word: str) -> BatakAuction:
        call, seat = _read_call(word), self.to_call
        if self.trump:
            raise BiddingError(
                phrase("{text} comes too late: naming trumps ends the auction.", text=quoted(word))
            )
        if isinstance(call, Suit):
            if seat:
                raise BiddingError(
                    phrase(
                        "trumps are named when the auction is over, but {seat} has yet to "
                        "bid or pass.",
                        seat=seat,
                    )
                )
            return replace(self, trump=call)
        # The passes that follow a bid of 13 may be written out.
        if call is None and (rival := self._next_rival):
            return replace(self, calls=(*self.calls, (rival, PASS)))
        if seat is None or call is None:
            raise BiddingError(
                phrase(
                    "{text} comes too late: a pass is for good, and {seat} has the contract "
                    "at {bid}. What remains is to name trumps.",
                    text=quoted(word),
                    seat=self.declarer,
                    bid=self.bid,
                )
            )
        if not LOWEST_BID <= call <= HIGHEST_BID:
            raise BiddingError(
                phrase("{seat} bids {bid}, but a bid is from 5 to 13.", seat=seat, bid=call)
            )
        if call <= self.bid:
            raise BiddingError(
                phrase(
                    "{seat} bids {bid}, but a bid must be higher than the last, {last}.",
                    seat=seat,
                    bid=call,
                    last=self.bid,
                )
            )
        return replace(self, calls=(*self.calls, (seat, str(call))), bid=call)


def _read_call(word: str) -> int | Suit | None:
    if word.lower() in _PASSES:
        return None
    if word.isascii() and word.isdigit() and len(word) < 4:
        return int(word)
    with suppress(NotationError):
        return Suit.parse(word)
    raise NotationError(
        phrase(
            "{text} is not a call. Write pass or a number from 5 to 13, and last the trumps.",
            text=quoted(word),
        )
    )
