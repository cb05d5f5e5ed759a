"""Answers from outside the engine, and seeded positions to ask about."""

import json
from functools import cache
from itertools import product
from random import Random

from tests.paths import DATA
from whistsolver import Card, Deal, Hand, Mode, Position, Seat, Side, SoloRules, Suit, Tricks

TRUMPS = (None, *Suit)
BATAK_RULES = list(product((True, False), repeat=3))


def minimax(position):
    """Each legal card's value, by trying every play. It shares no code with the solver."""
    trump = position.trump.value if position.trump else None
    ns_want_tricks = position.mode is Mode.SPEL

    def outcomes(hands, leader, table):
        seat = (leader + len(table)) % 4
        following = [card for card in hands[seat] if table and card[0] == table[0][0]]
        for card in following or hands[seat]:
            rest = (*hands[:seat], hands[seat] - {card}, *hands[seat + 1 :])
            cards = (*table, card)
            if len(cards) < 4:
                yield card, value(rest, leader, cards)
            else:
                best = max(cards, key=lambda c: (c[0] == trump, c[0] == cards[0][0], c[1]))
                winner = (leader + cards.index(best)) % 4
                yield card, (winner % 2 == 0) + (value(rest, winner, ()) if rest[0] else 0)

    @cache
    def value(hands, leader, table):
        pick = max if ((leader + len(table)) % 2 == 0) == ns_want_tricks else min
        return pick(tricks for _, tricks in outcomes(hands, leader, table))

    hands = tuple(frozenset((c.suit.value, c.rank) for c in position.hand(s)) for s in Seat)
    table = tuple((card.suit.value, card.rank) for card in position.trick.cards)
    return {
        Card(Suit(suit), rank): with_tricks_won(position, tricks)
        for (suit, rank), tricks in outcomes(hands, position.trick.leader.value, table)
    }


def batak_minimax(position):
    """The declarer's tricks in all after each legal card. It shares no code with the solver."""
    rules, trump = position.rules, position.trump.value

    def best_on(table):
        return max(table, key=lambda c: (c[0] == trump, c[0] == table[0][0], c[1]))

    def legal(hand, table, broken):
        trumps = [card for card in hand if card[0] == trump]
        if not table:
            barred = rules.break_trumps and not broken and len(trumps) < len(hand)
            return hand - set(trumps) if barred else hand
        best = best_on(table)
        if following := [card for card in hand if card[0] == table[0][0]]:
            trumped = best[0] != table[0][0]
            higher = [card for card in following if card[1] > best[1]]
            return higher if rules.head_trick and higher and not trumped else following
        if trumps and rules.must_trump:
            return [card for card in trumps if best[0] != trump or card[1] > best[1]] or trumps
        return hand

    def outcomes(hands, leader, table, broken):
        seat = (leader - len(table)) % 4
        for card in legal(hands[seat], table, broken):
            rest = (*hands[:seat], hands[seat] - {card}, *hands[seat + 1 :])
            cards, now_broken = (*table, card), broken or card[0] == trump
            if len(cards) < 4:
                yield card, value(rest, leader, cards, now_broken)
            else:
                winner = (leader - cards.index(best_on(cards))) % 4
                later = value(rest, winner, (), now_broken) if rest[0] else 0
                yield card, (winner == rules.declarer.value) + later

    @cache
    def value(hands, leader, table, broken):
        pick = max if (leader - len(table)) % 4 == rules.declarer.value else min
        return pick(tricks for _, tricks in outcomes(hands, leader, table, broken))

    hands = tuple(frozenset((c.suit.value, c.rank) for c in position.hand(s)) for s in Seat)
    table = tuple((card.suit.value, card.rank) for card in position.trick.cards)
    broken = bool(position.trumps_broken) or any(c.suit.value == trump for c in position.played)
    won = position.tricks_by_seat.of(rules.declarer)
    return {
        Card(Suit(suit), rank): won + tricks
        for (suit, rank), tricks in outcomes(hands, position.trick.leader.value, table, broken)
    }


def dds(position):
    """Each legal card's value in a spel, from DDS."""
    from endplay import types
    from endplay.dds.solve import solve_board

    trick = position.trick
    on_table = dict(trick.plays)
    hands = [position.hand(s) | Hand.of([on_table[s]] if s in on_table else []) for s in Seat]
    deal = types.Deal(
        str(Deal(*hands)),
        first=types.Player.find(str(trick.leader)),
        trump=types.Denom.find(str(position.trump or "NT")),
    )
    for card in trick.cards:
        deal.play(str(card))
    values = {}
    for card, tricks in solve_board(deal):
        ns = tricks if position.to_play.side is Side.NS else position.tricks_left - tricks
        values[Card.parse(card.suit.name[0] + card.rank.abbr)] = with_tricks_won(position, ns)
    return values


def dds_table_and_pars(deal):
    """The declarer's tricks by trump and seat, and par by dealer and vulnerability."""
    from endplay import types
    from endplay.dds import calc_dd_table, par

    table = calc_dd_table(types.Deal(str(deal)))
    players = {seat: types.Player.find(str(seat)) for seat in Seat}
    tricks = {
        (trump, seat): table[types.Denom.find(str(trump or "NT")), players[seat]]
        for trump, seat in product(TRUMPS, Seat)
    }
    pars = {
        (dealer, vulnerable): par(table, types.Vul[vulnerable], players[dealer]).score
        for dealer, vulnerable in product(Seat, ("none", "ns", "ew", "both"))
    }
    return tricks, pars


def with_tricks_won(position, ns_from_here):
    won = position.tricks_won
    return Tricks(won.ns + ns_from_here, won.ew + position.tricks_left - ns_from_here)


def best_of(position, values):
    pick = max if position.mode is Mode.SPEL else min
    return pick(values.values(), key=lambda tricks: tricks.of(position.to_play.side))


def random_position(seed, tricks, mode, trumps=TRUMPS, *, mid_trick=True):
    """A fresh short deal, or what random play leaves of a longer one, which is more lopsided."""
    random = Random(seed)
    cards = random.choice([tricks, random.randint(tricks, 13)])
    position = Position(
        Deal.random(random, cards=cards), random.choice(list(Seat)), mode, random.choice(trumps)
    )
    for _ in range(4 * (cards - tricks) + (random.randrange(4) if mid_trick else 0)):
        position = position.play(random.choice(list(position.legal_cards)))
    return position


def random_batak(seed, tricks, switches, *, mid_trick=True):
    """As `random_position`. Some endings have few suits, where the duties bind most."""
    random = Random(seed)
    cards = random.choice([tricks, tricks, random.randint(tricks, 13)])
    suits = random.sample(list(Suit), random.randint(max(2, -(-4 * cards // 13)), 4))
    deck = random.sample([Card(suit, rank) for suit in suits for rank in range(2, 15)], 4 * cards)
    position = Position(
        Deal(*(Hand.of(deck[seat::4]) for seat in range(4))),
        random.choice(list(Seat)),
        trump=suits[0],
        rules=SoloRules(random.choice(list(Seat)), *switches),
        trumps_broken=random.random() < 0.4,
    )
    for _ in range(4 * (cards - tricks) + (random.randrange(4) if mid_trick else 0)):
        position = position.play(random.choice(list(position.legal_cards)))
    return position


def reference(name):
    """The positions of a file in tests/data, each with North-South's tricks and its cards'."""
    for line in (DATA / f"{name}.jsonl").read_text().splitlines():
        row = json.loads(line)
        position = Position.from_pbn(
            row["deal"], row["leader"], row["mode"], row["trump"], row["played"]
        )
        yield position, row["ns"], row.get("cards")
