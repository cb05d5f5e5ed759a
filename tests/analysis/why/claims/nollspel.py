"""The checks of the themes of nollspel."""

from dataclasses import replace
from itertools import takewhile

from .facts import claim


@claim("shed", "side? card other seat number winner")
def _(f, side, card, other, seat, number, winner):
    if side:
        assert f.run(card, f.now, side)
        assert f.run(other, f.now, side)
    else:
        assert not f.ours(f.trick(card).winner)
    assert f.wins(other, winner, number)
    assert f.holds(seat, winner)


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
    assert f.with_leader(card, number, seat) > f.with_leader(card, number, f.player)
    rest = [play for play in f.trick(card, number).plays if play[1] != other]
    assert max(rest, key=lambda play: (play[1].suit is other.suit, play[1].rank))[0] is seat
    assert {trick.winner for trick in f.tricks(other)[-count:]} == {seat}
    assert f.stuck(other, seat, count, f.side)


@claim("safe-trick", "card seat exit other count side")
def _(f, card, seat, out, other, count, side):
    assert f.wins(card, card)
    assert f.exits(card, seat, out, f.now + f.run(card, f.now, side))
    assert f.stuck(other, seat, count, side)


@claim("safe-trick", "card seat exit other number")
def _(f, card, seat, out, other, number):
    first = f.now + f.run(card, f.now, f.side)
    assert f.wins(card, card)
    assert f.exits(card, seat, out, first)
    assert f.had_to_go(card, first, seat, out)
    assert f.wins(other, out, number)


@claim("remove-exit", "card seat suit number count side other fewer")
def _(f, card, seat, suit, number, count, side, other, fewer):
    thrown, values = f.trick(card, number), f.values(f.position)
    assert f.position.hand(seat).in_suit(suit)
    assert (card.suit, thrown.winner) == (suit, seat)
    assert f.run(card, number, side) == count == len(f.tricks(card, number))
    assert sum(not f.ours(trick.winner) for trick in f.tricks(other)) == fewer < count
    assert min(values[each] for each in values if each.suit is thrown.led) > values[card]


KEPT = "card other seat? low over? next? number? holder under? later winner count? side?"


def is_used(f, after, seat, low, number, over, following):
    trick = f.trick(after, number)
    if over:
        return (seat, low) in trick.plays and f.wins(after, over, number) and over.rank > low.rank
    if following:
        return trick.plays[0] == (seat, low) and trick.winner is following
    return f.exits(after, seat, low, number)


def had_to_win(f, after, number, seat, winner):
    held, trick = f.at(after, number).hand(seat).in_suit(winner.suit), f.trick(after, number)
    beaten = [card.rank for card in trick.cards if card.suit is winner.suit and card != winner]
    return f.wins(after, winner, number) and min(c.rank for c in held) > max(beaten, default=0)


@claim("low-card", KEPT)
@claim("exit-card", KEPT)
def _(f, card, other, seat, low, over, following, number, holder, under, later, winner, count, _):
    seat = seat or f.player
    assert (seat, low) in f.trick(other).plays
    assert f.card_matters(seat)
    assert not number or is_used(f, card, seat, low, number, over, following)
    assert f.holds(holder, winner) or winner in f.position.trick.cards
    assert f.wins(other, winner, later)
    if under:
        assert had_to_win(f, other, later, seat, winner)
        assert under in f.trick(other, later).cards
        assert under.rank > low.rank
        assert f.in_hand(other, seat, low.suit) > f.in_hand(card, seat, low.suit)
    else:
        assert f.run_around(other, later) == count


LEFT_ON_LEAD = "card other seat? low over? next? number? holder under later cards"


@claim("low-card", LEFT_ON_LEAD)
@claim("exit-card", LEFT_ON_LEAD)
def _(f, card, other, seat, low, over, following, number, holder, under, later, cards):
    trick = f.trick(other, later)
    assert (seat or f.player, low) in f.trick(other).plays
    assert f.card_matters(holder)
    assert not number or is_used(f, card, holder, low, number, over, following)
    assert had_to_win(f, other, later, holder, dict(trick.plays)[holder])
    assert under in trick.cards
    assert under.rank > low.rank
    assert f.only(cards, other)
    assert all(0 < f.when(other, c) - later < f.run(other, later, f.side) for c in f.listed(cards))


@claim("rescue", "card other player seat under exit")
def _(f, card, other, player, seat, under, out):
    assert all(f.holds(player, each) for each in (other, out))
    assert f.holds(seat, under)
    assert other.suit is under.suit
    assert other.rank > under.rank
    assert under in f.scoring(other)
    assert f.card_matters(player)


@claim("low-card", "winner card other")
def _(f, winner, card, other):
    assert f.trick(card).winner is f.trick(other).winner is winner
    assert card.rank > other.rank


@claim("remove-exit", "card seat low later winner other over? next? number")
def _(f, card, seat, low, later, winner, other, over, following, number):
    assert (seat, low) in f.trick(card).plays
    assert had_to_win(f, card, later, seat, winner)
    assert winner not in f.scoring(other)
    assert is_used(f, other, seat, low, number, over, following)
    assert f.card_matters(seat)


@claim("remove-exit", "card seat exit later count side other number")
def _(f, card, seat, out, later, count, side, other, number):
    rounds = takewhile(lambda t: f.ours(t.leader) and t.led is card.suit, f.tricks(card))
    assert any((seat, out) in trick.plays for trick in rounds)
    assert f.trick(card, later).winner is seat
    assert f.run(card, later, side) == count
    assert f.exits(other, seat, out, number)


@claim("safe-trick", "card first? seat exit other leader? victim? winner number count side")
def _(f, card, first, seat, out, other, leader, victim, winner, number, count, side):
    assert f.wins(card, f.listed(first)[0] if first else card)
    assert f.exits(card, seat, out, f.now + f.run(card, f.now, side))
    assert f.wins(other, winner, number)
    assert not leader or (f.trick(other, number).leader is leader and f.holds(victim, winner))
    assert f.run_around(other, number) == count > f.run(card, f.now, side)


@claim("crash", "card cards other suit number later")
def _(f, card, cards, other, suit, number, later):
    assert set(cards) <= set(f.trick(card).plays)
    assert {f.trick(other, n).winner for n in (number, later)} == {seat for seat, _ in cards}
    assert f.in_suit(card, suit) < f.in_suit(other, suit)


@claim("stay-under", "other seat winner card loser at beater")
@claim("partner-sheds", "other seat winner card loser at beater")
@claim("lead-low", "other seat winner card loser at beater")
def _(f, other, seat, winner, card, loser, at, beater):
    wins, loses = (other, card) if f.ours(seat) else (card, other)
    assert f.trick(wins).winner is seat
    assert f.wins(wins, winner)
    assert f.goes(loses, winner, at, beater)


@claim("no-discard", "other leader? lead? over? seat thrown card number")
def _(f, other, leader, lead, over, seat, thrown, card, number):
    trick = f.trick(other, f.now + bool(leader))
    assert (seat, thrown) in trick.plays
    assert (thrown.suit is trick.led) == bool(over)
    assert f.wins(card, thrown, number)
    if leader:
        assert trick.plays[0] == (leader, lead)
        assert f.lead_matters()
    else:
        assert f.card_matters(seat) or f.had_to_go(other, f.now, seat, thrown)


@claim("shed", "card seat thrown lead number other later")
@claim("partner-sheds", "card seat thrown lead number other later")
def _(f, card, seat, thrown, lead, number, other, later):
    assert f.had_to_go(card, number, seat, thrown) or (number == f.now and f.card_matters(seat))
    assert f.goes(card, thrown, number, lead)
    assert had_to_win(f, other, later, seat, thrown)


@claim("shed", "seat suit other winner number")
def _(f, seat, suit, other, winner, number):
    assert other not in f.scoring(f.good)
    assert f.good.suit is suit is winner.suit
    assert f.only([(seat, winner)], other)
    assert f.wins(other, winner, number)


@claim("shed", "card seat suit thrown number other")
def _(f, card, seat, suit, thrown, number, other):
    assert f.trick(card, number).led is suit is card.suit is not thrown.suit
    assert f.had_to_go(card, number, seat, thrown)
    assert f.card_matters(seat)


@claim("right-leader", "card seat exit number other wrong side count")
def _(f, card, seat, out, number, other, wrong, side, count):
    assert (f.trick(card).winner, f.trick(other).winner) == (seat, wrong)
    assert f.exits(card, seat, out, number)
    assert f.run(other, f.now, side) == count > number - f.now
    assert f.lead_matters()


@claim("right-leader", "card other seat number lead")
def _(f, card, other, seat, number, lead):
    assert f.wins(card, other, number)
    assert f.trick(card, number + 1).plays[0] == (seat, lead)
    assert f.card_matters(seat)


@claim("rescue", "card other number seat under later? side?")
def _(f, card, other, number, seat, under, later, side):
    assert (seat, under) in f.trick(card, number).plays
    assert f.wins(card, other, number)
    if later:
        assert had_to_win(f, other, later, seat, under)
    else:
        assert f.with_leader(card, number, seat) > f.with_leader(card, number, f.player)


@claim("rescue", "card other number seat winner")
@claim("right-leader", "card other number seat winner")
def _(f, card, other, number, seat, winner):
    place = 4 * number - 4 + [each for each, _ in f.trick(other, number).plays].index(seat)
    played = f.ends[other].played[:place]
    same_play = replace(f.position, played=[card if each == other else each for each in played])
    assert f.wins(other, *f.listed(winner), number)
    assert other.rank > f.listed(winner)[0].rank
    assert f.values(same_play)[other] < f.result(other)


def good_enough(f, position):
    return {card for card, tricks in f.values(position).items() if tricks <= f.result(f.good)}


@claim("low-card", "card low seat number over? next?")
@claim("exit-card", "card low seat number over? next?")
def _(f, card, low, seat, number, over, following):
    played = f.ends[card].played
    before = replace(f.position, played=played[: played.index(low)])
    assert (low, seat) == (f.bad, f.player)
    assert is_used(f, card, seat, low, number, over, following)
    assert good_enough(f, before) == {low} != set(before.legal_cards)


@claim("low-card", "card low play seat cover")
@claim("exit-card", "card low play seat cover")
def _(f, card, low, play, seat, cover):
    before, (over,) = replace(f.position, played=f.position.played + play), f.listed(cover)
    assert (play[0], low, before.to_play) == (card, f.bad, seat)
    assert good_enough(f, before) == {low} != set(before.legal_cards)
    assert over.suit is low.suit
    assert over.rank > low.rank


@claim("right-leader", "card seat other wrong suit? number? partner? thrown?")
def _(f, card, seat, other, wrong, suit, number, partner, thrown):
    assert (f.trick(card).winner, f.trick(other).winner) == (seat, wrong)
    assert f.lead_matters()
    if suit:
        assert f.trick(card, number).leader is seat
        assert {each.suit for each in good_enough(f, f.at(card, number))} == {suit}
    if thrown:
        assert f.had_to_go(card, number, partner, thrown)
