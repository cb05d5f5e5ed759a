"""Checks an explanation's English sentences and figures, with nothing from the code that made it.

Each sentence is matched whole, so one that is not known here fails.
"""

import re
from dataclasses import replace
from functools import cache

from tests.oracles import batak_minimax, minimax
from whistsolver import Card, Deal, Hand, Mode, Position, Seat, SoloRules, Suit

SEATS = {seat.full_name: seat for seat in Seat}
SUITS = {name: suit for suit in Suit for name in (suit.full_name, suit.full_name[:-1])}
SIDE = "North-South|East-West|the declarer|the defence"
CARD, SEAT, SUIT = "[SHDC][2-9TJQKA]", "|".join(SEATS), "|".join(SUITS)
KINDS = {
    "C": (CARD, Card.parse),
    "P": (SEAT, SEATS.get),
    "U": (SUIT, SUITS.get),
    "N": (r"\d+", int),
    "T": (SIDE, str),
    "L": (rf"(?:(?:{SEAT})'s |{CARD}|, | and )+", str),
    "V": (rf"(?:{SUIT}|, | or )+", str),
}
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

    def listed(self, text):
        """The cards of "North's SA and SK", each of which that seat must have been dealt."""
        cards = []
        for word in re.findall(f"{SEAT}|{CARD}", text):
            if word in SEATS:
                seat = SEATS[word]
            else:
                cards.append(Card.parse(word))
                assert self.position.deal.holder(cards[-1]) is seat
        return cards

    def only(self, text, after):
        other = self.bad if after == self.good else self.good
        return set(self.listed(text)) <= set(self.scoring(after)) - set(self.scoring(other))

    def with_leader(self, after, number, seat):
        start, rules = self.at(after, number + 1), self.position.rules
        deal, broken = Deal(*map(start.hand, Seat)), start.trick.trumps_broken
        return self.best(Position(deal, seat, start.mode, start.trump, (), rules, broken))

    def run(self, after, first, side):
        """How many tricks in a row go to the side that has that name."""
        side_of = self.position.rules.side_of
        names = [side_of(trick.winner).full_name for trick in self.tricks(after, first)]
        return next((n for n, name in enumerate(names) if name != side), len(names))

    def stuck(self, after, seat, count, side):
        first = len(self.position.deal.north) - (count or 1) + 1
        return self.trick(after, first).leader is seat and self.run(after, first, side) == (
            count or 1
        )

    def exits(self, after, seat, card, number):
        trick = self.trick(after, number)
        return trick.plays[0] == (seat, card) and self.ours(trick.winner) != self.ours(seat)


def claim(pattern):
    """<C> is a card, <P> a player, <U> a suit, <N> a number, <T> a side, <L> and <V> are lists."""
    kinds = re.findall("<(.)>", pattern)
    expression = re.sub("<(.)>", lambda kind: f"({KINDS[kind[1]][0]})", pattern)
    return lambda check: CLAIMS.append((expression, kinds, check))


def check_sentence(facts, text):
    for expression, kinds, check in CLAIMS:
        if match := re.fullmatch(expression, text):
            pairs = zip(kinds, match.groups(), strict=True)
            check(facts, *(word and KINDS[kind][1](word) for kind, word in pairs))
            return
    raise AssertionError(f"No check for: {text}")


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
    assert [set(map(str, swap.cards)) for swap in why.swaps] == [
        set(pair) for pair in re.findall(rf"Exchange \w+'s ({CARD}) for \w+'s ({CARD})", str(why))
    ]
    for sentence in (why.verdict, *(finding.text for finding in why.findings)):
        check_sentence(facts, str(sentence))


@claim("<C> (?:costs|takes) <N> (?:extra )?tricks?: <N> for <T>, against <N> after <C>.")
def _(f, card, cost, bad, side, good, better):
    assert (f.result(card), f.result(better), side) == (bad, good, f.side.full_name)
    assert cost == f.sign * (good - bad) > 0


@claim("No card is better than <C>. It gives <T> <N> tricks?, against <N> after <C>.")
def _(f, card, side, good, bad, rival):
    assert (f.best(f.position), f.result(card), f.result(rival)) == (good, good, bad)
    assert side == f.side.full_name


@claim("It makes no difference: every card gives <T> <N> tricks?.")
def _(f, side, count):
    assert (side, set(f.values(f.position).values())) == (f.side.full_name, {count})


@claim("<C> is the only card that <P> may play.")
def _(f, card, seat):
    assert (list(f.position.legal_cards), f.player) == ([card], seat)


@claim(
    "It depends on how the (?:<U> lie|suits split). Exchange <P>'s <C> for <P>'s <C>, and "
    "(?:both cards give|<C> is the better card: it gives) <T> <N> tricks?(?:, against <N>)?."
)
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
    assert side == f.side.full_name
    assert f.sign * (values[f.bad] - values[f.good]) >= bool(now_better)


@claim(
    "In these lines (?:<C> takes a trick now, but none|<L> takes? (?:a trick|tricks) after <C>, "
    "but not) after <C>.(?: For <L> it is the other way round.)?"
)
def _(f, itself, cards, card, other, back):
    if itself:
        card, cards = itself, f"{f.player.full_name}'s {itself}"
    assert f.only(cards, card)
    assert f.only(back or "", other)
    assert len(f.listed(cards)) - len(f.listed(back or "")) == f.result(card) - f.result(other)


@claim(
    "<C> (?:finesses|puts <P> on lead, to finesse) against <P>'s <C>. It lies in front of <P>'s "
    "<C>, and no opponent behind can beat <C>."
)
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


@claim("<C> leads towards <P>'s <C>. <P> has <C> but must play first, and <C> scores.")
def _(f, card, holder, honour, victim, top, _):
    order = [seat for seat, _ in f.trick(card).plays]
    assert f.holds(holder, honour)
    assert f.holds(victim, top)
    assert honour in f.scoring(card)
    assert card.suit is top.suit is honour.suit
    assert top.rank > honour.rank > card.rank
    assert order.index(f.player) == 0 < order.index(victim) < order.index(holder)


@claim("<C> leads away from <C>, and lets <P> win with <C>. After <C> that card takes no trick.")
def _(f, card, honour, seat, cheap, better):
    assert f.trick(card).cards[0] == card
    assert f.holds(f.player, honour)
    assert f.holds(seat, cheap)
    assert card.suit is honour.suit
    assert honour.rank > cheap.rank
    assert f.wins(card, cheap)
    assert cheap not in f.scoring(better)


@claim("<C> lets <P> win with <C>. <C> is higher, and after it <C> takes no trick.")
def _(f, card, seat, cheap, better, _):
    assert f.trick(card).winner is seat
    assert f.wins(card, cheap)
    assert cheap not in f.scoring(better)
    assert better.suit is cheap.suit
    assert better.rank > cheap.rank


@claim("<C> wins nothing now. Kept, it takes trick <N>.")
def _(f, card, number):
    assert card not in f.scoring(card)
    assert f.wins(f.good, card, number)


@claim("<C> shortens <P>'s <U>. They take <N> tricks? after <C>, and <N> after <C>.")
def _(f, card, seat, suit, more, better, fewer, _):
    held = f.position.hand(seat).in_suit(suit)
    assert card in held
    assert [sum(c in held for c in f.scoring(each)) for each in (better, card)] == [more, fewer]


@claim(
    "<C> gets out of the way of <L>. After <C>, <P> wins trick <N> and has no <U> left to lead, "
    "and (?:that winner never scores|those winners never score)."
)
def _(f, card, cards, other, seat, number, suit):
    assert f.only(cards, card)
    assert f.trick(other, number).winner is seat
    assert not f.at(other, number + 1).hand(seat).in_suit(suit)


@claim(
    "<C> keeps <C> back, and after trick <N> <P> has no <U> left. If it wins at once, <P> later "
    "leads <C> to <P>'s <U>."
)
def _(f, card, other, number, short, suit, _, link, long, __):
    assert f.wins(other, other)
    assert not f.at(card, number + 1).hand(short).in_suit(suit)
    (trick,) = (each for each in f.tricks(other) if each.plays[0] == (short, link))
    assert trick.winner is long
    assert dict(trick.plays)[long].suit is suit


@claim("<C> gives up this trick, and keeps <C> as the entry to <L>.")
def _(f, card, entry, cards):
    assert not f.ours(f.trick(card).winner)
    assert f.only(cards, card)
    assert f.trick(card, f.when(card, entry)).leader is not f.player
    assert all(f.when(card, each) > f.when(card, entry) for each in f.listed(cards))


@claim(
    "<L> never scores? after <C>. <C> is gone, and <P> does not get in again. <C> keeps it as an "
    "entry."
)
def _(f, cards, other, entry, seat, card):
    assert f.only(cards, card)
    assert (seat, entry) in f.trick(other).plays
    assert all(trick.winner is not seat for trick in f.tricks(other)[1:])
    assert f.trick(card, f.when(card, entry)).leader is not seat


@claim("<C> starts on the <U>, and <L> scores? once the opponents have none left.")
def _(f, card, suit, cards):
    assert f.trick(card).led is suit
    assert f.only(cards, card)
    for each in f.listed(cards):
        hand = f.at(card, f.when(card, each)).hand
        assert not any(hand(seat).in_suit(suit) for seat in Seat if not f.ours(seat))


@claim(
    "<L> can be cashed at once. After <C>, <P> gets in at trick <N>, and "
    "(?:that card never scores|those cards never score)."
)
def _(f, cards, other, seat, number):
    assert f.only(cards, f.good)
    assert f.trick(other, number).winner is seat
    assert not f.ours(seat)
    in_a_row = f.run(f.good, f.now, f.side.full_name)
    assert set(f.listed(cards)) <= set(f.scoring(f.good)[:in_a_row])


@claim(
    "<C> (?:weakens|gives up) <P>'s guard in <U>, and <L> scores?. After <C> "
    "(?:it does|they do) not."
)
def _(f, other, seat, suit, cards, card):
    assert (other.suit, seat, card) == (suit, f.player, f.good)
    assert f.only(cards, other)
    top = max(each.rank for each in f.position.hand(seat).in_suit(suit))
    assert all(each.suit is suit and each.rank < top for each in f.listed(cards))


@claim(
    "(?:<P> has to discard on <C>|After <C>, <P> has to discard at trick <N>), and must give up "
    "the guard in <V>. <L> then scores."
)
def _(f, seat, winner, card, later_seat, number, suits, promoted):
    seat, card, number = seat or later_seat, winner or card, number or f.now
    hand, trick = f.at(card, number).hand(seat), f.trick(card, number)
    (scorer,) = f.listed(promoted)
    assert {each.suit for each in hand} == {SUITS[word] for word in re.split(", | or ", suits)}
    assert not hand.in_suit(trick.led)
    assert dict(trick.plays)[seat].suit is scorer.suit
    assert f.when(card, scorer) > number
    assert any(each.rank > scorer.rank for each in hand.in_suit(scorer.suit))


@claim(
    "After <C>, <P> wins trick <N> and has to lead. That gives <T> <N> of the last <N> tricks, "
    "against <N> if <P> had to lead."
)
def _(f, card, victim, number, side, taken, left, otherwise, leader):
    assert f.trick(card, number).winner is victim
    assert side == f.side.full_name
    assert left == len(f.tricks(card, number + 1))
    assert f.with_leader(card, number, victim) == taken > otherwise
    assert f.with_leader(card, number, leader) == otherwise


@claim(
    "<C> draws a trump from <P>, who then gets no ruff. After <C>, <P> ruffs a <U> with <C> at "
    "trick <N>."
)
def _(f, card, seat, other, _, suit, trump, number):
    first, *rest = (t for t in f.tricks(card) if dict(t.plays)[seat].suit is f.position.trump)
    assert first == f.trick(card)
    assert all(trick.led is trump.suit for trick in [first, *rest])
    assert f.trick(other, number).led is suit is not trump.suit
    assert f.wins(other, trump, number)


@claim("<C> wins this trick by ruffing.")
def _(f, card):
    assert f.wins(card, card)
    assert card.suit is not f.trick(card).led


@claim("<C> lets <P>, who has no <U>, ruff with <C>.")
def _(f, card, seat, suit, trump):
    assert f.wins(card, trump)
    assert f.holds(seat, trump)
    assert f.trick(card).led is suit
    assert not f.position.hand(seat).in_suit(suit)


@claim("<C> shortens <P>'s <U>, and <P> ruffs one with <C> at trick <N>.")
def _(f, card, seat, suit, _, trump, number):
    assert dict(f.trick(card).plays)[seat].suit is suit is f.trick(card, number).led
    assert f.wins(card, trump, number)
    assert f.holds(seat, trump)
    assert trump.suit is not suit


@claim(
    "<C> keeps <C>, which gets <P> off lead at trick <N>. Without it, <P> is left on lead, and "
    "the last (?:trick goes|<N> tricks go) to <T>."
)
def _(f, card, other, seat, number, _, count, side):
    assert f.exits(card, seat, other, number)
    assert f.stuck(other, seat, count, side)


@claim(
    "(?:This trick goes to <T> either way, so <C> can go now|<C> can go now without winning). "
    "After <C>, <P> wins trick <N> with <C>."
)
def _(f, side, winning, losing, other, seat, number, winner):
    if side:
        assert f.run(winning, f.now, side)
        assert f.run(other, f.now, side)
    else:
        assert not f.ours(f.trick(losing).winner)
    assert f.wins(other, winner, number)
    assert f.holds(seat, winner)


@claim(
    "<C> wins while <P> can still get off lead, with <C>. After <C>, <C> wins trick <N> anyway, "
    "and <N> tricks in a row go to <T>."
)
def _(f, card, seat, out, other, winner, number, count, side):
    assert f.wins(card, card)
    assert f.exits(card, seat, out, f.now + f.run(card, f.now, side))
    assert f.wins(other, winner, number)
    assert f.run(other, number, side) == count


@claim(
    "<C> draws <P>'s <C>. <P> is later left on lead, and the last (?:trick goes|<N> tricks go) "
    "to <T>. After <C>, <P> gets off lead with it at trick <N>."
)
def _(f, card, seat, out, _, count, side, other, __, number):
    assert (seat, out) in f.trick(card).plays
    assert f.stuck(card, seat, count, side)
    assert f.exits(other, seat, out, number)


@claim(
    "After <C> it is <P> who wins the trick, not <P>. The remaining cards give <T> <N> with <P> "
    "on lead, and <N> with <P> on lead."
)
def _(f, card, right, wrong, side, taken, _, otherwise, __):
    assert (f.trick(card).winner, f.trick(f.bad).winner, side) == (right, wrong, f.side.full_name)
    assert [f.with_leader(card, f.now, seat) for seat in (right, wrong)] == [taken, otherwise]


@claim(
    "<C> keeps <C>, to play under <C> at trick <N>. Without it, <P> has to win trick <N> with <C>."
)
def _(f, card, other, over, number, seat, later, winner):
    assert other in f.trick(card, number).cards
    assert f.wins(card, over, number)
    trick, held = f.trick(other, later), f.at(other, later).hand(seat).in_suit(winner.suit)
    assert f.wins(other, winner, later)
    assert trick.leader is not seat
    for each in held:
        cards = tuple(each if played == winner else played for played in trick.cards)
        assert replace(trick, cards=cards).winner is seat


@claim("<C> lets <P> discard <C>. After <C>, that card takes trick <N>.")
def _(f, other, seat, thrown, card, number):
    assert (seat, thrown) in f.trick(other).plays
    assert thrown.suit is not other.suit
    assert f.wins(card, thrown, number)


@claim("<C> drives out <P>'s <C>, and <L> scores?. After <C> (?:it does|they do) not.")
def _(f, card, seat, stopper, cards, other):
    assert (f.trick(card).winner, other) == (seat, f.bad)
    assert f.wins(card, stopper)
    assert f.only(cards, card)
    assert all(each.suit is stopper.suit and each.rank < stopper.rank for each in f.listed(cards))


@claim("Leading <U> spends <C>, and <L> scores?. After <C> (?:it does|they do) not.")
def _(f, suit, spent, cards, card):
    assert (f.trick(f.bad).led, card) == (suit, f.good)
    assert any(each == spent and f.ours(seat) for seat, each in f.trick(f.bad).plays)
    assert f.only(cards, f.bad)
    assert all(each.suit is spent.suit and each.rank < spent.rank for each in f.listed(cards))


@claim("<C> wins this trick. <C> leaves it to <P>, and <C> then takes none.")
def _(f, other, card, seat, _):
    assert f.wins(other, other)
    assert f.trick(card).winner is seat
    assert other not in f.scoring(card)


@claim("<C> leaves the trick to <P>'s <C>. After <C>, that card takes none.")
def _(f, card, seat, winner, other):
    assert f.holds(seat, winner)
    assert f.wins(card, winner)
    assert winner not in f.scoring(other)


@claim("<C> overtakes <C>, which is <P>'s last <U>, and <P> goes on to cash <L>.")
def _(f, card, last, seat, suit, player, cards):
    assert (seat, last) in f.position.trick.plays
    assert not f.position.hand(seat).in_suit(suit)
    assert f.wins(card, card)
    assert f.only(f"{player.full_name}'s {cards}", card)


@claim(
    "In these lines <C> takes no trick now, but one after <C>.(?: For <L> it is the other way "
    "round.)?"
)
def _(f, other, card, back):
    assert f.only(f"{f.player.full_name}'s {other}", card)
    assert f.only(back or "", other)
    assert 1 - len(f.listed(back or "")) == f.result(card) - f.result(other)
