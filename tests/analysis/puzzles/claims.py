"""What a puzzle claims, checked by DDS in spel and by minimax in nollspel."""

from functools import cache

from tests.oracles import dds
from whistsolver import Mode, Seat

_SUIT = 0xFFFF


def is_as_claimed(puzzle):
    """Whether just the solution reaches the aim, none does better, and its cards all touch."""
    position, solution = puzzle.position, set(puzzle.solution)
    high, low = puzzle.solution[0], puzzle.solution[-1]
    live = [card for hand in position.deal for card in hand.in_suit(high.suit)]
    if position.mode is Mode.SPEL:
        values = {card: tricks.of(puzzle.side) for card, tricks in dds(position).items()}
        reaching = {card for card in values if values[card] >= puzzle.target}
        can_do_better = max(values.values()) > puzzle.target
    else:
        keeps_to = _nollspel_minimax(position)
        reaching = {card for card in position.legal_cards if keeps_to(card, puzzle.target)}
        can_do_better = any(keeps_to(card, puzzle.target - 1) for card in reaching)
    return (
        reaching == solution != set(position.legal_cards)
        and not can_do_better
        and {card for card in live if low.rank <= card.rank <= high.rank} == solution
    )


def _nollspel_minimax(position):
    """Whether a card keeps its side to so many tricks. It shares no code with the solver.

    Asking yes or no lets it stop at the first card that will do, and so reach eight tricks.
    """
    ours = position.to_play.value % 2
    hands = [position.hand(seat).bits for seat in Seat]
    first = position.trick.leader.value

    def after(card, left, leader, table, most):
        left, table = left ^ 1 << card, (*table, card)
        if len(table) < 4:
            return turn(left, leader, table, most)
        best = max(each for each in table if each // 16 == table[0] // 16)
        winner = (leader + table.index(best)) % 4
        return new_trick(left, winner, most - (winner % 2 == ours))

    def turn(left, leader, table, most):
        seat = (leader + len(table)) % 4
        hand = hands[seat] & left
        legal = (table and hand & _SUIT << table[0] // 16 * 16) or hand
        answers = (after(card, left, leader, table, most) for card in _cards(legal, bool(table)))
        return any(answers) if seat % 2 == ours else all(answers)

    @cache
    def new_trick(left, leader, most):
        return most >= 0 and (4 * most >= left.bit_count() or turn(left, leader, (), most))

    table = tuple(card.index for card in position.trick.cards)
    return lambda card, most: after(card.index, sum(hands), first, table, most)


@cache
def _cards(bits, high_first):
    cards = (card for card in range(64) if bits >> card & 1)
    return sorted(cards, key=lambda card: card % 16, reverse=high_first)
