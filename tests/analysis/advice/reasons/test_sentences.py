"""Textbook cases of what the play tells and of the habits, and near misses."""

from dataclasses import replace

import numpy as np
import pytest

from whistsolver import Card, Hand, Mode, Seat, Suit
from whistsolver.analysis import BidView, SeatView, advise_bid, advise_card, deal_of, player_named
from whistsolver.analysis.advice.belief import Belief
from whistsolver.analysis.advice.bids.telling_cards import TellingCards
from whistsolver.analysis.advice.cards.adviser import Adviser
from whistsolver.analysis.advice.cards.reasons.habit import habit_reason
from whistsolver.analysis.advice.cards.reasons.odds import Odds
from whistsolver.analysis.advice.cards.reasons.told import told_reasons
from whistsolver.analysis.advice.cards.reasons.trick import trick_reason
from whistsolver.analysis.advice.method import OURS, PLAIN
from whistsolver.analysis.policy.card_play import habitual_cards_of, public_play_in
from whistsolver.analysis.policy.model import OUR_MODEL, Kinds, PlayerModel
from whistsolver.language import Reader
from whistsolver.search.habits import Habit

SPEL, NOLLSPEL = {"mode": "spel", "bidder": "E"}, {"mode": "nollspel"}
BATAK = {"game": "batak", "contract": "5H", "bidder": "E"}


def view_at(seat, hand, played="", contract=SPEL, **more):
    """East leads."""
    return SeatView.from_text(seat=seat, hand=hand, played=played, **contract, **more)


def told(view, method=OURS, model=OUR_MODEL):
    adviser = Adviser(view, replace(method, searches=method is PLAIN), model=model, memory_mb=16)
    adviser.advise(None, 1 if method is PLAIN else 25, 0)
    belief = adviser.evidence.belief
    return list(told_reasons(view, list(Suit), Odds(belief, False))), belief


WEST = "A73.K92.8654.Q72"
NORTH = "A973.K92.865.Q72"


def has(seat, card):
    return lambda deal: Card.parse(card) in deal[Seat.parse(seat)]


def lacks(seat, card):
    return lambda deal: Card.parse(card) not in deal[Seat.parse(seat)]


@pytest.mark.parametrize(
    ("view", "kind", "played", "cards", "is_so"),
    [
        (view_at("W", WEST, "SQ S2"), "promise", "SQ", ["SJ"], has("E", "SJ")),
        (view_at("W", WEST, "SK S2"), "promise", "SK", ["SQ"], has("E", "SQ")),
        (view_at("N", NORTH, "S4 S2 SK"), "denial", "SK", ["SQ"], lacks("W", "SQ")),
        (view_at("W", WEST, "S8 S2", NOLLSPEL), "denial", "S8", ["S9"], lacks("E", "S9")),
        (
            view_at("S", WEST, "C5"),
            "length",
            "C5",
            [],
            lambda deal: len(deal[Seat.EAST].in_suit(Suit.CLUBS)) >= 4,
        ),
    ],
)
def test_a_card_is_read_by_the_habits_with_the_chance_that_the_layouts_give(
    view, kind, played, cards, is_so
):
    # Too many strangers play touching cards anyhow in nollspel for a denial to be sure.
    is_nollspel = view.contract.mode is Mode.NOLLSPEL
    reasons, belief = told(
        view, model=PlayerModel(kinds=Kinds(taught=1)) if is_nollspel else OUR_MODEL
    )
    (reason,) = (r for r in reasons if (r.kind, str(r.facts.get("played"))) == (kind, played))
    assert list(map(str, reason.facts.get("cards", ()))) == cards
    so = [is_so(deal_of(row)) for row in belief.deals]
    assert reason.facts["chance"] == pytest.approx(np.average(so, weights=belief.weights))
    uniform = view.layouts.numbered(view.layouts.draw(3000, np.random.PCG64(1)))
    bare = np.mean([is_so(deal_of(row)) for row in uniform])
    assert reason.facts["bare_chance"] == pytest.approx(bare, abs=0.04)
    assert f"{reason.facts['chance']:.0%}" in str(reason) or reason.facts["chance"] > 0.99
    assert Reader("sv").write(reason) != str(reason)


@pytest.mark.parametrize(
    ("view", "method"),
    [
        (view_at("W", "AJ3.K92.8654.Q72", "SQ S2"), OURS),  # We hold the jack ourselves.
        (view_at("W", WEST, "S4 SQ"), OURS),  # The queen was not led.
        (view_at("W", WEST, "SQ S2"), PLAIN),
        (view_at("N", WEST, "SQ", BATAK), OURS),
    ],
)
def test_a_near_miss_promises_nothing(view, method):
    assert "promise" not in [reason.kind for reason in told(view, method)[0]]


@pytest.mark.parametrize(
    ("signals", "card", "asks"),
    [("high", "S2", [False]), ("low", "S2", [True]), ("high", "S9", [True]), ("none", "S2", [])],
)
def test_partners_small_card_is_a_signal_only_where_signals_are_agreed(signals, card, asks):
    view = view_at("E", "AKT8.K92.865.Q72", f"SK S3 {card} S4", signals=signals)
    assert [each.facts["asks"] for each in told(view)[0] if each.kind == "signal"] == asks


def test_voids_are_told_and_two_of_them_place_the_rest():
    one, two = (view_at("E", "AKT8.K92.865.Q72", f"SK H3 S2 {card}") for card in ("S4", "H4"))
    spades = {"suit": Suit.SPADES}
    assert ("void", {"seat": Seat.SOUTH, **spades}) in [(r.kind, r.facts) for r in told(one)[0]]
    everything = {"seat": Seat.WEST, "count": 8, **spades}
    assert ("count", everything) in [(r.kind, r.facts) for r in told(two)[0]]


@pytest.mark.parametrize(
    ("contract", "played", "card", "effect"),
    [
        (SPEL, "S4 S2 S6", "S7", "wins"),
        (SPEL, "S4 S2 S6", "S9", None),
        (SPEL, "S4 S2 SK", "SA", "wins"),
        (SPEL, "S4 SK S6", "S3", "leaves"),
        (SPEL, "S4 S2 SK", "S3", None),
        (NOLLSPEL, "S4 S2 S8", "S7", "ducks"),
        (NOLLSPEL, "S4 S2 S8", "S3", None),
        (NOLLSPEL, "S4 S2 S8", "SA", None),
        (NOLLSPEL, "D2 D3 D4", "D8", "must-win"),
    ],
)
def test_what_the_last_card_does_in_the_trick(contract, played, card, effect):
    reason = trick_reason(view_at("N", NORTH, played, contract), Card.parse(card))
    assert (reason and reason.facts["effect"]) == effect


def habits(view):
    reasons = (habit_reason(view, each) for each in habitual_cards_of(view, public_play_in(view)))
    return {str(reason.facts["card"]): str(reason) for reason in reasons if reason}


def test_a_habit_is_named_only_as_far_as_it_is_true():
    assert habits(view_at("E", "K9742.Q863.83.AK")) == {
        "S4": "S4 is the fourth best of your longest suit.",
        "H3": "H3 is your fourth best heart.",
        "D8": "D8 is the higher of two, the usual lead.",
        "CA": "From ace and king alone, the usual lead is the ace.",
    }
    ending = {"unseen": "AQ.AK.AK.AKQJT9", "leader": "S", "won": "5-4"}
    assert "S2" not in habits(SeatView.from_text(seat="S", hand="K972...", **ending))


@pytest.mark.parametrize(
    ("hand", "sequence"),
    [("K3.2..", None), ("KJ.2..", None), ("KQ3...", "SK SQ"), ("KQJ...", "SK SQ SJ")],
)
def test_a_sequence_has_only_cards_that_touch_in_rank(hand, sequence):
    view = SeatView.from_text(seat="S", hand=hand, unseen=".AKQ.AKQ.AKQ", leader="S", won="5-5")
    king = next(m for m in habitual_cards_of(view, public_play_in(view)) if str(m.card) == "SK")
    reason = habit_reason(view, king)
    assert (reason and str(reason.text.fields["run"])) == sequence


@pytest.mark.parametrize("habit", Habit)
def test_every_habit_has_a_sentence(habit):
    view = view_at("E", NORTH)
    natural = habitual_cards_of(view, public_play_in(view))[0]._replace(habit=habit)
    run = Hand.parse("K..." if habit is Habit.UNBLOCK else "KQ...")
    reason = habit_reason(view, natural._replace(card=Card.parse("SK"), run=run))
    assert reason.facts["habit"] == habit.value
    assert Reader("sv").write(reason) != str(reason)


def test_reasons_change_no_figure_and_are_not_worked_out_unasked(monkeypatch):
    view, bid = view_at("W", WEST, "SQ S2"), BidView.from_text(seat="W", hand=WEST)
    hint, advice = (
        advise_card(view, samples=2, reasons=True),
        advise_bid(bid, samples=50, reasons=True),
    )
    assert hint.reasons
    assert advice.reasons
    monkeypatch.delattr("whistsolver.analysis.advice.cards.adviser.with_reasons")
    monkeypatch.delattr("whistsolver.analysis.advice.bids.swedish.TellingCards")
    assert advise_card(view, samples=2) == replace(hint, reasons=())
    assert advise_bid(bid, samples=50) == replace(advice, reasons=())
    assert player_named("ours", samples=2).play(view) in view.legal_cards


def test_a_holdings_worth_is_what_exchanging_it_for_low_cards_changes():
    view = view_at("E", "AK2.Q543.9876.32")
    bits = np.random.PCG64(0)
    deals = view.layouts.numbered(view.layouts.draw(100, bits))

    def tricks(rows):
        """Made up: one for each ace, king or queen of East-West's."""
        sides = (deal[Seat.EAST] | deal[Seat.WEST] for deal in map(deal_of, rows))
        return np.array([[sum(card.rank >= 12 for card in cards)] for cards in sides], float)

    def opponents_hold(*cards):
        hands = [deal[Seat.NORTH] | deal[Seat.SOUTH] for deal in map(deal_of, deals)]
        return sum(Card.parse(card) in hand for hand in hands for card in cards) / len(hands)

    reason = TellingCards(view.hand, Belief.ranked(deals, np.ones(100), bits), 100).for_spel(tricks)
    found = [(" ".join(map(str, h["cards"])), h["tricks"]) for h in reason.facts["holdings"]]
    assert found == [
        ("SA SK", pytest.approx(opponents_hold("S3", "S4"))),
        ("HQ", pytest.approx(opponents_hold("H2"))),
    ]
