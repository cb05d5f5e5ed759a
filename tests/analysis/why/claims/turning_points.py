"""The checks of what happens in one line of a nollspel only. Each may stand with no theme."""

from .facts import claim


def claims(themes, names):
    def register(check):
        for theme in (None, *themes.split()):
            claim(theme, names)(check)
        return check

    return register


def side_of(f, seat):
    return f.position.rules.side_of(seat)


def is_better_for(f, seat, card):
    return (card == f.good) == f.ours(seat)


@claims("shed partner-sheds no-discard", "card seat first? thrown on number other later winner")
def _(f, card, seat, first, thrown, on, number, other, later, winner):
    assert is_better_for(f, seat, card)
    assert (seat, thrown) in f.trick(card, number).plays
    assert f.goes(card, thrown, number, on)
    assert f.wins(other, winner, later)
    assert f.only([(seat, winner)], other)
    assert f.in_hand(other, seat, thrown.suit) > f.in_hand(card, seat, thrown.suit)
    if thrown != winner and thrown not in f.scoring(other):
        assert number < later
        assert next(t for t in f.tricks(other) if thrown in t.cards).led is thrown.suit
    if first:
        earlier = next(t for t in f.tricks(card)[: number - f.now] if (seat, first) in t.plays)
        assert first.suit is f.trick(card, number).led is not earlier.led


@claims("exit exit-card remove-exit", "card seat exit number other leader? wins? at")
def _(f, card, seat, out, number, other, leader, wins, at):
    gone = f.trick(other, at)
    assert is_better_for(f, seat, card)
    assert f.exits(card, seat, out, number)
    assert (seat, out) in gone.plays
    assert gone.led is out.suit
    if leader:
        assert gone.leader is leader is not seat
        assert any(
            t.leader is seat and f.ours(t.winner) == f.ours(seat) for t in f.tricks(other, at + 1)
        )
    else:
        assert f.wins(other, *f.listed(wins), at)
        assert gone.leader is seat
        assert side_of(f, gone.winner) is side_of(f, seat)


@claims("strand", "card leader lead seat number side count")
def _(f, card, leader, lead, seat, number, side, count):
    other = f.bad if card == f.good else f.good
    assert not is_better_for(f, seat, card)
    assert f.exits(card, leader, lead, number)
    assert f.trick(card, number).winner is seat
    assert f.run(card, number, side) == count == len(f.tricks(card, number))
    assert all(f.run(other, first, side) < count for first in range(f.now, number + 1))


@claims(
    "leave-suit right-suit right-leader",
    "card leader suit number loser at beater other opener cards",
)
def _(f, card, leader, suit, number, loser, at, beater, other, opener, cards):
    right, wrong = (next(t for t in f.tricks(each) if t.led is suit) for each in (card, other))
    assert right == f.trick(card, number)
    assert (right.leader, wrong.leader) == (leader, opener)
    assert leader is not opener
    assert f.in_suit(card, suit) < f.in_suit(other, suit)
    assert f.only(cards, other)
    assert f.listed(cards) == [loser]
    assert f.goes(card, loser, at, beater)
    assert f.trick(card, at).led is suit
