"""The cards that North and South hold in one suit, and what is known of the defenders."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import groupby

from whistsolver.errors import DealError, NotationError, WhistError, quoted
from whistsolver.language import Reader, phrase
from whistsolver.language.vocabulary import RANK_LETTERS, SWEDISH_RANKS
from whistsolver.notation.deals import in_turns
from whistsolver.notation.hands import SMALL, tokens_of
from whistsolver.notation.typed_text import Excerpt, read_typed
from whistsolver.seats import Seat

FULL_HAND = 13
_RANKS = range(2, 15)
_VOID_MARKS = ("-", "VOID", "RENONS")


class Ranks(tuple[int, ...]):
    """Cards of one suit, from the highest. Ranks run from 2 to 14, the ace."""

    __slots__ = ()

    def in_words(self, reader: Reader, form: str = "") -> str:
        names = SWEDISH_RANKS if reader.swedish else RANK_LETTERS
        return " ".join(names[rank - 2] for rank in self) or "-"

    def __str__(self) -> str:
        return "".join(RANK_LETTERS[rank - 2] for rank in self)


@dataclass(frozen=True, slots=True)
class Combination:
    """`vacant` is how many of West's and of East's cards are not known to be of other suits.

    `small_cards` were chosen for x's.
    """

    north: Ranks
    south: Ranks
    vacant: tuple[int, int] = (FULL_HAND, FULL_HAND)
    small_cards: Ranks = Ranks()  # noqa: RUF009  # It is a tuple.

    @classmethod
    def parse(
        cls,
        north: str,
        south: str,
        vacant: tuple[int, int] = (FULL_HAND, FULL_HAND),
        lang: str | None = None,
    ) -> Combination:
        """Read holdings such as "AJ9", "E Kn 10 x" or "-" for a void."""
        texts = {Seat.NORTH: north, Seat.SOUTH: south}
        hands = {seat: read_typed(_read_ranks, text, lang) for seat, text in texts.items()}
        _check_cards(hands)
        free = [rank for rank in _RANKS if not any(rank in hand for hand in hands.values())]
        takers = in_turns({seat: hand.count(SMALL) for seat, hand in hands.items()})
        for seat, rank in zip(takers, free, strict=False):
            hands[seat][hands[seat].index(SMALL)] = rank
        _check_vacant(vacant, len(free) - len(takers))
        own = (Ranks(sorted(hand, reverse=True)) for hand in hands.values())
        return cls(next(own), next(own), (vacant[0], vacant[1]), Ranks(free[: len(takers)][::-1]))

    @property
    def missing(self) -> Ranks:
        return Ranks(rank for rank in reversed(_RANKS) if rank not in self.north + self.south)

    @property
    def runs(self) -> tuple[Ranks, ...]:
        """The defenders' cards as runs of touching cards, from the lowest run."""
        touching = groupby(reversed(_RANKS), self.missing.__contains__)
        return tuple(Ranks(run) for is_missing, run in touching if is_missing)[::-1]

    @property
    def most_tricks(self) -> int:
        return max(len(self.north), len(self.south))


def parse_vacant(text: str) -> tuple[int, int]:
    """Read West's and East's vacant places, as in "7-11"."""
    if not (match := re.fullmatch(r"\s*([0-9]{1,9})\s*[-:\N{EN DASH}]\s*([0-9]{1,9})\s*", text)):
        raise _not_vacant_places(text)
    return int(match[1]), int(match[2])


def _not_vacant_places(given: object) -> WhistError:
    return WhistError(
        phrase(
            "Vacant places are two numbers from 0 to 13, West's and then East's, not {given}.",
            given=quoted(given),
        )
    )


def _read_ranks(text: str, language: str) -> list[int]:
    tokens = [token for token in tokens_of(text, language) if token.text not in _VOID_MARKS]
    for token in tokens:
        if not token.rank:
            raise NotationError(
                phrase(
                    "{rank} in {text} is not a rank. Write the cards of one suit with A K Q J T "
                    "and 9 to 2, or E K D Kn 10 throughout, x for a small card, or - for none.",
                    rank=Excerpt(token.text, text),
                    text=Excerpt(text),
                )
            )
    return [token.rank for token in tokens if token.rank]


def _check_cards(hands: dict[Seat, list[int]]) -> None:
    for rank in reversed(_RANKS):
        card = Ranks([rank])
        for seat, hand in hands.items():
            if hand.count(rank) > 1:
                raise DealError(phrase("{seat} holds {card} twice.", seat=seat, card=card))
        if all(rank in hand for hand in hands.values()):
            raise DealError(phrase("North and South both hold {card}.", card=card))
    count = sum(map(len, hands.values()))
    if count > len(_RANKS):
        raise DealError(phrase("A suit has 13 cards, but these are {count}.", count=count))
    if not count:
        raise DealError(phrase("North or South must hold a card of the suit."))


def _check_vacant(vacant: tuple[int, int], missing: int) -> None:
    is_pair = isinstance(vacant, tuple | list) and len(vacant) == 2
    if not is_pair or not all(isinstance(n, int) and 0 <= n <= FULL_HAND for n in vacant):
        raise _not_vacant_places("-".join(map(str, vacant)) if is_pair else vacant)
    if sum(vacant) < missing:
        raise WhistError(
            phrase(
                "The defenders hold {missing} of the suit's cards, "
                "but their vacant places add up to {places}.",
                missing=missing,
                places=sum(vacant),
            )
        )
