"""The two lines replayed, and the checks of the sentences that name no theme."""

from dataclasses import replace
from functools import cache

from tests.oracles import batak_minimax, minimax
from whistsolver import Deal, Hand, Mode, Position, Seat, SoloRules, Solver, WhistError
from whistsolver.analysis.why.finding import facts_of

from .stories import check_story, sentences_of

CLAIMS = []
_SOLVER = Solver(1)


@cache
def exact_values(position, side):
    """That side's tricks after each card, by plain minimax."""
    if not isinstance(position.rules, SoloRules):
        return {card: tricks.of(side) for card, tricks in minimax(position).items()}
    total = len(position.deal.north)
    values = batak_minimax(position)
    return {c: n if side is position.rules.sides[0] else total - n for c, n in values.items()}


def solved_values(position, side):
    """For positions that are too long for plain minimax."""
    return {card: tricks.of(side) for card, tricks in _SOLVER.card_values(position).items()}


class Facts:
    def __init__(self, position, why, values=exact_values):
        self.position, self.player = position, position.to_play
        self.side = position.rules.side_of(self.player)
        self.values = lambda some: values(some, self.side)
        self.sign = 1 if position.mode is Mode.SPEL else -1
        self.ends = {
            line.cards[0]: replace(position, played=position.played + line.cards)
            for line in why.lines
        }
        self.good, self.bad = (
            pick(self.ends, key=lambda card: self.sign * self.result(card)) for pick in (max, min)
        )
        self.now = len(position.finished_tricks) + 1

    def ours(self, seat):
        return self.position.rules.side_of(seat) is self.side

    def best(self, position):
        wants_more = self.ours(position.to_play) == (self.sign > 0)
        return (max if wants_more else min)(self.values(position).values())

    def result(self, card):
        return self.ends[card].tricks_won.of(self.side)

    def tricks(self, card, first=0):
        return self.ends[card].finished_tricks[(first or self.now) - 1 :]

    def trick(self, card, number=0):
        return self.tricks(card, number)[0]

    def at(self, card, number):
        """The position at the lead to that trick."""
        return replace(self.ends[card], played=self.ends[card].played[: 4 * number - 4])

    def scoring(self, card):
        return [dict(trick.plays)[trick.winner] for trick in self.tricks(card)]

    def wins(self, after, card, number=0):
        return self.scoring(after)[(number or self.now) - self.now] == card

    def when(self, after, card):
        return self.now + self.scoring(after).index(card)

    def holds(self, seat, card):
        return card in self.position.hand(seat)

    def listed(self, plays):
        """Each seat must have been dealt its card."""
        assert all(self.position.deal.holder(card) is seat for seat, card in plays)
        return [card for _, card in plays]

    def in_suit(self, after, suit):
        """How many tricks our cards of that suit take."""
        holder = self.position.deal.holder
        return sum(card.suit is suit and self.ours(holder(card)) for card in self.scoring(after))

    def only(self, plays, after):
        other = self.bad if after == self.good else self.good
        return set(self.listed(plays)) <= set(self.scoring(after)) - set(self.scoring(other))

    def with_leader(self, after, number, seat):
        start, rules = self.at(after, number + 1), self.position.rules
        deal, broken = Deal(*map(start.hand, Seat)), start.trick.trumps_broken
        return self.best(Position(deal, seat, start.mode, start.trump, (), rules, broken))

    def run(self, after, first, side):
        """How many tricks in a row go to that side."""
        side_of = self.position.rules.side_of
        sides = [side_of(trick.winner) for trick in self.tricks(after, first)]
        return next((n for n, each in enumerate(sides) if each is not side), len(sides))

    def goes(self, after, card, number, beater):
        """The card is played to that trick, which another card wins."""
        (winner,) = self.listed(beater)
        return (
            card in self.trick(after, number).cards
            and self.wins(after, winner, number)
            and card != winner
        )

    def left(self, after, leader=None, instead=None):
        """Our merit in what is left after this trick. `instead` is a seat and its other play."""
        start, trick = self.at(after, self.now), self.trick(after)
        plays = dict([*trick.plays, *[instead] * bool(instead)])
        deal = Deal(*(start.hand(seat).without(plays[seat]) for seat in Seat))
        broken = trick.following().trumps_broken
        ending = Position(
            deal, leader or trick.winner, start.mode, start.trump, (), start.rules, broken
        )
        return self.sign * self.best(ending)

    def card_matters(self, seat):
        """With that seat's two plays changed over, one of the endings moves towards the other."""
        good, bad = (dict(self.trick(card).plays)[seat] for card in (self.good, self.bad))
        gains = self.left(self.bad, instead=(seat, good)) > self.left(self.bad)
        return gains or self.left(self.good, instead=(seat, bad)) < self.left(self.good)

    def lead_matters(self):
        good, bad = (self.trick(card).winner for card in (self.good, self.bad))
        gains = self.left(self.bad, good) > self.left(self.bad)
        return gains or self.left(self.good, bad) < self.left(self.good)

    def all_cost(self, cards):
        values = self.values(self.position)
        return all(values[card] != values[self.good] for card in cards if card in values)

    def run_around(self, after, number):
        """How many tricks in a row go to the side that wins that one."""
        side = self.position.rules.side_of(self.trick(after, number).winner)
        firsts = (n for n in range(self.now, number + 1) if n + self.run(after, n, side) > number)
        return self.run(after, next(firsts), side)

    def exits(self, after, seat, card, number):
        trick = self.trick(after, number)
        return trick.plays[0] == (seat, card) and self.ours(trick.winner) != self.ours(seat)


def claim(theme, names):
    """The check is given those facts in order. One that ends in ? may be missing, and is None."""

    def register(check):
        CLAIMS.append((theme, names.split(), check))
        return check

    return register


def check_finding(facts, finding):
    if sentences_of(finding.text):
        check_story(facts, finding.text)
    else:
        check_sentence(facts, finding.theme, finding.facts)


def check_sentence(facts, theme, stated):
    """A sentence may go without its theme, and must then pass one of the checks that fit it."""
    failures = [AssertionError(f"No check for {theme}: {stated}")]
    for own, names, check in CLAIMS:
        needed = {name for name in names if not name.endswith("?")}
        names = [name.rstrip("?") for name in names]
        # A count that is not among the names only picks the plural.
        if (theme is None or own == str(theme)) and needed <= set(stated) <= {*names, "count"}:
            try:
                return check(facts, *map(stated.get, names))
            except (AssertionError, WhistError) as failure:
                failures.append(failure)
    raise failures[-1]


def check_why(position, card, why, values=exact_values):
    facts = Facts(position, why, values)
    worth = facts.values(position)
    merits = {each: facts.sign * tricks for each, tricks in worth.items()}
    assert why.card == why.line.cards[0] == card
    assert merits[why.better] == max(merits.values())
    assert why.cost == merits[why.better] - merits[card]
    others = set(merits.values()) - {merits[card]}
    assert (why.rival and merits[why.rival.card]) == max(others, default=None)
    assert why.gain == (merits[card] - max(others) if others and not why.cost else 0)
    for line in why.lines:
        assert facts.ends[line.card].is_over
        assert line.result == facts.ends[line.card].tricks_won
        step = position
        for each in line.cards:
            assert facts.values(step)[each] == worth[line.card]
            step = step.play(each)
    exchanges = [each.facts for each in why.findings if "other_seat" in each.facts]
    assert [swap.cards for swap in why.swaps] == [(s["one"], s["other"]) for s in exchanges]
    check_sentence(facts, None, facts_of(why.verdict))
    for finding in why.findings:
        check_finding(facts, finding)


@claim(None, "card count bad side good better")
def _(f, card, cost, bad, side, good, better):
    assert (f.result(card), f.result(better), side) == (bad, good, f.side)
    assert cost == f.sign * (good - bad) > 0


@claim(None, "better side count bad card")
def _(f, card, side, good, bad, rival):
    assert (f.best(f.position), f.result(card), f.result(rival)) == (good, good, bad)
    assert side == f.side


@claim(None, "side count")
def _(f, side, count):
    assert (side, set(f.values(f.position).values())) == (f.side, {count})


@claim(None, "card seat")
def _(f, card, seat):
    assert (list(f.position.legal_cards), f.player) == ([card], seat)


@claim(None, "suit? seat one other_seat other card? side count against?")
def _(f, suit, seat, one, other_seat, other, now_better, side, count, against):
    assert f.holds(seat, one)
    assert f.holds(other_seat, other)
    assert len({seat, other_seat, f.player}) == 3
    assert suit is (one.suit if one.suit is other.suit else None)
    swap = {one: other, other: one}
    deal = Deal(*(Hand.of(swap.get(card, card) for card in hand) for hand in f.position.deal))
    values = f.values(replace(f.position, deal=deal))
    assert (values[f.bad], values[f.good]) == (count, against if now_better else count)
    assert now_better in (None, f.bad)
    assert side == f.side
    assert f.sign * (values[f.bad] - values[f.good]) >= bool(now_better)
