"""The checks of the themes of spel."""

from whistsolver import Seat

from .facts import claim


@claim("finesse", "card leader? victim honour holder top low")
def _(f, card, leader, victim, honour, holder, top, low):
    number = f.now + bool(leader)
    trick, start = f.trick(card, number), f.at(card, number)
    order = [seat for seat, _ in trick.plays]
    assert card == f.good
    assert leader in (None, trick.leader)
    assert low in trick.cards or low in start.hand(holder)
    assert f.ours(holder)
    assert f.ours(trick.winner)
    assert not f.ours(victim)
    assert f.holds(victim, honour)
    assert top in start.hand(holder)
    assert len(start.hand(holder).in_suit(top.suit)) > 1
    assert top.suit is honour.suit is low.suit
    assert top.rank > honour.rank > low.rank
    assert order.index(victim) < order.index(holder)
    for seat in (seat for seat in order[order.index(holder) :] if not f.ours(seat)):
        following = start.hand(seat).in_suit(low.suit)
        assert all(each.rank < low.rank for each in following)
        assert following or all(each.suit is not start.trump for each in start.hand(seat))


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


@claim("unblock", "card last seat suit player cards")
def _(f, card, last, seat, suit, player, cards):
    assert (seat, last) in f.position.trick.plays
    assert not f.position.hand(seat).in_suit(suit)
    assert f.wins(card, card)
    assert f.only([(player, each) for each in cards], card)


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


@claim("cash", "card side count other seat winner")
def _(f, card, side, count, other, seat, winner):
    assert f.run(card, f.now, side) == count == len(f.tricks(card))
    assert f.trick(other).winner is seat
    assert f.wins(other, winner)
    assert not f.ours(seat)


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
    cashed(f, cards, min(f.when(card, each) for each in cards), suit, side, fewer)


@claim("drop", "top fallen other cards")
def _(f, top, fallen, other, cards):
    assert top in f.trick(f.good).cards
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


@claim("lead-up", "card leader? holder honour victim top")
def _(f, card, leader, holder, honour, victim, top):
    trick = f.trick(card, f.now + bool(leader))
    order = [seat for seat, _ in trick.plays]
    assert f.holds(holder, honour)
    assert f.holds(victim, top)
    assert honour in f.scoring(card)
    assert trick.led is top.suit is honour.suit
    assert top.rank > honour.rank > trick.cards[0].rank
    assert order.index(leader or f.player) == 0 < order.index(victim) < order.index(holder)


@claim("entry", "card entry cards other")
def _(f, card, entry, cards, other):
    seat = f.position.deal.holder(entry)
    assert f.only(cards, card)
    assert entry in f.trick(other).cards
    assert f.trick(card, f.when(card, entry)).leader is not seat
    assert all(holder is seat and f.when(card, c) > f.when(card, entry) for holder, c in cards)


@claim("entry", "card link seat entry number cards")
def _(f, card, link, seat, entry, number, cards):
    assert link in f.trick(f.bad).cards
    assert f.trick(card, number).cards[0] == link
    assert f.wins(card, entry, number)
    assert f.only(cards, card)
    assert {holder for holder, _ in cards} == {seat}


@claim("entry", "card seat suit cards other wrong")
@claim("cross", "card seat suit cards other wrong")
def _(f, card, seat, suit, cards, other, wrong):
    assert (f.trick(card).winner, f.trick(other).winner) == (seat, wrong)
    assert any((t.leader, t.led) == (seat, suit) for t in f.tricks(card)[1:])
    assert f.only(cards, card)
    assert f.lead_matters()


@claim("entry", "card entry number suit cards")
def _(f, card, entry, number, suit, cards):
    assert f.wins(card, entry, number)
    assert any((t.leader, t.led) == (f.player, suit) for t in f.tricks(card, number + 1))
    assert f.only(cards, card)
    assert f.card_matters(f.player)


@claim("guard", "other honour loser? at? beater? card cards")
def _(f, other, honour, loser, at, beater, card, cards):
    assert f.holds(f.player, honour)
    assert honour.suit is other.suit is not f.trick(other).led
    assert honour.rank > other.rank
    assert not loser or f.goes(other, honour, at, beater)
    assert f.only(cards, card)


@claim("play-low", "seat stopper card other cards")
def _(f, seat, stopper, card, other, cards):
    assert list(f.position.hand(seat).in_suit(card.suit)) == [stopper]
    assert stopper.rank > other.rank > card.rank
    assert f.only(cards, card)


@claim("play-high", "card other loser at beater")
def _(f, card, other, loser, at, beater):
    assert f.wins(card, loser)
    assert f.goes(other, card, at, beater)


@claim("cash", "card side count cards other seat fewer")
def _(f, card, side, count, cards, other, seat, fewer):
    assert f.scoring(card)[:count] == f.listed(cards)
    assert f.run(card, f.now, side) == count > fewer
    assert sum(f.ours(trick.winner) for trick in f.tricks(other)) == fewer
    assert next(t.winner for t in f.tricks(other) if not f.ours(t.winner)) is seat


@claim("unblock", "card seat bare cards other suit")
def _(f, card, seat, bare, cards, other, suit):
    assert list(f.position.hand(seat).in_suit(suit)) == [bare]
    assert f.wins(other, bare)
    assert f.wins(card, card)
    assert all(f.when(card, each) < f.now + f.run(card, f.now, f.side) for each in cards)


@claim("unblock", "card seat bare entry cards other number")
def _(f, card, seat, bare, entry, cards, other, number):
    assert list(f.position.hand(seat).in_suit(card.suit)) == [bare]
    assert f.wins(card, bare)
    assert f.only(cards, card)
    assert all(f.when(card, entry) < f.when(card, each) for each in f.listed(cards))
    assert entry in f.trick(other, number).cards
    assert bare in f.at(other, number + 1).hand(seat)


@claim("unblock", "card entry cards other seat number")
def _(f, card, entry, cards, other, seat, number):
    ((partner, lower),) = entry
    assert f.trick(card).led is not card.suit is lower.suit
    assert f.only(cards, card)
    assert all(holder is partner and f.when(card, c) > f.when(card, lower) for holder, c in cards)
    assert f.wins(other, card, number)
    assert list(f.at(other, number).hand(seat).in_suit(card.suit)) == [card]


@claim("unblock", "card other seat wasted")
def _(f, card, other, seat, wasted):
    assert f.wins(card, card)
    assert any(card in t.cards and (seat, wasted) in t.plays for t in f.tricks(other))
    assert f.in_suit(card, card.suit) > f.in_suit(other, card.suit)


@claim("keep-out", "other seat entry cards card suit side fewer")
def _(f, other, seat, entry, cards, card, suit, side, fewer):
    holder, side_of = f.position.deal.holder, f.position.rules.side_of
    theirs = [c for c in f.scoring(card) if c.suit is suit and side_of(holder(c)) is side]
    assert f.wins(other, entry)
    assert set(f.listed(cards)) <= set(f.scoring(other)[1 : f.run(other, f.now, side)])
    assert len(cards) > len(theirs) == fewer
    has_no_entry = all(trick.winner is not seat for trick in f.tricks(card))
    assert has_no_entry or f.left(other, f.player) > f.left(other, seat)


@claim("throw-in", "card victim number suit cards other leader?")
def _(f, card, victim, number, suit, cards, other, leader):
    assert (f.trick(card, number).leader, f.trick(card, number).led) == (victim, suit)
    assert f.only(cards, card)
    if leader:
        assert next(t.leader for t in f.tricks(other) if t.led is suit) is leader
        assert f.with_leader(card, number - 1, victim) > f.with_leader(card, number - 1, leader)
    else:
        assert {each.suit for each in f.at(card, number).hand(victim)} == {suit}


@claim("cash", "card seat other partner loser at beater")
def _(f, card, seat, other, partner, loser, at, beater):
    assert f.wins(card, loser)
    assert f.trick(other).winner is partner is seat.partner
    assert all(trick.winner is not seat for trick in f.tricks(other))
    assert f.goes(other, card, at, beater)


@claim("unblock", "card seat suit length other block")
def _(f, card, seat, suit, length, other, block):
    short, long = (list(f.position.hand(each).in_suit(suit)) for each in (seat, f.player))
    assert f.trick(card).winner is seat
    assert short[0] == block
    assert len(short) < len(long)
    assert f.in_suit(card, suit) == length > f.in_suit(other, suit)


@claim("unblock", "card seat block freed other suit")
def _(f, card, seat, block, freed, other, suit):
    thrown = next(n for n, trick in enumerate(f.tricks(card)) if (seat, block) in trick.plays)
    assert list(f.position.hand(seat).in_suit(suit)) == [block]
    assert f.wins(other, block)
    assert f.tricks(card)[thrown].led is not suit
    assert all(f.when(card, each) > f.now + thrown for each in f.listed(freed))
