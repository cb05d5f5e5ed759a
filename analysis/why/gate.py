"""The tests that a sentence must pass for each later play that it names.

A line is one of many. So a play is a cause only if it is necessary, in that other cards do worse
there, and unavoidable, in that the other side cannot keep its result without it. In nollspel a
discard or an exit must also be out of reach in the other line.
The plays are known by the names of the sentence's facts.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from whistsolver import Card, Hand, Mode, Position, Seat, Trick

from .contrast import Contrast
from .finding import Finding, cards_in
from .line import BestLine, LineTrick
from .steering import Goal, Steering, one_of_each_run
from .what_if import OutOfWork

# With more tricks to go, a later discard can pass every test and still be beside the point.
MOST_TRICKS_FOR_A_LATER_DISCARD = 7


def passes_gate(pair: Contrast, finding: Finding) -> bool:
    """A test that cannot be finished has not passed."""
    tests = _in_spel if pair.position.mode is Mode.SPEL else _in_nollspel
    with suppress(OutOfWork):
        return all(tests(pair, finding))
    return False


def _named(pair: Contrast, finding: Finding, name: str) -> list[Card]:
    return [card for card in cards_in(finding.facts.get(name)) if card not in pair.position.played]


def _in_spel(pair: Contrast, finding: Finding) -> Iterator[bool]:
    named, facts, hands = partial(_named, pair, finding), finding.facts, pair.good.first.hands
    links = (card for card in named("link") if _is_ours(pair, card))
    yield from (_is_needed_lead(pair, pair.good, card) for card in links)
    yield from (_is_never_conceded(pair, card) for card in named("cheap"))
    yield _never_scores(pair, [card for card in named("cards") if not _is_ours(pair, card)])
    # Which of our winners in a suit is the one to go is up to us, so the suit is counted.
    suits: set[object] = {card.suit for card in named("cards") if _is_ours(pair, card)}
    if "fewer" in facts and facts.get("side") is pair.side:
        suits.add(facts.get("suit"))
    yield _never_scores(pair, [c for seat in pair.us for c in hands[seat] if c.suit in suits])


def _in_nollspel(pair: Contrast, finding: Finding) -> Iterator[bool]:
    named = partial(_named, pair, finding)
    yield from (_is_real_discard(pair, card) for card in named("thrown"))
    yield from (_is_real_exit(pair, card) for card in named("exit"))
    if "late" in finding.facts:
        yield _is_no_exit_there(pair, pair.good, pair.good.card)
    if "number" in finding.facts:
        yield from (_is_needed_low(pair, card) for card in named("low"))
    for card in named("loser"):
        trick, seat = pair.good.played(card), _holder(pair, card)
        # A trick that is ours either way is not saved by a card that might as well be kept.
        if trick.is_discard(seat) and seat in pair.us and pair.good.first.winner in pair.us:
            yield _is_needed_discard(pair, pair.good, card)
        yield _never_scores(pair, [card])


def _is_real_discard(pair: Contrast, card: Card) -> bool:
    line, seat = _line_for(pair, card), _holder(pair, card)
    trick = line.played(card)
    is_long = pair.position.tricks_left > MOST_TRICKS_FOR_A_LATER_DISCARD
    if is_long and seat in pair.us and trick is not line.first:
        return False
    equals = (each for each in trick.kept(seat, card.suit) if trick.touch(each, card, seat))
    if any(map(line.won_with, equals)) or not _is_needed_discard(pair, line, card):
        return False
    if not trick.is_discard(seat):
        return _never_scores(pair, [card])
    cards = line.first.hands[seat].in_suit(card.suit)

    def discards(position: Position) -> int:
        tricks = _since(pair, position)
        return sum(c in cards for t in tricks if t.led is not card.suit for c in t.cards)

    count = sum(each.number <= trick.number for each in line.discards(seat, card.suit))

    def same_discards(position: Position) -> int:
        """That card, and as many others of its suit. Once it follows suit, there is no hope."""
        gone = next((t for t in _since(pair, position) if card in t.cards), None)
        if gone is None:
            return min(discards(position), count - 1)
        return -len(cards) if gone.led is card.suit else discards(position)

    return _is_unavoidable(pair, line, Goal(cards, discards, count)) and _is_out_of_reach(
        pair, line, Goal(cards, same_discards, count), card
    )


def _is_needed_discard(pair: Contrast, line: BestLine, card: Card) -> bool:
    """Every other suit does worse. Where there is none to play, the suit's lowest card does."""
    seat, trick = _holder(pair, card), line.played(card)
    before = line.before(trick, seat)
    others = [each for each in before.legal_cards if each.suit is not card.suit]
    if not others:
        return pair.had_to_go(line, trick, seat) or (
            trick is line.first and pair.card_matters(seat)
        )
    return not _as_good(pair, line, before, others)


def _is_real_exit(pair: Contrast, card: Card) -> bool:
    line, seat = _line_for(pair, card), _holder(pair, card)
    trick, opponents = line.played(card), pair.them if seat in pair.us else pair.us
    if trick.lead != card:
        return True  # It answers a play that the line does not show, and its rule has solved that.
    there = (pair.bad if line is pair.good else pair.good).played(card)
    is_ducked = there.lead == card and there.winner not in opponents
    if is_ducked and there.higher(there.card, opponents) and _can_duck(trick, opponents):
        return False  # They can take it or leave it in both lines.
    goal = _lead_goal(pair, line, trick)
    is_forced = _is_needed_lead(pair, line, card) and _is_unavoidable(pair, line, goal)
    return is_forced and _is_no_exit_there(pair, line, card)


def _is_no_exit_there(pair: Contrast, line: BestLine, card: Card) -> bool:
    """In the other line, the card cannot be led to a later trick and lose the lead."""
    opponents = pair.them if _is_ours(pair, card) else pair.us

    def exits(position: Position) -> int:
        return sum(t.cards[0] == card and t.winner in opponents for t in _since(pair, position)[1:])

    return _is_out_of_reach(pair, line, Goal(Hand.of([card]), exits), card)


def _can_duck(trick: LineTrick, seats: tuple[Seat, ...]) -> bool:
    lowest = {seat: held[-1].rank for seat in Seat if (held := trick.held(seat, trick.suit))}
    lowest[trick.leader] = trick.lead.rank
    return max(lowest, key=lowest.__getitem__) not in seats


def _is_needed_low(pair: Contrast, card: Card) -> bool:
    """The higher cards of its suit do worse. If it is led, so do the other suits."""
    line, seat = _line_for(pair, card), _holder(pair, card)
    trick = line.played(card)
    higher = [c for c in trick.higher(card, [seat]) if not trick.touch(c, card, seat)]
    if trick.leader is seat:
        return _is_needed_lead(pair, line, card)
    if _as_good(pair, line, line.before(trick, seat), higher):
        return False

    def ducks(position: Position) -> int:
        tricks = (t for t in _since(pair, position) if t.led is card.suit and card in t.cards)
        return sum(t.winner is not seat for t in tricks)

    # Where the player's own card is all that differs, the threat of that trick is enough.
    return seat is pair.player or _is_unavoidable(pair, line, Goal(Hand.of([card]), ducks))


def _is_needed_lead(pair: Contrast, line: BestLine, card: Card) -> bool:
    """Another suit does worse, or only puts this lead off."""
    trick = line.played(card)
    before = line.before(trick, trick.leader)
    others = [each for each in before.legal_cards if each.suit is not card.suit]
    opponents = pair.them if trick.leader in pair.us else pair.us
    steering = Steering(line, opponents, _lead_goal(pair, line, trick), pair.what_if)
    return all(steering.succeeds(before.play(c)) for c in _as_good(pair, line, before, others))


def _lead_goal(pair: Contrast, line: BestLine, trick: LineTrick) -> Goal:
    """That hand leads the suit, and the trick goes to the same side."""
    cards, is_ours = line.first.hands[trick.leader].in_suit(trick.suit), trick.winner in pair.us

    def leads(position: Position) -> int:
        tricks = _since(pair, position)
        return sum(t.cards[0] in cards and (t.winner in pair.us) == is_ours for t in tricks)

    return Goal(cards, leads, leads(line.before(trick, trick.leader)) + 1)


def _is_never_conceded(pair: Contrast, card: Card) -> bool:
    """If we can later lead to it at no cost, then its trick is not what the worse card costs."""
    good, last = pair.good, pair.good.played(card)
    for trick in good.later:
        if trick.leader in pair.them or trick.number > last.number:
            continue
        before = good.before(trick, trick.leader)
        leads = [c for c in before.legal_cards if c.suit is card.suit and c.rank < card.rank]

        def wins(position: Position) -> int:
            return sum(dict(t.plays)[t.winner] == card for t in _since(pair, position))

        steering = Steering(good, pair.them, Goal(Hand.of([card]), wins), pair.what_if)
        if any(steering.succeeds(before.play(c)) for c in _as_good(pair, good, before, leads)):
            return False
    return _never_scores(pair, [card])


def _never_scores(pair: Contrast, named: list[Card]) -> bool:
    """Cards that win in one line only must, with their equals, be sure to win less in the other."""
    now = pair.good.first
    cards = Hand.of(
        {
            each
            for card in named
            for seat in [_holder(pair, card)]
            for each in now.held(seat, card.suit)
            if now.touch(each, card, seat)
        }
    )
    good, bad = (sum(t.card in cards for t in line.tricks) for line in (pair.good, pair.bad))
    if good == bad:
        return True

    def losers(position: Position) -> int:
        plays = (
            (seat, t.winner) for t in _since(pair, position) for seat, c in t.plays if c in cards
        )
        return sum(seat is not winner for seat, winner in plays)

    goal = Goal(cards, losers, len(cards) - max(good, bad) + 1)
    return _is_unavoidable(pair, pair.good if good < bad else pair.bad, goal)


def _is_unavoidable(pair: Contrast, line: BestLine, goal: Goal) -> bool:
    steering = Steering(line, pair.us if line is pair.good else pair.them, goal, pair.what_if)
    # The answer is about the card, so one way of playing its line is searched.
    known, key = pair.what_if.steered, (line.card, goal.count.__name__, goal.cards, goal.enough)
    if key not in known:
        known[key] = steering.succeeds(pair.position.play(line.card))
    return known[key]


def _is_out_of_reach(pair: Contrast, line: BestLine, goal: Goal, card: Card) -> bool:
    """If its side can have the same in the other line, and still does worse, it is no cause."""
    other, seats = (pair.bad, pair.us) if line is pair.good else (pair.good, pair.them)
    known, key = pair.what_if.steered, (other.card, card, goal.count.__name__, goal.enough)
    if key not in known:
        steering = Steering(other, seats, goal, pair.what_if)
        known[key] = steering.succeeds(pair.position.play(other.card))
    return not known[key]


def _as_good(pair: Contrast, line: BestLine, position: Position, cards: list[Card]) -> list[Card]:
    tried = one_of_each_run(position, cards)
    return [c for c in tried if pair.what_if.real_tricks(position.play(c)) == line.result]


def _since(pair: Contrast, position: Position) -> tuple[Trick, ...]:
    return position.finished_tricks[len(pair.position.finished_tricks) :]


def _holder(pair: Contrast, card: Card) -> Seat:
    return next(seat for seat in Seat if card in pair.good.first.hands[seat])


def _is_ours(pair: Contrast, card: Card) -> bool:
    return _holder(pair, card) in pair.us


def _line_for(pair: Contrast, card: Card) -> BestLine:
    """That in which its holder's side does better."""
    return pair.good if _is_ours(pair, card) else pair.bad
