"""The auction of a bridge board as a file writes it. The game judges the calls."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from whistsolver import Seat, WhistError
from whistsolver.games.bridge.auction import PASS, Auction

from .board import FormatError, PlayError
from .lines import Word
from .play import unmarked

_PASSES = ("P", PASS.upper())
_NO_CALL = ("-", "--", "+")
# The first stands for a seat whose turn was skipped, and the second goes before its bid.
_SKIPPED, _INSUFFICIENT = "^S", "^I"


class WrittenAuction(NamedTuple):
    """Calls from `first` on, with no marks but those of an irregularity.

    It `is_cut` if the file says that later calls are missing, and `is_irregular` if it marks an
    insufficient bid or a call out of turn that was let stand.
    """

    line: int
    first: Seat
    words: tuple[Word, ...]
    is_cut: bool = False
    is_irregular: bool = False

    @classmethod
    def from_section(cls, line: int, first: Seat, section: list[Word]) -> WrittenAuction:
        """Dashes fill the columns before the dealer's. A later one is a call that is not known."""
        words: list[Word] = []
        is_irregular = any("^" in word.text for word in section)
        for word in unmarked(section, _SKIPPED, _INSUFFICIENT):
            if word.text not in _NO_CALL:
                words.append(word)
            elif words or word.text == "+":
                return cls(line, first, tuple(words), True, is_irregular)
            else:
                first = first.left
        return cls(line, first, tuple(words), False, is_irregular)

    def checked(self) -> tuple[Auction, FormatError | None]:
        """The calls up to the first that breaks a rule, and that fault."""
        auction, may_be_low = Auction(self.first), False
        for line, text in self.words:
            if text == _SKIPPED:
                # Whose turn it is counts from the dealer.
                auction = replace(auction, dealer=auction.dealer.left)
            elif text.upper() == "AP":
                auction = auction.closed()
            # A pass too many changes nothing.
            elif text != _INSUFFICIENT and (auction.to_call or text.upper() not in _PASSES):
                is_excused = may_be_low and text[0].isdigit()
                try:
                    auction = (replace(auction, bid=None) if is_excused else auction).add(text)
                except WhistError as error:
                    return auction, PlayError.at(line, error)
            may_be_low = text == _INSUFFICIENT
        return auction, None


def auction_rows(calls: Iterable[str]) -> tuple[str, ...]:
    words = list(calls)
    return tuple(" ".join(words[start : start + 4]) for start in range(0, len(words), 4))
