"""The checks of how a side's extra tricks come about in spel, and of a kept card's task."""

from .facts import claim

SCORING = (
    "card cards other loser? beater? at? suit? side? leader? number? victim? honour? driven? "
    "seat? entry? link? at_lead?"
)


def first_round(f, card, suit):
    return next(trick for trick in f.tricks(card) if trick.led is suit)


def check_scoring(f, card, cards, other, loser, beater, at, *causes):
    suit, side, leader, number, victim, honour, stopper, seat, entry, link, at_lead = causes
    scored, tricks = f.listed(cards), f.tricks(card)
    assert f.only(cards, card)
    assert all(f.ours(holder) == (card == f.good) for holder, _ in cards)
    assert not loser or (loser in scored and f.goes(other, loser, at, beater))
    assert suit in (None, scored[0].suit)
    if number:
        assert first_round(f, card, suit) == f.trick(card, number)
        assert f.trick(card, number).leader is leader
        assert f.with_leader(card, number - 1, leader) > min(
            f.with_leader(card, number - 1, each) for each, _ in tricks[0].plays if f.ours(each)
        )
    elif at_lead:
        assert (f.trick(card, at_lead).leader, f.trick(card, at_lead).led) == (leader, suit)
        assert f.with_leader(card, at_lead - 1, leader) > max(
            f.with_leader(card, at_lead - 1, each) for each, _ in tricks[0].plays if f.ours(each)
        )
    elif side:
        assert card.suit is suit
        assert f.all_cost(f.position.hand(f.player).in_suit(suit))
    elif suit:
        assert f.ours(tricks[0].winner)
        assert f.scoring(card)[0].suit is suit
        assert f.scoring(card)[0].rank > min(each.rank for each in scored)
    if honour:
        assert f.holds(victim, honour)
        assert any(
            t.led is honour.suit and (t.leader, t.plays[1][0]) == (leader, victim) for t in tricks
        )
    if stopper:
        lost = f.trick(card, f.when(card, *f.listed(stopper)))
        assert f.ours(lost.leader) == (card == f.good)
    if link:
        assert f.trick(card, f.when(card, entry)).winner is seat
        assert link in f.trick(card, f.when(card, entry)).cards
        assert link in f.trick(other, at).cards
        assert at < f.when(card, entry)
    elif seat:
        assert tricks[0].winner is seat
        assert loser or all(trick.winner is not seat for trick in f.tricks(other))


for theme in (None, "leave-suit", "finesse", "lead-up", "throw-in", "cash", "entry"):
    claim(theme, SCORING)(check_scoring)


def check_task(f, card, other, entry, over, under, seat, suit, high):
    assert (card, other) == (f.good, f.bad)
    assert f.card_matters(f.player)
    assert seat in (None, f.player)
    assert suit in (None, other.suit)
    assert all(c.suit is other.suit and c.rank > other.rank for c in f.listed(entry or over or ()))
    assert all(c.suit is other.suit and c.rank < other.rank for c in f.listed(under or ()))
    assert all(f.ours(holder) for holder, _ in entry or under or ())
    assert high is None or (f.holds(f.player, high) and high.rank > other.rank)


for theme, names in [
    ("entry", "entry over? under? seat? suit? high?"),
    ("entry", "entry? over? under seat? suit? high?"),
    ("unblock", "entry over? under? seat? suit? high?"),
    ("guard", "entry? over under? seat suit? high"),
    ("play-low", "entry? over under? seat suit? high"),
]:
    claim(theme, f"card other {names}")(check_task)


@claim(None, "card other winner")
def _(f, card, other, winner):
    check_task(f, card, other, None, winner, None, None, None, None)
    assert not any(f.ours(holder) for holder, _ in winner)


@claim("finesse", "card other finessed")
def _(f, card, other, finessed):
    check_task(f, card, other, None, None, None, None, finessed.suit, None)
    ranks = [each.rank for each in f.position.hand(f.player.partner).in_suit(other.suit)]
    assert f.position.deal.holder(finessed) is f.player.left
    assert min(ranks) < finessed.rank < max(ranks)


@claim("finesse", "card victim honour other")
def _(f, card, victim, honour, other):
    assert f.position.trick.plays[1][0] is victim
    assert f.holds(victim, honour)
    assert card.rank < honour.rank < other.rank


@claim("play-low", "seat bare other card")
def _(f, seat, bare, other, card):
    assert list(f.position.hand(seat).in_suit(bare.suit)) == [bare]
    assert f.ours(seat)
    assert card.rank < bare.rank < other.rank


@claim("keep-winner", "card number over")
def _(f, card, number, over):
    assert f.goes(card, card, f.now, over)
    assert f.wins(f.good, card, number)
