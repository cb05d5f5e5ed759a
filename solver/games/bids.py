"""Reading and checking bids, in ways that several games share."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from whistsolver.cards import Card, Suit
from whistsolver.deal import Deal, is_whole
from whistsolver.errors import NotationError, WhistError, quoted
from whistsolver.language import Message, Reader, phrase
from whistsolver.language.vocabulary import SEATS
from whistsolver.seats import Seat

from .shown import Shown

Bids = Iterable[Card | str] | str


class BiddingError(WhistError):
    """Bids or a turned-up card that the rules or the deal do not allow."""


_SPOKEN = {"red": phrase("red"), "black": phrase("black"), "pass": phrase("pass")}


class _InSuit(str):
    """A call or a contract that names trumps, such as 4HX."""

    def in_words(self, reader: Reader, form: str = "") -> str:
        suit = next(suit for suit in Suit if str(suit) in self)
        return self.replace(str(suit), reader.write(suit, "letter")) if reader.swedish else self


def spoken(call: str) -> Message | str:
    """A call as a field of a message. Calls themselves are codes, in every language."""
    return _InSuit(call) if re.fullmatch(r"\d*[SHDC]X*", call) else _SPOKEN.get(call, call)


def bid_words(bids: Bids) -> list[Card | str]:
    return [*bids.replace(",", " ").split()] if isinstance(bids, str) else list(bids)


def stated_contract(bids: Bids) -> tuple[str, Seat] | None:
    """The two parts of "4HX by S", which stands for an auction that is not known."""
    words = list(map(str, bid_words(bids)))
    return (words[0], Seat.parse(words[2])) if len(words) == 3 and words[1] == "by" else None


def with_declarer(
    contract: str, declarer: Seat | None, read: Callable[[str], object]
) -> tuple[str, Seat | None]:
    """Part a contract such as "4HXN" from its declarer, who must agree with one that is given.

    What `read` takes as it stands names no declarer, so 7S is in spades and not by South.
    """
    with suppress(NotationError):
        read(contract)
        return contract, declarer
    readings = []
    for name, seat in SEATS.items():
        if found := re.fullmatch(rf"(?i)(.{{1,20}}?)(?: +by| +av)?[ /]*{name}", contract.strip()):
            with suppress(NotationError):
                read(found[1])
                readings.append((found[1], Seat(seat)))
    if len(readings) != 1:
        return contract, declarer  # The game refuses it in its own words.
    [(bid, named)] = readings
    if declarer not in (None, named):
        raise BiddingError(
            phrase(
                "{text} is played by {named}, so {declarer} cannot be the declarer.",
                text=quoted(contract),
                named=named,
                declarer=declarer,
            )
        )
    return bid, named


def check_held(shown: Shown, deal: Deal, claim: Message) -> None:
    holder = deal.holder(shown.card) if shown.card else None
    if holder is not None and holder is not shown.seat:
        raise BiddingError(phrase("{claim}, but {seat} holds that card.", claim=claim, seat=holder))
    if is_whole(deal) and not deal[shown.seat] & shown.candidates:
        raise BiddingError(
            phrase("{claim} but holds only {colour} cards.", claim=claim, colour=shown.colour.other)
        )
