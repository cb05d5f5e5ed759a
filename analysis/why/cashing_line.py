"""Of the lines that are equally good, the one in which a suit that is begun is also cashed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from whistsolver import Card, Mode, Position, Seat, Tricks

from .line import BestLine


def cashing_line(
    position: Position,
    card: Card,
    best_play: Callable[[Position], Sequence[Card]],
    values_in: Callable[[Position], Mapping[Card, Tricks]],
) -> BestLine:
    """A search may leave winners for the end, where nobody sees that they were the point."""

    def line_from(cards: Sequence[Card]) -> BestLine:
        rest = _after(position, cards)
        return BestLine.of(position, [*cards, *([] if rest.is_over else best_play(rest))])

    line, side_of = line_from([card]), position.rules.side_of
    if position.mode is Mode.NOLLSPEL or position.trick.cards:
        return line
    us = [seat for seat in Seat if side_of(seat) is side_of(position.to_play)]
    for place in range(1, len(line.tricks) - 1):
        last, trick = line.tricks[place - 1 : place + 1]
        if last.winner not in us or last.is_ruffed or last.suit is not card.suit:
            break
        held = trick.held(trick.leader, card.suit)
        if trick.suit is card.suit or not held:
            continue
        top = max((c for seat in Seat for c in trick.held(seat, card.suit)), key=lambda c: c.rank)
        if position.deal.holder(top) not in us:
            break
        so_far = line.cards[: 4 * place]
        values = values_in(_after(position, so_far))
        lead = top if top in held else held[-1]
        if values.get(lead) == line.result:
            other = line_from([*so_far, lead])
            line = other if other.tricks[place].winner in us else line
    return line


def _after(position: Position, cards: Sequence[Card]) -> Position:
    for card in cards:
        position = position.play(card)
    return position
