"""The checks of the sentences that open a nollspel's explanation."""

from .facts import claim


def claims(themes, names):
    def register(check):
        for theme in themes.split():
            claim(theme, names)(check)
        return check

    return register


@claim("shed", "seat suit card")
def _(f, seat, suit, card):
    assert (seat, suit, card) == (f.player, card.suit, f.good)
    assert f.card_matters(seat)
    assert f.all_cost(c for c in f.position.hand(seat) if c.suit is not suit)


@claim("shed", "side card partners")
def _(f, side, card, partners):
    assert f.wins(card, card)
    assert f.wins(f.bad, *f.listed(partners))
    assert f.run(f.bad, f.now, side)
    assert set(partners) <= set(f.trick(card).plays)


@claim("safe-trick", "card seat")
def _(f, card, seat):
    assert f.wins(card, card)
    assert not f.ours(f.trick(f.bad).winner)
    assert not all(f.ours(trick.winner) for trick in f.tricks(card))
    assert any(each.suit is card.suit and f.holds(seat, each) for each in f.scoring(f.bad))


@claim(None, "other seat dropped card")
def _(f, other, seat, dropped, card):
    assert (seat, dropped) in f.trick(other).plays
    assert not f.ours(seat)
    assert card.suit is dropped.suit is other.suit
    assert card.rank < dropped.rank < other.rank


@claim("low-card", "other seat suit number")
def _(f, other, seat, suit, number):
    trick = f.trick(f.good, number)
    assert list(f.position.hand(seat).in_suit(suit))[-1] == other
    assert (seat, other) in trick.plays[1:]
    assert trick.led is suit
    assert not f.ours(trick.winner)


@claim("low-card", "card lows")
def _(f, card, lows):
    assert f.bad in lows
    assert all(f.holds(f.player, each) and each.rank < card.rank for each in lows)
    assert f.all_cost(lows)
    assert f.card_matters(f.player)


@claims("exit-card low-card rescue right-leader", "card other over? under? next? suit? low?")
def _(f, card, other, over, under, following, suit, low):
    assert (card, other) == (f.good, f.bad)
    assert f.card_matters(f.player)
    assert suit in (None, other.suit)
    assert following is None or (f.ours(following) and following is not f.player)
    assert all(c.suit is other.suit and c.rank > other.rank for c in f.listed(over or ()))
    assert all(c.suit is other.suit and c.rank < other.rank for c in f.listed(under or ()))
    assert low is None or (f.holds(f.player, low) and low.rank < other.rank)


@claim("right-leader", "card seat side? wrong?")
def _(f, card, seat, side, wrong):
    assert f.trick(card).winner is seat
    assert f.lead_matters()
    if side:
        assert f.trick(f.bad).winner is wrong
        assert f.run(card, f.now, side)
        assert f.run(f.bad, f.now, side)


@claim("stay-under", "card winner other wrong")
def _(f, card, winner, other, wrong):
    assert f.wins(card, *f.listed(winner))
    assert f.trick(other).winner is wrong
    assert f.ours(wrong) != f.ours(winner[0][0])


@claim("safe-trick", "cards")
def _(f, cards):
    for card in f.listed(cards):
        assert f.when(f.good, card) < f.now + f.run(f.good, f.now, f.side)
        assert card in f.scoring(f.bad)


@claim("exit-card", "other number seat?")
def _(f, other, number, seat):
    trick, values = f.trick(f.good, number), f.values(f.at(f.good, number))
    assert other in trick.cards
    assert trick.winner is seat if seat else f.exits(f.good, f.player, other, number)
    assert all(
        tricks > f.result(f.good) for card, tricks in values.items() if card != trick.cards[0]
    )


@claim("shed", "card leader seat")
def _(f, card, leader, seat):
    trick = f.trick(f.bad, f.when(f.bad, card))
    assert f.exits(card, seat, card, f.now)
    assert (trick.leader, trick.winner) == (leader, seat)
    assert not f.ours(leader)


@claim(None, "other cards number card")
def _(f, other, cards, number, card):
    assert f.only(cards, other)
    assert f.wins(other, *f.listed(cards), number)
