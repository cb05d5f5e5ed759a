"""Each habit, over many random hands."""

from dataclasses import replace
from random import Random

import pytest

from tests.analysis.policy.carding_cases import hand_with, south, spade
from whistsolver import Card, Deal, Hand, Position, Seat, SoloRules, Suit
from whistsolver.analysis import SeatView
from whistsolver.analysis.players.club import ClubPlayer
from whistsolver.analysis.policy.card_play import habitual_cards_of, public_play_of
from whistsolver.search.habits import Habit, Signals, habitual_cards_in

SEEDS = range(25)
GAMES = [{}, {"game": "classic", "trump": "H"}, {"game": "classic", "trump": "S"}]


def moves(view, signals=Signals.NONE):
    return habitual_cards_of(view, public_play_of(view.contract, view.played, signals))


def from_run_with(view, card):
    return next((each.card, each.habit) for each in moves(view) if card in each.run)


def first_small_spade(view, signals=Signals.NONE):
    return next(
        (each.card, each.habit)
        for each in moves(view, signals)
        if each.card.suit is Suit.SPADES and each.card.rank < 10
    )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("holding", "played", "rank", "habit"),
    [
        ("KQJT4", "", "K", Habit.TOP_OF_SEQUENCE),
        ("QJT94", "", "Q", Habit.TOP_OF_SEQUENCE),
        ("JT984", "", "J", Habit.TOP_OF_SEQUENCE),
        ("T983", "", "T", Habit.TOP_OF_SEQUENCE),
        ("KJT93", "", "J", Habit.TOP_OF_INNER_SEQUENCE),
        ("AQJ72", "", "Q", Habit.TOP_OF_INNER_SEQUENCE),
        ("QT964", "", "T", Habit.TOP_OF_INNER_SEQUENCE),
        ("AKJ73", "", "K", Habit.KING_FROM_ACE_KING),
        ("AKQ4", "", "K", Habit.KING_FROM_ACE_KING),
        ("AK", "", "A", Habit.ACE_FROM_ACE_KING_ALONE),
        ("KQ4", "S3 S5", "Q", Habit.LOWEST_OF_TOUCHING),
        ("QJT", "S3 S5", "T", Habit.LOWEST_OF_TOUCHING),
        ("AK4", "S3 S5 S9", "K", Habit.LOWEST_OF_TOUCHING),
    ],
)
def test_among_touching_cards(game, holding, played, rank, habit):
    for seed in SEEDS:
        view = south(hand_with(holding, seed), played, **game)
        assert from_run_with(view, spade(rank)) == (spade(rank), habit)


def test_cards_touch_once_those_between_them_are_played():
    for seed in SEEDS:
        view = south(hand_with("AKJ4", seed), "SA SQ S2 S3", place=0)
        assert from_run_with(view, spade("J")) == (spade("K"), Habit.TOP_OF_SEQUENCE)


def test_a_ruff_is_with_the_lowest_of_touching_trumps():
    for seed in SEEDS:
        hand = hand_with("", seed, held="HQ HJ HT", without="HK H9")
        view = south(hand, "S5", game="classic", trump="H")
        assert from_run_with(view, Card.parse("HQ")) == (Card.parse("HT"), Habit.LOWEST_RUFF)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("holding", "played", "rank", "habit"),
    [
        ("KJ742", "", "4", Habit.FOURTH_BEST),
        ("Q9763", "", "6", Habit.FOURTH_BEST),
        ("K86543", "", "5", Habit.FOURTH_BEST),
        ("K73", "", "3", Habit.LOWEST_OF_THREE),
        ("83", "", "8", Habit.HIGHER_OF_TWO),
        ("87", "", "8", Habit.HIGHER_OF_TWO),
        ("A73", "S5", "3", Habit.FOLLOW_LOW),
        ("A73", "S2", "3", Habit.FOLLOW_LOW),
        ("863", "SQ S5", "3", Habit.FOLLOW_LOW),
    ],
)
def test_among_small_cards(game, holding, played, rank, habit):
    for seed in SEEDS:
        view = south(hand_with(holding, seed), played, **game)
        assert first_small_spade(view) == (spade(rank), habit)


@pytest.mark.parametrize(
    ("holding", "rank", "habit"),
    [
        ("A73", "7", Habit.RETURN_HIGHER_OF_TWO),
        ("A9742", "4", Habit.RETURN_FOURTH_BEST),
        ("A973", "3", Habit.RETURN_FOURTH_BEST),
    ],
)
def test_returning_partners_suit(holding, rank, habit):
    for seed in SEEDS:
        view = south(hand_with(holding, seed), "S5 S6 SA S8", place=2)
        assert (moves(view)[0].card, moves(view)[0].habit) == (spade(rank), habit)


def test_a_return_from_three_whose_fourth_best_is_gone_is_the_lowest():
    for seed in SEEDS:
        hand = hand_with("Q973", seed, held="HA", without="H2 H3 H4")
        view = south(hand, "SA S6 S3 S8 H2 H3 HA H4", place=2)
        assert first_small_spade(view) == (spade("7"), Habit.RETURN_LOWEST)


def without_hearts(spades, seed):
    return hand_with(spades, seed, without=" ".join(f"H{rank}" for rank in "AKQJT98765432"))


def test_a_discard_is_the_lowest_of_its_suit():
    for seed in SEEDS:
        view = south(without_hearts("K853", seed), "H5")
        assert first_small_spade(view) == (spade("3"), Habit.DISCARD_LOW)


@pytest.mark.parametrize(("holding", "led"), [("K3", "Q"), ("A3", "K"), ("Q3", "K")])
def test_unblocking(holding, led):
    for seed in SEEDS:
        view = south(hand_with(holding, seed), f"S{led} S5")
        assert (moves(view)[0].card, moves(view)[0].habit) == (
            spade(holding[0]),
            Habit.UNBLOCK,
        )
        assert ClubPlayer().play(view) == spade(holding[0])


@pytest.mark.parametrize("discarding", [False, True])
@pytest.mark.parametrize(
    ("signals", "holding", "rank", "habit"),
    [
        (Signals.HIGH, "K82", "8", Habit.ASK_FOR_SUIT),
        (Signals.HIGH, "862", "2", Habit.DECLINE_SUIT),
        (Signals.LOW, "K82", "2", Habit.ASK_FOR_SUIT),
        (Signals.LOW, "862", "8", Habit.DECLINE_SUIT),
        # The ten could win a trick, and so could a nine that outlasts the cards above it.
        (Signals.HIGH, "KT42", "4", Habit.ASK_FOR_SUIT),
        (Signals.HIGH, "AKJ92", "2", None),
    ],
)
def test_signals(discarding, signals, holding, rank, habit):
    for seed in SEEDS:
        view = south(without_hearts(holding, seed), "H5" if discarding else "SQ S5")
        assert first_small_spade(view, signals) == (spade(rank), habit)
        assert first_small_spade(view)[0] == spade("2")


@pytest.mark.parametrize(
    ("played", "place"), [("SQ", 1), ("S9 S5", 2), ("HA S3 H2 H3 HK", 1)], ids=str
)
def test_no_signal_on_an_opponents_lead_a_small_lead_or_a_second_discard(played, place):
    for seed in SEEDS:
        view = south(without_hearts("K7432", seed), played, place)
        assert first_small_spade(view, Signals.HIGH)[0] == spade("2")


@pytest.mark.parametrize(
    ("holding", "played", "rank"),
    [("432K", "", "4"), ("876K", "ST", "8"), ("QJT", "H5", "Q"), ("KQJ", "S2 S3 S4", "K")],
)
def test_in_nollspel_the_highest_of_touching_cards(holding, played, rank):
    for seed in SEEDS:
        view = south(without_hearts(holding, seed), played, mode="nollspel")
        assert from_run_with(view, spade(rank)) == (spade(rank), Habit.HIGHEST_OF_TOUCHING)


@pytest.mark.parametrize(("mode", "trump"), [("spel", None), ("spel", "D"), ("nollspel", None)])
@pytest.mark.parametrize("signals", Signals)
def test_a_position_gives_what_its_player_would_see_and_club_keeps_to_it(mode, trump, signals):
    contract = {"game": "classic", "trump": trump} if trump else {"mode": mode}
    contract |= {"bidder": "N"} if mode == "spel" and not trump else {}
    for seed in range(4):
        position = Position.from_pbn(Deal.random(Random(seed)), "E", mode, trump)
        while not position.is_over:
            seat = position.to_play
            view = SeatView.from_text(
                seat=seat, hand=position.deal[seat], played=position.played, **contract
            )
            found, card = moves(view, signals), ClubPlayer().play(replace(view, signals=signals))
            assert habitual_cards_in(position, signals=signals) == found
            assert Hand(sum(each.run.bits for each in found)) == position.legal_cards
            assert all(each.card in each.run for each in found)
            assert card in [each.card for each in found]
            position = position.play(card)


def test_in_an_ending_only_defenders_and_partners_lead_the_top_of_a_sequence():
    deal = "N:KQJ... 432... .432.. ..432."

    def lead(position, declarer=None):
        (only,) = habitual_cards_in(position, declarer)
        return only.card, only.habit

    position = Position.from_pbn(deal, "N")
    assert lead(position) == lead(position, Seat.WEST) == (spade("K"), Habit.TOP_OF_SEQUENCE)
    assert lead(position, Seat.NORTH) == lead(position, Seat.SOUTH) == (spade("J"), None)
    assert lead(Position.from_pbn(deal, "N", trump="H", rules=SoloRules("N"))) == (spade("J"), None)
