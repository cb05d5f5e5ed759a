"""Four hands of equal length: a full deal or an ending."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations, count
from random import Random
from typing import NamedTuple

from whistsolver.language.vocabulary import SEATS
from whistsolver.notation.blocks import MAX_DEAL_LENGTH, Block, find_deals
from whistsolver.notation.seating import hand_texts, possible_souths
from whistsolver.notation.typed_text import check_language, check_length, in_one_language, settle_hj

from .cards import ALL_CARDS, DECK, Card, Hand, plain_hand, remembered_in
from .errors import DealError, NotationError, WhistError, quoted
from .language import Message, joined, phrase
from .seats import Seat

TRICKS_IN_A_HAND = 13
DEALS_IN_BLOCK = 4096


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """The cards of each seat at the start of a trick."""

    north: Hand
    east: Hand
    south: Hand
    west: Hand

    def __post_init__(self) -> None:
        if len(self.north | self.east | self.south | self.west) != sum(map(len, self)):
            for one, other in combinations(Seat, 2):
                for card in self[one] & self[other]:
                    raise DealError(
                        phrase(
                            "{one} and {other} both hold {card}.", one=one, other=other, card=card
                        )
                    )
        if len({len(hand) for hand in self}) > 1:
            raise DealError(
                phrase(
                    "The hands must hold equally many cards, but {counts}.",
                    counts=joined(_sizes(dict(zip(Seat, self, strict=True)))),
                )
            )
        if not self.north:
            raise DealError(phrase("The deal has no cards."))

    @classmethod
    def parse(cls, text: Deal | str, lang: str | None = None) -> Deal:
        """Read a PBN string, hands under seat names, or a compass diagram.

        `lang` is "en" or "sv". Without it, text that reads differently in the two is refused.
        """
        if isinstance(text, Deal):
            return text
        check_language(lang)
        if deal := _plain_deal(str(text)):
            return deal
        check_length(str(text))
        blocks = find_deals(enumerate(str(text).splitlines(), 1))
        deals = (read_block(block, lang) for block in blocks)
        if (deal := next(deals, None)) is None:
            raise NotationError(
                phrase(
                    "{text} is not a deal. Start with the seat of the first hand, as in "
                    '"N:AK4.QT9..J876532 ...".',
                    text=quoted(text),
                )
            )
        if any(other != deal for other in deals):
            raise NotationError(phrase("The text holds more than one deal. Give one at a time."))
        return deal

    @classmethod
    def random(cls, seed: int | Random | None = None, *, cards: int = 13) -> Deal:
        """Deal `cards` to each seat. A seed gives the same deal on every machine."""
        if not 1 <= cards <= 13:
            raise DealError(phrase("A hand holds 1 to 13 cards, not {count}.", count=cards))
        generator = seed if isinstance(seed, Random) else Random(seed)
        # Python promises a stable sequence only for random(), not for shuffle().
        deck = sorted(DECK, key=lambda _: generator.random())
        return cls(*(Hand.of(deck[i * cards : (i + 1) * cards]) for i in range(4)))

    def holder(self, card: Card) -> Seat | None:
        """The seat that was dealt `card`, if any was."""
        return next((seat for seat in Seat if card in self[seat]), None)

    def __getitem__(self, seat: Seat) -> Hand:
        return (self.north, self.east, self.south, self.west)[seat.value]

    def __iter__(self) -> Iterator[Hand]:
        return iter((self.north, self.east, self.south, self.west))

    def __str__(self) -> str:
        return "N:" + " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Deal.parse('{self}')"


class TypedDeal(NamedTuple):
    """A deal, what was assumed in reading it, and the cards chosen for its x's."""

    deal: Deal
    notes: tuple[Message, ...] = ()
    small_cards: tuple[Card, ...] = ()


def read_deal(text: str, lang: str | None = None) -> TypedDeal:
    """Read a deal as `Deal.parse` does, and tell what was assumed."""
    return TypedDeal(Deal.parse(text, lang))


def is_whole(deal: Deal) -> bool:
    """Whether no card is gone. An ending has no score, and may lack a card that was shown."""
    return len(deal.north) == TRICKS_IN_A_HAND


def seeded_deals(seed: int, cards: int = 13) -> Iterator[Deal]:
    """Deals without end, of which the first is `Deal.random(seed)`."""
    for block in count():
        generator = block_generator(seed, block)
        yield from (Deal.random(generator, cards=cards) for _ in range(DEALS_IN_BLOCK))


def block_generator(seed: int, block: int) -> Random:
    """Each block of a seed's deals has its own, so that any deal can be reached at once."""
    return Random(f"{seed} {block}" if block else seed)


def read_block(block: Block, lang: str | None) -> Deal:
    """The deal that `find_deals` has cut out of a text."""
    if block.length > MAX_DEAL_LENGTH:
        raise NotationError(
            phrase("A typed deal may take at most {count:,} characters.", count=MAX_DEAL_LENGTH)
        )
    text = settle_hj("\n".join(block.rows))
    return _plain_deal(text) or in_one_language(partial(_deal_in, text.split("\n")), text, lang)


def _plain_deal(text: str) -> Deal | None:
    """The deal, if it is written just as PBN has it. This is the fast path for long files."""
    first = SEATS.get(text[:1])
    if first is None or text[1:2] != ":" or len(text) > MAX_DEAL_LENGTH:
        return None
    words = text[2:].split()
    hands = [hand for hand in map(plain_hand, words) if hand is not None]
    if not len(words) == len(hands) == 4:
        return None
    return Deal(*hands[-first:], *hands[:-first])


def _deal_in(rows: list[str], language: str) -> Deal:
    """Try each S as South. The text must make sense in just one way."""
    deals: list[Deal] = []
    errors: list[WhistError] = []
    for south in possible_souths(rows):
        try:
            deals.append(_from_texts(hand_texts(rows, language, south), language))
        except WhistError as error:
            errors.append(error)
    if not deals:
        raise next((error for error in errors if isinstance(error, DealError)), errors[0])
    if len(set(deals)) > 1:
        raise NotationError(
            phrase("The text is ambiguous: S could be South or spades. Write South.")
        )
    return deals[0]


def _sizes(hands: dict[Seat, Hand]) -> list[Message]:
    return [phrase("{seat} has {count}", seat=seat, count=len(hands[seat])) for seat in hands]


def _from_texts(texts: dict[Seat, str], language: str) -> Deal:
    hands = {}
    for seat, text in texts.items():
        try:
            hands[seat] = remembered_in(text, language).named
        except WhistError as error:
            raise type(error)(phrase("{seat}'s hand: {error}", seat=seat, error=error)) from None
    if len(hands) == 4:
        return Deal(*(hands[seat] for seat in Seat))
    if len(hands) < 3 or any(len(hand) != 13 for hand in hands.values()):
        raise NotationError(
            phrase(
                "A deal needs four hands, but this one has {count}. {sizes}"
                "The fourth may be left out only if the others have 13 cards each.",
                count=len(hands),
                sizes=joined([*_sizes(hands), ""], ". "),
            )
        )
    rest = ALL_CARDS
    for hand in hands.values():
        rest -= hand
    return Deal(*(hands.get(seat, rest) for seat in Seat))
