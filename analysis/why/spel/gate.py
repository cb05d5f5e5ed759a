"""The tests that a sentence must pass for each later play that it names.

A line is one of many. So a play is a cause only if it is necessary, in that other cards do worse
there, and unavoidable, in that the other side cannot keep its result without it.
The plays are known by the names of the sentence's facts.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from whistsolver import Card, Hand, Position, Seat
from whistsolver.analysis.why.advantage import one_of_each_run
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, cards_in
from whistsolver.analysis.why.line import BestLine, LineTrick
from whistsolver.analysis.why.steering import Goal, Steering
from whistsolver.analysis.why.what_if import OutOfWork


def passes_gate(pair: Contrast, finding: Finding) -> bool:
    """A test that cannot be finished has not passed."""
    with suppress(OutOfWork):
        return all(_tests(pair, finding))
    return False


def _named(pair: Contrast, finding: Finding, name: str) -> list[Card]:
    return [card for card in cards_in(finding.facts.get(name)) if card not in pair.position.played]


def _tests(pair: Contrast, finding: Finding) -> Iterator[bool]:
    named, facts, hands = partial(_named, pair, finding), finding.facts, pair.good.first.hands
    links = (card for card in named("link") if _is_ours(pair, card))
    yield from (_is_needed_lead(pair, card) for card in links)
    yield from (_is_never_conceded(pair, card) for card in named("cheap"))
    yield never_scores(pair, [card for card in named("cards") if not _is_ours(pair, card)])
    # Which of our winners in a suit is the one to go is up to us, so the suit is counted.
    scoring = named("cards") + named("honour") * (finding.theme is Theme.LEAD_UP)
    suits: set[object] = {card.suit for card in scoring if _is_ours(pair, card)}
    if "fewer" in facts and facts.get("side") is pair.side:
        suits.add(facts.get("suit"))
    yield never_scores(pair, [c for seat in pair.us for c in hands[seat] if c.suit in suits])


def _is_needed_lead(pair: Contrast, card: Card) -> bool:
    """Another suit does worse, or only puts this lead off."""
    line = pair.good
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
        tricks = pair.tricks_since(position)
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
            return sum(dict(t.plays)[t.winner] == card for t in pair.tricks_since(position))

        steering = Steering(good, pair.them, Goal(Hand.of([card]), wins), pair.what_if)
        if any(steering.succeeds(before.play(c)) for c in _as_good(pair, good, before, leads)):
            return False
    return never_scores(pair, [card])


def never_scores(pair: Contrast, named: list[Card]) -> bool:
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
            (seat, t.winner)
            for t in pair.tricks_since(position)
            for seat, c in t.plays
            if c in cards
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


def _as_good(pair: Contrast, line: BestLine, position: Position, cards: list[Card]) -> list[Card]:
    tried = one_of_each_run(position, cards)
    return [c for c in tried if pair.what_if.real_tricks(position.play(c)) == line.result]


def _holder(pair: Contrast, card: Card) -> Seat:
    return next(seat for seat in Seat if card in pair.good.first.hands[seat])


def _is_ours(pair: Contrast, card: Card) -> bool:
    return _holder(pair, card) in pair.us
