"""The checks of a nollspel's plans, clause by clause. Each is known by the names of its facts."""

from whistsolver import Seat
from whistsolver.analysis.why.finding import facts_of
from whistsolver.language import Message
from whistsolver.language.message import Joined

CLAUSES = {}


def clause(*forms):
    def register(check):
        CLAUSES.update({frozenset(names.split()): check for names in forms})
        return check

    return register


def sentences_of(text):
    """Each as a list of clauses, or none if the text is no story."""
    sentences = text.items if isinstance(text, Joined) else [text]
    return [list(each.fields["clauses"].items) for each in sentences if "clauses" in each.fields]


def check_story(facts, text):
    sentences = sentences_of(text)
    opening = facts_of(sentences[0][0])
    if "ducker" in opening or "overtaker" in opening:
        check_holders(facts, text)
        return
    after = facts.good if "kept" in opening else opening.get("card")
    line = Line(facts, after or opening.get("exit") or opening["lead"])
    for message in (each for sentence in sentences for each in sentence):
        line.check(message)


def check_holders(facts, text):
    """A line that is not shown can be checked only against the deal."""
    for message in (each for sentence in sentences_of(text) for each in sentence):
        stated = facts_of(message)
        for seat, card in [("leader", "exit"), ("leader", "lead"), ("victim", "winner")]:
            assert not {seat, card} <= set(stated) or facts.holds(stated[seat], stated[card])


class Line:
    """`first` and `last` are the numbers of the tricks of the step that is being read."""

    def __init__(self, facts, card):
        self.f, self.card = facts, card
        self.other = facts.bad if card == facts.good else facts.good
        self.first = self.last = facts.now

    def check(self, message):
        fields = {name: each for name, each in message.fields.items() if name != "when"}
        CLAUSES[frozenset(fields)](self, **fields)

    def at(self, first, last=0):
        self.first, self.last = first, last or first
        return self.f.trick(self.card, first)

    def number_of(self, card):
        return self.f.now + next(
            n for n, t in enumerate(self.f.tricks(self.card)) if card in t.cards
        )

    def held(self, number, seat, suit):
        return list(self.f.at(self.card, number).hand(seat).in_suit(suit))

    def gains(self, seat):
        return self.f.ours(seat) == (self.card == self.f.good)

    def lowest_wins(self, number, suit, led=None):
        """Who takes a round of that suit if all play low."""
        lowest = {s: held[-1] for s in Seat if (held := self.held(number, s, suit))} | dict(
            [led] * bool(led)
        )
        return max(lowest, key=lambda seat: lowest[seat].rank)


@clause("seat winner", "seat winner suit", "seat winner above", "seat bare")
def _(line, seat, winner=None, suit=None, above=None, bare=None):
    f, trick = line.f, line.at(line.f.now)
    theirs = [c for s in Seat if not f.ours(s) for c in line.held(f.now, s, trick.led)]
    assert trick.winner is seat
    assert f.wins(line.card, winner or bare)
    assert not suit or (suit is trick.led and not theirs)
    assert not above or (above in theirs and above.rank > winner.rank)
    assert not bare or line.held(f.now, seat, bare.suit) == [bare]


@clause("other")
def _(line, other):
    assert other == line.other
    assert line.f.scoring(line.card)[line.first - line.f.now] not in line.f.scoring(other)


@clause("sheds", "lead sheds", "leader lead number sheds")
def _(line, sheds, lead=None, leader=None, number=0):
    if lead:
        trick = line.at(number or line.f.now)
        assert trick.plays[0] == (leader or line.f.player, lead)
    for each in sheds.items:
        seat = each.fields["seat"]
        for card in each.fields["thrown"].items:
            assert line.f.holds(seat, card)
            assert line.gains(seat)
            assert line.first <= line.number_of(card) <= line.last
            assert card not in line.f.scoring(line.card)


@clause("seat cards", "side cards", "leader lead entry")
def _(line, seat=None, side=None, cards=None, leader=None, lead=None, entry=None):
    plays = [(seat, card) for card in cards.items] if seat else (cards or entry).plays
    numbers = sorted(line.f.when(line.card, card) for card in line.f.listed(plays))
    trick = line.at(numbers[0], numbers[-1])
    assert numbers == list(range(numbers[0], numbers[-1] + 1))
    assert line.gains(trick.leader)
    assert not lead or trick.plays[0] == (leader, lead)
    assert not side or line.f.run(line.card, numbers[0], side) == len(numbers)


@clause("side count suits")
def _(line, side, count, suits):
    f = line.f
    starts = range(f.now, f.now + len(f.tricks(line.card)))
    led = (n for n in starts if f.position.rules.side_of(f.trick(line.card, n).leader) is side)
    first = next(n for n in led if f.run(line.card, n, side) == count)
    line.at(first, first + count - 1)
    assert {trick.led for trick in f.tricks(line.card, first)[:count]} == set(suits.items)


@clause("step")
def _(line, step):
    """To give up the lead at once, with the same card or suit, does worse."""
    assert isinstance(step, Message)
    line.check(step)
    out, values = (
        line.f.trick(line.card, line.last + 1),
        line.f.values(line.f.at(line.card, line.first)),
    )
    early = [out.cards[0]] if out.cards[0] in values else [c for c in values if c.suit is out.led]
    assert early
    assert all(values[card] > line.f.result(line.card) for card in early)


@clause("seat suits")
def _(line, seat, suits):
    for suit in suits.items:
        assert line.held(line.first, seat, suit)
        assert any(
            t.led is suit
            for t in line.f.tricks(line.card, line.first)[: line.last - line.first + 1]
        )
        left = line.held(line.last + 1, seat, suit)
        assert not left or not line.gains(line.lowest_wins(line.last + 1, suit))


@clause(
    "exit seat winner",
    "exit victim winner",
    "exit seat winner leader number",
    "exit victim winner leader number",
)
def _(line, winner, seat=None, victim=None, leader=None, number=0, **lead):
    f, number = line.f, number or line.f.now
    trick = line.at(number)
    assert f.exits(line.card, leader or f.player, lead["exit"], number)
    assert line.gains(trick.leader)
    assert (trick.winner, f.scoring(line.card)[number - f.now]) == (seat or victim, winner)
    assert not victim or f.run_around(line.card, number) > 1


@clause("low")
def _(line, low):
    trick = line.at(line.first)
    cover = max(c.rank for s, c in trick.plays if c.suit is low.suit and s is not line.f.player)
    assert (low, trick.winner) == (line.f.bad, line.f.player)
    assert low.rank < cover < line.held(line.first, trick.winner, low.suit)[-1].rank


@clause("side count")
def _(line, side, count):
    assert line.f.run(line.card, line.first, side) == count > 1


@clause("side")
def _(line, side):
    assert line.f.position.rules.side_of(line.f.tricks(line.card)[-1].winner) is side


@clause("count")
def _(line, count):
    assert line.f.run_around(line.card, len(line.f.position.deal.north)) == count


@clause("leader suit number")
def _(line, leader, suit, number):
    assert next(t for t in line.f.tricks(line.card) if t.led is suit) == line.at(number)
    assert line.at(number).leader is leader
    assert not line.f.ours(leader)


@clause("side opened")
def _(line, side, opened):
    assert side is line.f.side
    assert line.f.in_suit(line.card, opened) < line.f.in_suit(line.other, opened)


@clause("leader number")
def _(line, leader, number):
    trick = line.at(number)
    assert trick.leader is leader is line.f.player
    assert line.f.ours(trick.winner)


@clause("seat number", "seat number winner")
def _(line, seat, number, winner=None):
    trick = line.at(number)
    assert trick.winner is seat
    if winner:
        assert line.f.wins(line.card, winner, number)
        beaten = [card.rank for card in trick.cards if card.suit is winner.suit and card != winner]
        assert line.held(number, seat, winner.suit)[-1].rank > max(beaten, default=0)
