from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from tests.oracles import minimax
from whistsolver import Deal, Hand, Position, Seat, Side, Suit, WhistError
from whistsolver.analysis import SeatView, advise_card
from whistsolver.cards import DECK

EXAMPLE = {"seat": "S", "hand": "AQ.3..", "unseen": "K4.AK.QJ.765", "leader": "S", "won": "5-5"}
BRIDGE = {"game": "bridge", "contract": "4H", "bidder": "S"}
# How it is asked, the mode and trumps, and North-South's net score by their tricks.
GAMES = {
    "unbid": ({}, "spel", None, lambda n: n - 6 if n > 6 else n - 7),
    "spel": ({"bidder": "N"}, "spel", None, lambda n: n - 6 if n > 6 else 2 * (n - 7)),
    "nollspel": ({"mode": "nollspel"}, "nollspel", None, lambda n: 6 - n if n > 6 else 7 - n),
    "classic": ({"game": "classic", "trump": "D"}, "spel", "D", lambda n: n - 7 + (n > 6)),
}


def positions_that_fit(start, seen, played, voids):
    hidden = [seat for seat in Seat if seat not in seen]

    def shares(seats, cards):
        if not seats:
            yield {}
            return
        for hand in combinations(cards, len(start.deal.north)):
            if not any(card.suit in voids.get(seats[0], ()) for card in hand):
                for rest in shares(seats[1:], [card for card in cards if card not in hand]):
                    yield {seats[0]: Hand.of(hand), **rest}

    for hands in shares(hidden, [card for seat in hidden for card in start.deal[seat]]):
        deal = Deal(*(hands.get(seat, start.deal[seat]) for seat in Seat))
        try:
            yield Position.from_pbn(deal, start.to_play, start.mode, start.trump, played)
        except WhistError:
            continue


def random_ending(seed, mode, trump, plays):
    generator = Random(seed)
    cards = generator.sample(DECK, 12)
    deal = Deal(*(Hand.of(cards[place::4]) for place in range(4)))
    start = now = Position.from_pbn(deal, generator.choice(list(Seat)), mode, trump)
    for _ in range(plays):
        now = now.play(generator.choice(list(now.legal_cards)))
    return start, now, Hand.of(cards), generator.randint(3, 7)


@pytest.mark.parametrize("plays", range(7))
@pytest.mark.parametrize("game", GAMES)
def test_a_plain_hint_is_the_average_of_minimax(game, plays):
    asked, mode, trump, net = GAMES[game]
    start, now, cards, ours = random_ending(f"{game}{plays}", mode, trump, plays)
    seat, hand = now.to_play, start.deal[now.to_play]
    lacking = [suit for suit in Suit if not start.deal[seat.left].in_suit(suit)]
    voids = {seat.left: lacking[:1]} if plays != 3 else {}
    ending = {"unseen": cards - hand, "leader": start.to_play, "won": (ours, 10 - ours)}
    view = SeatView.from_text(
        seat=seat, hand=hand, played=now.played, voids=voids, **ending, **asked
    )
    values = list(map(minimax, positions_that_fit(start, {seat}, now.played, voids)))
    hint = advise_card(view, samples=2000, plain=True, threads=1)
    assert (hint.exact, hint.samples) == (True, len(values))
    assert set(hint.cards) == set(now.legal_cards)
    for card, outlook in hint.cards.items():
        tricks = [ours + each[card].of(seat.side) for each in values]
        points = [net(n) if seat.side is Side.NS else -net(13 - n) for n in tricks]
        assert (outlook.tricks, outlook.points) == pytest.approx((fmean(tricks), fmean(points)))
    for outlook in advise_card(view, samples=3, threads=1).cards.values():
        assert ours <= round(outlook.tricks, 6) <= ours + 3


@pytest.mark.parametrize("seed", range(8))
def test_a_bridge_ending_sees_dummy(seed):
    start, now, cards, ours = random_ending(seed, "spel", "H", seed % 4)
    seat = Seat.SOUTH if now.to_play is Seat.NORTH else now.to_play
    hand, dummy = start.deal[seat], start.deal.north
    ending = {"unseen": cards - hand - dummy, "leader": start.to_play, "won": (ours, 10 - ours)}
    view = SeatView.from_text(
        seat=seat, hand=hand, dummy=dummy, played=now.played, **ending, **BRIDGE
    )
    values = list(map(minimax, positions_that_fit(start, {seat, Seat.NORTH}, now.played, {})))
    hint = advise_card(view, samples=100, plain=True, threads=1)
    assert {card: outlook.tricks for card, outlook in hint.cards.items()} == pytest.approx(
        {card: ours + fmean(v[card].of(seat.side) for v in values) for card in now.legal_cards}
    )


def test_a_shown_card_that_is_still_out_lies_with_who_showed_it():
    view = SeatView.from_text(**EXAMPLE, bids="C5 S2 black DJ")
    assert view.layouts.count == 210  # 7! / (2! 3! 2!)
    assert all(Hand.parse("C5") & d.east and Hand.parse("DJ") & d.north for d in view.layouts)


def test_an_ending_of_13_cards_is_the_opening_lead():
    whole = SeatView.from_text(seat="E", hand="AK8.643.A9842.65", game="classic", trump="H")
    ending = {"unseen": whole.cards_out, "leader": "E", "won": "0-0"}
    view = SeatView.from_text(seat="E", hand=whole.hand, game="classic", trump="H", **ending)
    assert replace(view, ending=None) == whole
    assert advise_card(view, samples=2, threads=1) == advise_card(whole, samples=2, threads=1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"won": "5-4"}, "do not add up to 13: 5-4 are won, and South has cards for 3"),
        ({"won": "five"}, "'five' is not the tricks won"),
        ({"won": (11, -1)}, "is not the tricks won"),
        ({"won": None}, "needs all three"),
        ({"unseen": None}, "needs all three"),
        ({"hand": "...", "won": "6-7"}, "South has no cards left"),
        ({"unseen": "K4.AK.QJ.76"}, "8 cards are unseen, but 3 hidden hands of 3 hold 9"),
        ({"unseen": "A4.AK.QJ.765"}, "SA is both in South's hand and unseen"),
        ({"voids": "W: S H D, N: S H D"}, "No deal fits"),
        ({"voids": ["W: S", "N: S", "E: S"]}, "No deal fits"),
        ({"voids": "S: H"}, "South is said to have no hearts, but holds H3"),
        ({"voids": "W S"}, "is not a seat and its voids"),
        ({"voids": "W:"}, "is not a seat and its voids"),
        ({"voids": "W: S", "played": "SA S4"}, "trick 11: West plays S4, but is said to have no"),
        ({"played": "SA S5"}, "West plays S5, which is not among the cards left"),
        ({"played": "SK"}, "South plays SK, which is among the unseen"),
        ({"played": "SA C5 C6 C7"}, "trick 11: East plays C7, but then no deal fits"),
        ({"played": "SA " * 13}, "has 12 plays, but 13"),
        ({"bids": "SA H3"}, "East shows SA, but South holds"),
        ({"bids": "S2 HA"}, "South shows HA, but that card is among the unseen"),
        ({"leader": "W"}, "trick 11: it is West's turn.* West's lead"),
        ({"ranges": "W: balanced"}, "Give only the voids"),
        ({"game": "batak", "contract": "7S", "bidder": "S"}, "needs the whole play"),
        (BRIDGE, "Dummy, North, lies face up"),
        (BRIDGE | {"dummy": "32..."}, "North's hand has 2 cards, but South's hand has 3"),
    ],
)
def test_an_impossible_ending_is_refused(change, message):
    with pytest.raises(WhistError, match=message):
        advise_card(SeatView.from_text(**EXAMPLE | change), samples=1)
