"""Four hands of equal length: a full deal or an ending."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, count
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from whistsolver.language.vocabulary import SEATS
from whistsolver.notation.recognising import MAX_DEAL_LENGTH
from whistsolver.notation.typed_text import check_language, check_length, row_of

from .cards import DECK, Card, Hand, Suit, plain_hand
from .errors import DealError, NotationError, WhistError, quoted
from .language import Message, joined, phrase
from .seats import Seat

if TYPE_CHECKING:
    from whistsolver.notation.blocks import Block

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
        return text if isinstance(text, Deal) else read_deal(text, lang).deal

    @classmethod
    def random(cls, seed: int | Random | None = None, *, cards: int = 13) -> Deal:
        """Deal `cards` to each seat. A seed gives the same deal on every machine."""
        if not 1 <= cards <= 13:
            raise DealError(phrase("A hand holds 1 to 13 cards, not {count}.", count=cards))
        generator = seed if isinstance(seed, Random) else Random(seed)
        # Python promises a stable sequence only for random(), not for shuffle().
        deck = sorted(DECK, key=lambda _: generator.random())
        return cls(*(Hand.of(deck[i * cards : (i + 1) * cards]) for i in range(4)))

    def holder(self, card: Card | str) -> Seat | None:
        """The seat that was dealt `card`, if any was."""
        return next((seat for seat in Seat if card in self[seat]), None)

    def __getitem__(self, seat: Seat | str) -> Hand:
        place = (seat if isinstance(seat, Seat) else Seat.parse(seat)).value
        return (self.north, self.east, self.south, self.west)[place]

    def __contains__(self, card: Card | str) -> bool:
        return any(card in hand for hand in self)

    def __iter__(self) -> Iterator[Hand]:
        return iter((self.north, self.east, self.south, self.west))

    def __str__(self) -> str:
        return "N:" + " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Deal.parse('{self}')"

    def _repr_svg_(self) -> str:
        from .picture import deal_svg  # Only a notebook asks, so no command waits for it.

        return deal_svg(self)


class TypedDeal(NamedTuple):
    """A deal, what was assumed in reading it, and the cards chosen for its x's.

    `left_out` is the seat whose hand was not given, and has the cards that remain.
    """

    deal: Deal
    notes: tuple[Message, ...] = ()
    small_cards: tuple[Card, ...] = ()
    left_out: Seat | None = None


def read_deal(text: str, lang: str | None = None) -> TypedDeal:
    """Read a deal as `Deal.parse` does, and tell what was assumed."""
    check_language(lang)
    text = str(text)
    if deal := plain_deal(text):
        return TypedDeal(deal)
    from whistsolver.notation.cutting import find_deals

    check_length(text)
    lines = text.splitlines()
    found = []
    for block in find_deals(enumerate(lines, 1)):
        try:
            found.append(read_block(block, lang))
        except WhistError as error:
            if len(lines) == 1:
                raise
            line = fault_line(block, error)
            raise type(error)(phrase("line {line}: {cause}", line=line, cause=error)) from None
        if found[-1].deal != found[0].deal:
            raise NotationError(phrase("The text holds more than one deal. Give one at a time."))
    if not found:
        raise NotationError(
            phrase(
                "{text} is not a deal. Start with the seat of the first hand, as in "
                '"N:AK4.QT9..J876532 ...".',
                text=quoted(text),
            )
        )
    return found[0]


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


def read_block(block: Block, lang: str | None) -> TypedDeal:
    """The deal that `find_deals` has cut out of a text."""
    is_plain = len(block.rows) == 1 and not (block.labels or block.asides)
    if is_plain and block.length <= MAX_DEAL_LENGTH and (deal := plain_deal(block.rows[0])):
        return TypedDeal(deal)
    from whistsolver.notation.deals import read_hands

    dealt = read_hands(block, lang)
    *hands, small = (
        Hand.of(Card(Suit(suit), rank) for suit, rank in cards)
        for cards in (*dealt.hands, dealt.small)
    )
    return TypedDeal(Deal(*hands), dealt.notes, tuple(small), dealt.left_out)


def fault_line(block: Block, error: WhistError) -> int:
    """The number of the line that made `read_block` raise this."""
    return block.lines[row_of(error)]


def plain_deal(text: str) -> Deal | None:
    """The deal, if it is written just as PBN has it. This is the fast path for long files."""
    first = SEATS.get(text[:1])
    if first is None or text[1:2] != ":" or len(text) > MAX_DEAL_LENGTH:
        return None
    words = text[2:].split()
    hands = [hand for hand in map(plain_hand, words) if hand is not None]
    if not len(words) == len(hands) == 4:
        return None
    return Deal(*hands[-first:], *hands[:-first])


def _sizes(hands: dict[Seat, Hand]) -> list[Message]:
    return [phrase("{seat} has {count}", seat=seat, count=len(hands[seat])) for seat in hands]
