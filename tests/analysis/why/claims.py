"""Checks the facts that an explanation states, with nothing from the code that made it.

A sentence is known by its theme and the names of its facts, so one that is not known here fails.
"""

from dataclasses import replace
from functools import cache
from itertools import takewhile

from tests.oracles import batak_minimax, minimax
from whistsolver import Deal, Hand, Mode, Position, Seat, SoloRules, Suit
from whistsolver.analysis.why.finding import facts_of

CLAIMS = []


@cache
def exact_values(position, side):
    """That side's tricks after each card, by plain minimax."""
    if not isinstance(position.rules, SoloRules):
        return {card: tricks.of(side) for card, tricks in minimax(position).items()}
    total = len(position.deal.north)
    values = batak_minimax(position)
    return {c: n if side is position.rules.sides[0] else total - n for c, n in values.items()}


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

    def stuck(self, after, seat, count, side):
        first = len(self.position.deal.north) - (count or 1) + 1
        trick = self.trick(after, first)
        return trick.leader is seat is trick.winner and self.run(after, first, side) == (count or 1)

    def had_to_go(self, after, number, seat, card):
        """The suit's lowest card does worse in its place, or all those of other suits do."""
        place = 4 * number - 4 + [s for s, _ in self.trick(after, number).plays].index(seat)
        values = self.values(replace(self.ends[after], played=self.ends[after].played[:place]))
        lowest = min((each for each in values if each.suit is card.suit), key=lambda c: c.rank)
        others = [values[each] for each in values if each.suit is not card.suit]
        return values[lowest] != values[card] or (others and values[card] not in others)

    def change_with(self, after, number, held, instead):
        """What our side gains from that trick on, if the player has one card for the other."""
        start, trick = self.at(after, number), self.trick(after, number)
        deal = Deal(*(Hand.of(instead if c == held else c for c in start.hand(s)) for s in Seat))
        so_far = trick.cards[: [seat for seat, _ in trick.plays].index(self.player)]
        rules, broken = start.rules, start.trick.trumps_broken
        altered = Position(deal, trick.leader, start.mode, start.trump, so_far, rules, broken)
        taken = sum(self.ours(each.winner) for each in self.tricks(after, number))
        return self.sign * (self.best(altered) - taken)

    def exits(self, after, seat, card, number):
        trick = self.trick(after, number)
        return trick.plays[0] == (seat, card) and self.ours(trick.winner) != self.ours(seat)


def claim(theme, names):
    """The check is given those facts in order. One that ends in ? may be missing, and is None."""

    def register(check):
        CLAIMS.append((theme, names.split(), check))
        return check

    return register


def check_sentence(facts, theme, stated):
    for own, names, check in CLAIMS:
        needed = {name for name in names if not name.endswith("?")}
        names = [name.rstrip("?") for name in names]
        # A count that is not among the names only picks the plural.
        if own == (theme and str(theme)) and needed <= set(stated) <= {*names, "count"}:
            check(facts, *map(stated.get, names))
            return
    raise AssertionError(f"No check for {theme}: {stated}")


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
        check_sentence(facts, finding.theme, finding.facts)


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


@claim(None, "cards card other back?")
def _(f, cards, card, other, back):
    assert f.only(cards, card)
    assert f.only(back or (), other)
    assert len(f.listed(cards)) - len(f.listed(back or ())) == f.result(card) - f.result(other)


@claim("finesse", "card leader? victim honour holder top low")
def _(f, card, leader, victim, honour, holder, top, low):
    number = f.now + bool(leader)
    trick, start = f.trick(card, number), f.at(card, number)
    order = [seat for seat, _ in trick.plays]
    assert card == f.good
    assert leader in (None, trick.leader)
    assert low in trick.cards
    assert f.ours(holder)
    assert f.ours(trick.winner)
    assert not f.ours(victim)
    assert f.holds(victim, honour)
    assert top in start.hand(holder)
    assert top.suit is honour.suit is low.suit
    assert top.rank > honour.rank > low.rank
    assert order.index(victim) < order.index(holder)
    for seat in (seat for seat in order[order.index(holder) :] if not f.ours(seat)):
        following = start.hand(seat).in_suit(low.suit)
        assert all(each.rank < low.rank for each in following)
        assert following or all(each.suit is not start.trump for each in start.hand(seat))


@claim("lead-up", "card holder honour victim top")
def _(f, card, holder, honour, victim, top):
    order = [seat for seat, _ in f.trick(card).plays]
    assert f.holds(holder, honour)
    assert f.holds(victim, top)
    assert honour in f.scoring(card)
    assert card.suit is top.suit is honour.suit
    assert top.rank > honour.rank > card.rank
    assert order.index(f.player) == 0 < order.index(victim) < order.index(holder)


@claim("lead-away", "card honour seat cheap better")
def _(f, card, honour, seat, cheap, better):
    assert f.trick(card).cards[0] == card
    assert f.holds(f.player, honour)
    assert f.holds(seat, cheap)
    assert card.suit is honour.suit
    assert honour.rank > cheap.rank
    assert f.wins(card, cheap)
    assert cheap not in f.scoring(better)


@claim("play-high", "card seat cheap better")
def _(f, card, seat, cheap, better):
    assert f.trick(card).winner is seat
    assert f.wins(card, cheap)
    assert cheap not in f.scoring(better)
    assert better.suit is cheap.suit
    assert better.rank > cheap.rank


@claim("keep-winner", "card number")
def _(f, card, number):
    assert card not in f.scoring(card)
    assert f.wins(f.good, card, number)


@claim("keep-winner", "card seat suit side count better fewer")
def _(f, card, seat, suit, side, more, better, fewer):
    held = f.position.hand(seat).in_suit(suit)
    assert card in held
    assert [f.in_suit(each, suit) for each in (better, card)] == [more, fewer]
    assert side is f.side


@claim("unblock", "card cards other seat number suit")
def _(f, card, cards, other, seat, number, suit):
    assert f.only(cards, card)
    assert f.trick(other, number).winner is seat
    assert not f.at(other, number + 1).hand(seat).in_suit(suit)


@claim("hold-up", "card other number short suit link long")
def _(f, card, other, number, short, suit, link, long):
    assert f.wins(other, other)
    assert not f.at(card, number + 1).hand(short).in_suit(suit)
    (trick,) = (each for each in f.tricks(other) if each.plays[0] == (short, link))
    assert trick.winner is long
    assert dict(trick.plays)[long].suit is suit


@claim("duck", "card entry cards")
def _(f, card, entry, cards):
    assert not f.ours(f.trick(card).winner)
    assert f.only(cards, card)
    assert f.trick(card, f.when(card, entry)).leader is not f.player
    assert all(f.when(card, each) > f.when(card, entry) for each in f.listed(cards))


@claim("entry", "cards other entry seat card")
def _(f, cards, other, entry, seat, card):
    assert f.only(cards, card)
    assert (seat, entry) in f.trick(other).plays
    assert all(trick.winner is not seat for trick in f.tricks(other)[1:])
    assert f.trick(card, f.when(card, entry)).leader is not seat


@claim("long-suit", "card suit cards")
def _(f, card, suit, cards):
    assert f.trick(card).led is suit
    assert f.only(cards, card)
    for each in f.listed(cards):
        hand = f.at(card, f.when(card, each)).hand
        assert not any(hand(seat).in_suit(suit) for seat in Seat if not f.ours(seat))


@claim("guard", "other seat suit cards card")
def _(f, other, seat, suit, cards, card):
    assert (other.suit, seat, card) == (suit, f.player, f.good)
    assert f.only(cards, other)
    top = max(each.rank for each in f.position.hand(seat).in_suit(suit))
    assert all(each.suit is suit and each.rank < top for each in f.listed(cards))


@claim("squeeze", "victim card number? suits promoted")
def _(f, seat, card, number, suits, promoted):
    number = number or f.now
    hand, trick = f.at(card, number).hand(seat), f.trick(card, number)
    (scorer,) = f.listed(promoted)
    assert {each.suit for each in hand} == set(suits)
    assert not hand.in_suit(trick.led)
    assert dict(trick.plays)[seat].suit is scorer.suit
    assert f.when(card, scorer) > number
    assert any(each.rank > scorer.rank for each in hand.in_suit(scorer.suit))


@claim("throw-in", "card victim number side taken left otherwise leader")
def _(f, card, victim, number, side, taken, left, otherwise, leader):
    assert f.trick(card, number).winner is victim
    assert side == f.side
    assert left == len(f.tricks(card, number + 1))
    assert f.with_leader(card, number, victim) == taken > otherwise
    assert f.with_leader(card, number, leader) == otherwise


@claim("draw-trumps", "card seat other suit trump number")
def _(f, card, seat, other, suit, trump, number):
    first, *rest = (t for t in f.tricks(card) if dict(t.plays)[seat].suit is f.position.trump)
    assert first == f.trick(card)
    assert all(trick.led is trump.suit for trick in [first, *rest])
    assert f.trick(other, number).led is suit is not trump.suit
    assert f.wins(other, trump, number)


@claim("ruff", "card")
def _(f, card):
    assert f.wins(card, card)
    assert card.suit is not f.trick(card).led


@claim("ruff", "card seat suit trump")
def _(f, card, seat, suit, trump):
    assert f.wins(card, trump)
    assert f.holds(seat, trump)
    assert f.trick(card).led is suit
    assert not f.position.hand(seat).in_suit(suit)


@claim("ruff", "card seat suit trump number")
def _(f, card, seat, suit, trump, number):
    assert dict(f.trick(card).plays)[seat].suit is suit is f.trick(card, number).led
    assert f.wins(card, trump, number)
    assert f.holds(seat, trump)
    assert trump.suit is not suit


@claim("exit-card", "card other seat number count side")
def _(f, card, other, seat, number, count, side):
    assert f.exits(card, seat, other, number)
    assert f.stuck(other, seat, count, side)


@claim("shed", "side? card other seat number winner")
def _(f, side, card, other, seat, number, winner):
    if side:
        assert f.run(card, f.now, side)
        assert f.run(other, f.now, side)
    else:
        assert not f.ours(f.trick(card).winner)
    assert f.wins(other, winner, number)
    assert f.holds(seat, winner)


@claim("safe-trick", "card seat exit other winner number count side")
def _(f, card, seat, out, other, winner, number, count, side):
    assert f.wins(card, card)
    assert f.exits(card, seat, out, f.now + f.run(card, f.now, side))
    assert f.wins(other, winner, number)
    first = next(n for n in range(f.now, number + 1) if n + f.run(other, n, side) > number)
    assert f.run(other, first, side) == count


@claim("remove-exit", "card seat exit count side other number")
def _(f, card, seat, out, count, side, other, number):
    rounds = takewhile(lambda t: f.ours(t.leader) and t.led is card.suit, f.tricks(card))
    assert any((seat, out) in trick.plays for trick in rounds)
    assert f.stuck(card, seat, count, side)
    assert f.exits(other, seat, out, number)


@claim("right-leader", "card right wrong side taken otherwise")
def _(f, card, right, wrong, side, taken, otherwise):
    assert (f.trick(card).winner, f.trick(f.bad).winner, side) == (right, wrong, f.side)
    assert [f.with_leader(card, f.now, seat) for seat in (right, wrong)] == [taken, otherwise]


@claim("low-card", "card other over number seat later winner")
def _(f, card, other, over, number, seat, later, winner):
    assert other in f.trick(card, number).cards
    assert f.wins(card, over, number)
    trick, held = f.trick(other, later), f.at(other, later).hand(seat).in_suit(winner.suit)
    assert f.wins(other, winner, later)
    assert trick.leader is not seat
    for each in held:
        cards = tuple(each if played == winner else played for played in trick.cards)
        assert replace(trick, cards=cards).winner is seat


@claim("no-discard", "other seat thrown card number")
def _(f, other, seat, thrown, card, number):
    assert (seat, thrown) in f.trick(other).plays
    assert thrown.suit is not other.suit
    assert f.had_to_go(other, f.now, seat, thrown)
    assert f.wins(card, thrown, number)


@claim("drive-out", "card seat stopper cards other")
def _(f, card, seat, stopper, cards, other):
    assert (f.trick(card).winner, other) == (seat, f.bad)
    assert f.wins(card, stopper)
    assert f.only(cards, card)
    assert all(each.suit is stopper.suit and each.rank < stopper.rank for each in f.listed(cards))


@claim("leave-suit", "suit spent cards card")
def _(f, suit, spent, cards, card):
    assert (f.trick(f.bad).led, card) == (suit, f.good)
    assert any(each == spent and f.ours(seat) for seat, each in f.trick(f.bad).plays)
    assert f.only(cards, f.bad)
    assert all(each.suit is spent.suit and each.rank < spent.rank for each in f.listed(cards))


@claim("stay-under", "other card seat")
def _(f, other, card, seat):
    assert f.wins(other, other)
    assert f.trick(card).winner is seat
    assert other not in f.scoring(card)


@claim("lead-low", "card seat winner other")
def _(f, card, seat, winner, other):
    assert f.holds(seat, winner)
    assert f.wins(card, winner)
    assert winner not in f.scoring(other)


@claim("unblock", "card last seat suit player cards")
def _(f, card, last, seat, suit, player, cards):
    assert (seat, last) in f.position.trick.plays
    assert not f.position.hand(seat).in_suit(suit)
    assert f.wins(card, card)
    assert f.only([(player, each) for each in cards], card)


@claim(None, "suit side good card bad other")
def _(f, suit, side, good, card, bad, other):
    assert (f.in_suit(card, suit), f.in_suit(other, suit), side) == (good, bad, f.side)
    assert all(abs(good - bad) >= f.sign * (f.in_suit(card, s) - f.in_suit(other, s)) for s in Suit)


def cashed(f, cards, first, suit, side, fewer):
    """They win in a row from that trick, and the suit brings fewer in the other line."""
    start = first - f.now
    assert set(f.scoring(f.good)[start : start + len(cards)]) == set(cards)
    assert f.run(f.good, f.now, side) >= start + len(cards)
    assert {card.suit for card in cards} == {suit}
    assert f.in_suit(f.bad, suit) == fewer < len(cards)


@claim("cash", "cards other holder? seat? number? suit side fewer")
def _(f, cards, other, holder, seat, number, suit, side, fewer):
    cashed(f, f.listed(cards), f.now, suit, side, fewer)
    if holder:
        assert all(trick.winner is not holder for trick in f.tricks(other))
    else:
        assert f.trick(other, number).winner is seat
        assert f.run(other, f.now, side) == number - f.now


@claim("cash", "card cards other seat suit side fewer")
def _(f, card, cards, other, seat, suit, side, fewer):
    assert f.wins(card, card)
    assert f.trick(other).winner is seat
    cashed(f, f.listed(cards), min(f.when(card, c) for c in f.listed(cards)), suit, side, fewer)


@claim("cross", "card seat entry suit cards other side fewer")
def _(f, card, seat, entry, suit, cards, other, side, fewer):
    assert f.wins(card, entry)
    assert all(f.holds(seat, each) for each in (entry, *cards))
    assert (other, seat is f.player) == (f.bad, False)
    cashed(f, cards, f.when(card, cards[0]), suit, side, fewer)


@claim("drop", "top fallen other cards")
def _(f, top, fallen, other, cards):
    assert f.wins(f.good, top)
    assert f.only(cards, other)
    for seat, card in fallen:
        assert list(f.position.hand(seat).in_suit(top.suit)) == [card]
        assert card.rank < top.rank


@claim("finesse", "card victim honour other holder")
def _(f, card, victim, honour, other, holder):
    held = [each.rank for each in f.position.hand(holder).in_suit(card.suit)]
    assert f.only([(victim, honour)], other)
    assert max(held) > honour.rank > card.rank > min(held)
    assert f.trick(other).winner is holder


@claim("finesse", "other suit card leader number victim honour holder top")
def _(f, other, suit, card, leader, number, victim, honour, holder, top):
    trick, hand = f.trick(card, number), f.at(card, number).hand
    order = [seat for seat, _ in trick.plays]
    assert (trick.leader, trick.led, f.trick(other).led, holder) == (leader, suit, suit, f.player)
    assert order.index(victim) < order.index(holder)
    assert honour in hand(victim)
    assert top in hand(holder)


@claim("escape", "other victim card number side taken left otherwise leader")
def _(f, other, victim, card, number, side, taken, left, otherwise, leader):
    assert f.wins(other, card, number)
    assert (left, side) == (len(f.tricks(other, number + 1)), f.side)
    assert f.with_leader(other, number, victim) == taken < otherwise
    assert f.with_leader(other, number, leader) == otherwise


@claim("entry", "card other seat entry number cards")
def _(f, card, other, seat, entry, number, cards):
    assert f.trick(card, number).cards[0] == other
    assert f.wins(card, entry, number)
    assert f.only(cards, card)
    assert all(trick.winner is not seat for trick in f.tricks(other)[1:])


@claim("play-low", "other card seat winner number")
def _(f, other, card, seat, winner, number):
    assert f.wins(card, winner)
    assert f.ours(seat)
    assert f.wins(card, other, number)


@claim("play-low", "other cards card")
def _(f, other, cards, card):
    assert f.only(cards, other)
    assert all(card.rank < each.rank < other.rank for each in f.listed(cards))


@claim("right-suit", "card suit cards other side fewer")
def _(f, card, suit, cards, other, side, fewer):
    assert (f.trick(card).led, side) == (suit, f.side)
    assert set(f.listed(cards)) <= set(f.scoring(card))
    assert len(cards) == f.in_suit(card, suit) > f.in_suit(other, suit) == fewer


@claim("exit", "card seat winner other late number")
def _(f, card, seat, winner, other, late, number):
    assert f.exits(card, seat, card, f.now)
    assert f.trick(card).winner is winner
    assert f.wins(other, late, number)


@claim("exit", "card winner other count side")
def _(f, card, winner, other, count, side):
    assert f.exits(card, f.player, card, f.now)
    assert f.trick(card).winner is winner
    assert f.run(other, f.now, side) == count == len(f.tricks(other))


@claim("rescue", "card other seat number count")
def _(f, card, other, seat, number, count):
    assert f.wins(card, other, number)
    rest = [play for play in f.trick(card, number).plays if play[1] != other]
    assert max(rest, key=lambda play: (play[1].suit is other.suit, play[1].rank))[0] is seat
    assert {trick.winner for trick in f.tricks(other)[-count:]} == {seat}
    assert f.stuck(other, seat, count, f.side)


@claim("safe-trick", "card seat exit other count side")
def _(f, card, seat, out, other, count, side):
    assert f.wins(card, card)
    assert f.exits(card, seat, out, f.now + f.run(card, f.now, side))
    assert f.stuck(other, seat, count, side)


@claim(None, "card seat number count side other fewer")
@claim("strand", "card seat number count side other fewer")
def _(f, card, seat, number, count, side, other, fewer):
    assert f.stuck(card, seat, count, side)
    assert len(f.tricks(card, number)) == count
    assert sum(f.position.rules.side_of(t.winner) is side for t in f.tricks(other, number)) == fewer


@claim("shed", "card suit? seat thrown number other later")
@claim("partner-sheds", "card suit? seat thrown number other later")
def _(f, card, suit, seat, thrown, number, other, later):
    assert f.had_to_go(card, number, seat, thrown)
    if suit:
        assert f.trick(card).led is f.trick(card, number).led is suit is not thrown.suit
        assert f.position.hand(seat).in_suit(suit)
    assert (seat, thrown) in f.trick(card, number).plays
    assert f.only([(seat, thrown)], other)
    assert f.wins(other, thrown, later)


@claim("low-card", "card other seat over number winner")
def _(f, card, other, seat, over, number, winner):
    held = f.at(other, number).hand(seat).in_suit(card.suit)
    assert f.wins(other, winner, number)
    assert over in f.trick(other, number).cards
    assert other.rank < over.rank < min(each.rank for each in held)
    assert any(f.change_with(other, number, each, other) > 0 for each in held)


@claim("low-card", "card other over number side")
def _(f, card, other, over, number, side):
    assert other in f.trick(card, number).cards
    assert f.wins(card, over, number)
    assert f.change_with(card, number, other, card) < 0


@claim("escape", "card other seat number side")
@claim("exit-card", "card other seat number side")
def _(f, card, other, seat, number, side):
    assert f.exits(card, seat, other, number)
    assert f.change_with(card, number, other, card) < 0


@claim("safe-trick", "card seat exit other number")
def _(f, card, seat, out, other, number):
    first = f.now + f.run(card, f.now, f.side)
    assert f.wins(card, card)
    assert f.exits(card, seat, out, first)
    assert f.had_to_go(card, first, seat, out)
    assert f.wins(other, out, number)


@claim("lead-low", "card victim honour seat number other")
def _(f, card, victim, honour, seat, number, other):
    assert [each for each, _ in f.trick(card).plays][1:3] == [victim, seat]
    assert honour.suit is card.suit
    assert f.wins(card, honour, number)
    assert f.only([(victim, honour)], card)


@claim("remove-exit", "card seat suit number count side other fewer")
def _(f, card, seat, suit, number, count, side, other, fewer):
    thrown, values = f.trick(card, number), f.values(f.position)
    assert f.position.hand(seat).in_suit(suit)
    assert (card.suit, thrown.winner) == (suit, seat)
    assert f.run(card, number, side) == count == len(f.tricks(card, number))
    assert sum(not f.ours(trick.winner) for trick in f.tricks(other)) == fewer < count
    assert min(values[each] for each in values if each.suit is thrown.led) > values[card]


@claim("leave-suit", "other cards card")
def _(f, other, cards, card):
    assert f.wins(other, other)
    assert f.only(cards, other)
    assert all(each.suit is other.suit and each.rank < other.rank for each in f.listed(cards))


@claim("leave-suit", "other suit side fewer card leader number more")
def _(f, other, suit, side, fewer, card, leader, number, more):
    values, opened = f.values(f.position), next(t for t in f.tricks(card) if t.led is suit)
    assert opened == f.trick(card, number)
    assert opened.leader is leader is not f.player
    assert f.in_suit(card, suit) == more > fewer == f.in_suit(other, suit)
    assert all(values[each] < values[card] for each in values if each.suit is suit)


@claim("exit-card", "other exit seat suit card number")
def _(f, other, out, seat, suit, card, number):
    values = f.values(f.position)
    assert list(f.position.hand(seat).in_suit(suit)) == [out]
    assert (seat, out) in f.trick(other).plays
    assert f.exits(card, seat, out, number)
    assert all(values[each] > values[card] for each in values if each.suit is suit)


@claim("guard", "other seat honour cards card")
def _(f, other, seat, honour, cards, card):
    values = f.values(f.position)
    assert f.holds(seat, honour)
    assert f.only(cards, other)
    assert all(each.rank < honour.rank for each in [other, *f.listed(cards)])
    assert all(values[each] < values[card] for each in values if each.suit is honour.suit)


@claim("partner-sheds", "card seat bare other winner number")
def _(f, card, seat, bare, other, winner, number):
    assert list(f.position.hand(seat).in_suit(bare.suit)) in ([bare], [])
    assert (seat, bare) in f.trick(card).plays
    assert f.wins(card, card)
    assert f.wins(other, bare)
    assert f.wins(other, winner, number)


@claim("strand", "card seat count side")
def _(f, card, seat, count, side):
    assert f.trick(card).winner is seat
    assert f.run(card, f.now, side) == count == len(f.tricks(card))
