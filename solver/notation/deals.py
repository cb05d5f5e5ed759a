"""The cards of each seat in a typed deal, what was assumed to find them, and where a fault is."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from itertools import product

from whistsolver.errors import DealError, NotationError, WhistError, quoted
from whistsolver.language import Message, joined, phrase
from whistsolver.language.vocabulary import SuitName

from .blocks import Block
from .hands import SMALL, SuitAndRank, Written, card_name, read_hand, without_spare_dot
from .recognising import MAX_DEAL_LENGTH
from .seating import Cell, Hands, Seat, hand_cells, possible_souths, text_of
from .typed_text import NO_SEAT, as_typed, at_row, in_one_language, original, row_of, settle_hj

_DECK = frozenset(product(range(4), range(2, 15)))


@dataclass(frozen=True, slots=True)
class TypedHands:
    """The cards of each seat, from North. `small` are those that were chosen for x's."""

    hands: tuple[frozenset[SuitAndRank], ...]
    small: frozenset[SuitAndRank]
    notes: tuple[Message, ...] = field(compare=False)
    left_out: Seat | None = field(compare=False)


def read_hands(block: Block, lang: str | None) -> TypedHands:
    """An error's `row_of` is the row of the block that has the fault."""
    if block.length > MAX_DEAL_LENGTH:
        raise NotationError(
            phrase("A typed deal may take at most {count:,} characters.", count=MAX_DEAL_LENGTH)
        )
    try:
        return _in_any_language(block, lang)
    except WhistError as error:
        # "Me: ♠A2" is a hand of an ending and "Best: ♠A2" is not. Only the other hands can tell.
        fitting = []
        for whole in block.with_each_spare():
            try:
                fitting.append(_in_any_language(whole, lang))
            except WhistError:
                continue
        if len(fitting) == 1:
            return fitting[0]
        row = row_of(error)
        typed = "\n".join(block.typed[row:] + block.typed[:row])
        raise at_row(row, type(error)(as_typed(error, typed))) from None


def _in_any_language(block: Block, lang: str | None) -> TypedHands:
    text = settle_hj("\n".join(block.rows))
    return in_one_language(partial(_in_language, block, text.split("\n")), text, lang)


def _in_language(block: Block, rows: list[str], language: str) -> TypedHands:
    """Try each S as South, and each spare dot in each place. Just one way must make sense."""
    deals: list[TypedHands] = []
    errors: list[WhistError] = []
    for south in possible_souths(rows):
        try:
            seated, notes = _seated(hand_cells(rows, language, south), block)
        except WhistError as error:
            errors.append(error)
            continue
        texts = map(text_of, seated.values())
        found = []
        for choice in product(*map(without_spare_dot, texts)):
            try:
                hands = {
                    seat: _hand(seat, text, seated[seat], language)
                    for seat, text in zip(seated, choice, strict=True)
                }
                _check_repeats(hands, dict(zip(seated, choice, strict=True)), block, language)
                found.append(_completed(hands, notes))
            except WhistError as error:
                errors.append(error)
        if len(set(found)) > 1:
            raise DealError(phrase("A hand has a dot too many, and it is not clear which."))
        deals += found
    if not deals:
        raise next((error for error in errors if isinstance(error, DealError)), errors[0])
    if len(set(deals)) > 1:
        raise NotationError(
            phrase("The text is ambiguous: S could be South or spades. Write South.")
        )
    return deals[0]


def _seated(hands: Hands, block: Block) -> tuple[dict[Seat, list[Cell]], list[Message]]:
    """Give a hand whose label names no seat the only seat that is left."""
    seated = {seat: cells for seat, cells in hands.items() if seat is not None}
    notes = [passed_over(row.line, row.typed) for row in block.asides]
    for row, label in block.labels.items():
        text = quoted(original(label.text, block.typed[row]))
        if not label.seat:
            notes.append(phrase("{text} before the deal is passed over.", text=text))
        elif label.seat != NO_SEAT:
            seat = Seat.parse(label.seat)
            notes.append(phrase("{text} is read as {seat}.", text=text, seat=seat))
        elif None in hands:
            if len(seated) != 3 or sum(each.seat == NO_SEAT for each in block.labels.values()) > 1:
                error = phrase("{text} is not a seat. Use N, E, S or W.", text=text)
                raise at_row(row, NotationError(error))
            [seat] = set(Seat) - set(seated)
            seated[seat] = hands[None]
            notes.append(
                phrase("{text} is read as {seat}, the only seat not named.", text=text, seat=seat)
            )
    return seated, notes


def passed_over(line: int, text: str) -> Message:
    return phrase(
        "{text}, on line {line}, is not read as part of a deal.",
        text=quoted(text.strip()),
        line=line,
    )


def _hand(seat: Seat, text: str, cells: list[Cell], language: str) -> list[Written]:
    try:
        return [card._replace(row=cells[card.row].row) for card in read_hand(text, language)]
    except WhistError as error:
        raise at_row(cells[row_of(error)].row, _in_hand(seat, error)) from None


def _in_hand(seat: Seat, error: WhistError) -> WhistError:
    return type(error)(phrase("{seat}'s hand: {error}", seat=seat, error=error))


def _check_repeats(
    hands: dict[Seat, list[Written]], texts: dict[Seat, str], block: Block, language: str
) -> None:
    seen: dict[SuitAndRank, tuple[Seat, Written]] = {}
    # The fault is more likely in a hand that is too long, and else in the later one.
    for seat in sorted(hands, key=lambda seat: len(hands[seat])):
        for card in hands[seat]:
            holder, first = seen.setdefault(card[:2], (seat, card))
            if first is card or card.rank == SMALL:
                continue
            name = card_name(card, texts[seat], language)
            if holder is seat:
                twice = DealError(phrase("{card} is listed twice.", card=name))
                raise at_row(card.row, _in_hand(seat, twice))
            one, other = sorted((holder, seat), key=lambda seat: seat.value)
            fault = phrase("{one} and {other} both hold {card}.", one=one, other=other, card=name)
            if first.row != card.row:
                line = block.lines[first.row]
                fault = phrase("{fault} It is also on line {line}.", fault=fault, line=line)
            raise at_row(card.row, DealError(fault))


def _completed(hands: dict[Seat, list[Written]], notes: list[Message]) -> TypedHands:
    """Choose cards for the x's, and give a fourth hand that is left out the rest."""
    _check_sizes(hands)
    cards = {seat: {card[:2] for card in hands.get(seat, ())} & _DECK for seat in Seat}
    rest, small = set(_DECK.difference(*cards.values())), set()
    for suit in range(4):
        counts = {
            seat: sum(card[:2] == (suit, SMALL) for card in hands.get(seat, ())) for seat in Seat
        }
        takers = in_turns(counts)
        lowest = sorted(card for card in rest if card[0] == suit)
        if len(takers) > len(lowest):
            raise _too_many(suit, len(takers), len(lowest), hands[takers[-1]])
        for seat, card in zip(takers, lowest, strict=False):
            cards[seat].add(card)
            small.add(card)
    if left_out := next((seat for seat in Seat if seat not in hands), None):
        cards[left_out] = rest - small
        filled = phrase("{seat}'s hand is not given, so it has the 13 cards left.", seat=left_out)
        notes = [*notes, filled]
    return TypedHands(
        tuple(frozenset(cards[seat]) for seat in Seat), frozenset(small), tuple(notes), left_out
    )


def in_turns(counts: dict[Seat, int]) -> list[Seat]:
    """The seats that take a suit's small cards, one at a time, when each has so many x's."""
    return [seat for turn in range(max(counts.values())) for seat in counts if counts[seat] > turn]


def _too_many(suit: int, wanted: int, left: int, hand: list[Written]) -> WhistError:
    error = phrase(
        "The {suit} have too many cards: {named} named, and {count} written as x.",
        suit=SuitName(suit),
        named=13 - left,
        count=wanted,
    )
    return at_row(next(card.row for card in hand if card[:2] == (suit, SMALL)), DealError(error))


def _check_sizes(hands: dict[Seat, list[Written]]) -> None:
    sizes = Counter(map(len, hands.values()))
    if len(sizes) == 1 and (len(hands) == 4 or sizes[13] == 3):
        return
    usual = max(sizes, key=lambda size: (sizes[size], size == 13), default=0)
    row = next((hand[0].row for hand in hands.values() if hand and len(hand) != usual), 0)
    seats = list(Seat) if len(hands) == 4 else list(hands)
    counts = [phrase("{seat} has {count}", seat=seat, count=len(hands[seat])) for seat in seats]
    if len(hands) == 4:
        error = phrase(
            "The hands must hold equally many cards, but {counts}.", counts=joined(counts)
        )
        raise at_row(row, DealError(error))
    error = phrase(
        "A deal needs four hands, but this one has {count}. {sizes}"
        "The fourth may be left out only if the others have 13 cards each.",
        count=len(hands),
        sizes=joined([*counts, ""], ". "),
    )
    raise at_row(row, NotationError(error))
